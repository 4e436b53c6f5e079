//! Things to do at a time.

use crate::{
    model::{Appointment, Job, Shard, Timestamp},
    store::{Result, Session, db::only},
};

impl Session {
    /// For a job that is not about a match, whose transitions set its own.
    pub async fn schedule(
        &mut self,
        Appointment {
            job,
            due_at,
            shard,
            server,
        }: Appointment,
    ) -> Result<()> {
        let text = "INSERT INTO jobs (subject, job, due_at, shard_key, server_id) VALUES ($1, $2, $3, $4, $5)
                    ON CONFLICT (subject) DO UPDATE SET job = $2, due_at = $3";
        self.run(sql!(text, job.subject(), job, due_at, shard, server))
            .await
            .map(drop)
    }

    pub async fn cancel_job(&mut self, job: Job) -> Result<()> {
        self.run(sql!("DELETE FROM jobs WHERE subject = $1", job.subject()))
            .await
            .map(drop)
    }

    /// Except on servers that removed the bot.
    pub async fn due_jobs(
        &mut self,
        shard: Shard,
        now: Timestamp,
        limit: usize,
    ) -> Result<Vec<Job>> {
        let text = "SELECT job FROM jobs j WHERE due_at <= $1 AND j.shard_key % $2 = $3
                    AND NOT EXISTS (SELECT 1 FROM servers s WHERE s.id = j.server_id AND s.removed_at IS NOT NULL)
                    ORDER BY due_at LIMIT $4";
        self.list(
            sql!(
                text,
                now,
                i64::from(shard.count),
                i64::from(shard.index),
                limit as i64
            ),
            only,
        )
        .await
    }

    /// Takes the job, unless it is gone or another has. If it is not done by then, it is due again at `until`.
    pub async fn lease_job(&mut self, job: Job, now: Timestamp, until: Timestamp) -> Result<bool> {
        let text = "UPDATE jobs SET due_at = $4 WHERE subject = $1 AND job = $2 AND due_at <= $3";
        Ok(self.run(sql!(text, job.subject(), job, now, until)).await? == 1)
    }
}
