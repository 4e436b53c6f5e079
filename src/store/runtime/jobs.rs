//! Things to do at a time. Each subject has at most one job.

use crate::{
    model::{Appointment, Job, Shard, Timestamp},
    store::db::{Result, Session, scalar},
};

/// Every server's news fall due at once, and each takes a turn at writing.
const MOST_NEWS_JOBS: usize = 4;

impl Session {
    /// Sets a job, or moves it. A match's job is not set here, but by the match's transitions.
    pub async fn schedule(&mut self, appointment: Appointment) -> Result<()> {
        let query = sql!(
            "INSERT INTO jobs (subject, job, due_at, shard_key, server_id)
             VALUES ($1, $2, $3, $4, $5)
             ON CONFLICT (subject) DO UPDATE SET job = $2, due_at = $3",
            appointment.job.subject(),
            appointment.job,
            appointment.due_at,
            appointment.shard,
            appointment.server,
        );
        self.run(query).await
    }

    pub async fn cancel_job(&mut self, job: Job) -> Result<()> {
        let query = sql!("DELETE FROM jobs WHERE subject = $1", job.subject());
        self.run(query).await
    }

    /// The shard's jobs that are due, oldest first, and after them a few of its news. Those on a
    /// server that removed the bot wait.
    pub async fn due_jobs(
        &mut self,
        shard: Shard,
        now: Timestamp,
        limit: usize,
    ) -> Result<Vec<Job>> {
        let query = sql!(
            "SELECT job FROM jobs j
             WHERE due_at <= $1 AND j.shard_key % $2 = $3
               AND NOT EXISTS (SELECT 1 FROM servers s
                               WHERE s.id = j.server_id AND s.removed_at IS NOT NULL)
             ORDER BY subject LIKE 'news %', due_at LIMIT $4",
            now,
            i64::from(shard.count),
            i64::from(shard.index),
            limit as i64,
        );
        let mut jobs: Vec<Job> = self.list(query, scalar).await?;
        let others = jobs.partition_point(|job| !matches!(job, Job::News(_)));
        jobs.truncate(others + MOST_NEWS_JOBS);
        Ok(jobs)
    }

    /// Takes the job, and returns false if it is gone or another worker has it. A job that is not
    /// done by `until` is due again then.
    pub async fn lease_job(&mut self, job: Job, now: Timestamp, until: Timestamp) -> Result<bool> {
        let query = sql!(
            "UPDATE jobs SET due_at = $4 WHERE subject = $1 AND job = $2 AND due_at <= $3",
            job.subject(),
            job,
            now,
            until,
        );
        Ok(self.run_counting(query).await? == 1)
    }

    /// Ends the job's lease, if the job is still there.
    pub async fn release_job(&mut self, job: Job, now: Timestamp) -> Result<()> {
        let query = sql!(
            "UPDATE jobs SET due_at = $3 WHERE subject = $1 AND job = $2",
            job.subject(),
            job,
            now,
        );
        self.run(query).await
    }

    /// Whether the leaderboards are still being filled after an upgrade.
    pub async fn is_ranking_pending(&mut self) -> Result<bool> {
        let query = sql!("SELECT 1 FROM jobs WHERE subject = 'ranking'");
        self.exists(query).await
    }
}
