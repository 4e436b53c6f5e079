//! Spaces out the shards' logins, which Discord limits across all of a bot's processes.

use std::time::Duration;

use super::{Result, Runtime};

pub struct IdentifyTurns<'a> {
    pub(in crate::host) runtime: &'a Runtime,
}

impl IdentifyTurns<'_> {
    /// Takes the bucket's next turn to identify, and returns how long it is until then.
    pub async fn take_turn(&self, bucket: u32, gap: Duration) -> Result<Duration> {
        let mut tx = self.runtime.write().await?;
        let turn_ends = tx
            .take_identify_turn(bucket, self.runtime.now(), gap)
            .await?;
        tx.commit().await?;
        let turn_begins = turn_ends - gap;
        Ok(turn_begins.since(self.runtime.now()))
    }
}
