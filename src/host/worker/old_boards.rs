//! The boards that newer ones have replaced. Each stays stored until Discord has deleted it.

use std::{collections::BTreeMap, time::Duration};

use super::outbox::Outbox;
use crate::{
    host::runtime::{Result, Runtime},
    model::{ChannelId, MatchId, MessageId, Shard},
    store::PostedBoard,
};

const BATCH: usize = 64;
/// One game's boards are deleted one by one, so more would keep the rest of a batch waiting.
const MOST_OF_ONE_GAME: usize = 4;
/// A board that could not be deleted for this long is forgotten.
const LIFETIME: Duration = Duration::from_hours(30 * 24);

/// Some of one game's old boards in one channel.
#[derive(Debug, PartialEq, Eq)]
pub struct OldBoards {
    pub match_id: MatchId,
    pub channel: ChannelId,
    pub messages: Vec<MessageId>,
}

impl Outbox<'_> {
    /// A batch of the shard's boards that are due to be deleted.
    pub async fn old_boards(&self, shard: Shard) -> Result<Vec<OldBoards>> {
        let mut db = self.runtime.read().await?;
        let mut by_place: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for board in db.old_boards(shard, self.runtime.now(), BATCH).await? {
            let messages = by_place.entry((board.match_id, board.channel)).or_default();
            if messages.len() < MOST_OF_ONE_GAME {
                messages.push(board.message);
            }
        }
        let batch = by_place
            .into_iter()
            .map(|((match_id, channel), messages)| OldBoards {
                match_id,
                channel,
                messages,
            });
        Ok(batch.collect())
    }

    /// Notes that these boards no longer stand.
    pub async fn boards_deleted(&self, batch: &[OldBoards]) -> Result<()> {
        let mut boards = Vec::new();
        for old in batch {
            boards.extend(old.messages.iter().map(|&message| PostedBoard {
                match_id: old.match_id,
                channel: old.channel,
                message,
            }));
        }
        if boards.is_empty() {
            return Ok(());
        }
        let mut tx = self.runtime.write().await?;
        tx.forget_boards(&boards).await?;
        Ok(tx.commit().await?)
    }

    /// Leaves all of that game's old boards in that channel for a while.
    pub async fn put_off_boards(&self, old: &OldBoards, wait: Duration) -> Result<()> {
        let mut tx = self.runtime.write().await?;
        tx.put_off_old_boards(old.match_id, old.channel, self.runtime.now() + wait)
            .await?;
        Ok(tx.commit().await?)
    }
}

pub(super) async fn expire(runtime: &Runtime) -> Result<()> {
    let mut tx = runtime.write().await?;
    tx.forget_boards_replaced_before(runtime.now() - LIFETIME)
        .await?;
    Ok(tx.commit().await?)
}
