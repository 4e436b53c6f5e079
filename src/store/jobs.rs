//! Things to do at a time.

use super::{Result, Session, row::only};
use crate::model::{Job, Shard, Timestamp};

impl Session {
    /// Except on servers that removed the bot.
    pub async fn due_jobs(&mut self, shard: Shard, now: Timestamp, limit: usize) -> Result<Vec<Job>> {
        let text = "SELECT job FROM jobs j WHERE due_at <= $1 AND j.shard_key % $2 = $3
                    AND NOT EXISTS (SELECT 1 FROM servers s WHERE s.id = j.server_id AND s.removed_at IS NOT NULL)
                    ORDER BY due_at LIMIT $4";
        self.list(sql!(text, now, i64::from(shard.count), i64::from(shard.index), limit as i64), only).await
    }

    /// Takes the job, unless it is gone or another has. If it is not done by then, it is due again at `until`.
    pub async fn lease_job(&mut self, job: Job, now: Timestamp, until: Timestamp) -> Result<bool> {
        let text = "UPDATE jobs SET due_at = $4 WHERE subject = $1 AND job = $2 AND due_at <= $3";
        Ok(self.run(sql!(text, job.subject(), job, now, until)).await? == 1)
    }
}
