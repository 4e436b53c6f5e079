//! Deletes the boards that newer ones have replaced, with the requests that nothing else needs.

use std::time::Duration;

use futures_util::future::join_all;
use tokio::time::sleep;

use super::Chat;
use crate::{
    chat::effects::{FrontEnd, Undelivered},
    host,
    model::{ChannelId, MessageId, Shard},
};

const PAUSE_WHEN_TIDY: Duration = Duration::from_millis(250);
const PAUSE_AFTER_FAULT: Duration = Duration::from_secs(5);
/// Each try in a channel that shuts the bot out counts towards Discord's ban.
const WAIT_AFTER_REFUSAL: Duration = Duration::from_hours(1);

impl Chat {
    /// Runs for ever. `shards` gives those that are connected now.
    pub(super) async fn keep_tidy(
        &self,
        front_end: &dyn FrontEnd,
        shards: impl Fn() -> Vec<Shard>,
    ) {
        loop {
            let mut is_tidy = true;
            for shard in shards() {
                match self.delete_a_batch(front_end, shard).await {
                    Ok(found_any) => is_tidy &= !found_any,
                    Err(fault) => {
                        tracing::error!(%fault, "old boards could not be tidied yet");
                        sleep(PAUSE_AFTER_FAULT).await;
                    }
                }
            }
            if is_tidy {
                sleep(PAUSE_WHEN_TIDY).await;
            }
        }
    }

    /// Returns whether any board was due.
    async fn delete_a_batch(&self, front_end: &dyn FrontEnd, shard: Shard) -> host::Result<bool> {
        let outbox = self.host.outbox();
        let mut batch = outbox.old_boards(shard).await?;
        let deletions = batch
            .iter_mut()
            .map(|old| delete_in_order(front_end, old.channel, &mut old.messages));
        let waits = join_all(deletions).await;

        outbox.boards_deleted(&batch).await?;
        for (old, wait) in batch.iter().zip(waits) {
            if let Some(wait) = wait {
                outbox.put_off_boards(old, wait).await?;
            }
        }
        Ok(!batch.is_empty())
    }
}

/// Leaves in `boards` only those that are gone. Returns how long the rest must wait, if any stand.
async fn delete_in_order(
    front_end: &dyn FrontEnd,
    channel: ChannelId,
    boards: &mut Vec<MessageId>,
) -> Option<Duration> {
    for message in std::mem::take(boards) {
        match front_end.tidy(channel, message).await {
            Ok(()) | Err(Undelivered::ChannelGone) => boards.push(message),
            Err(error) => {
                tracing::debug!(%error, %channel, "an old board could not be deleted yet");
                return Some(match error {
                    Undelivered::Limited(wait) => wait,
                    Undelivered::Unavailable(_) => PAUSE_AFTER_FAULT,
                    _ => WAIT_AFTER_REFUSAL,
                });
            }
        }
    }
    None
}
