//! The boards that stand in channels: each match's latest, and those that are still to be deleted.

use sqlx::AssertSqlSafe;

use crate::{
    model::{ChannelId, MatchId, MessageId, Shard, Timestamp},
    store::db::{Result, Row, Session, comma_separated},
};

/// A board that was posted in a channel where only the latest is to stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PostedBoard {
    pub match_id: MatchId,
    pub channel: ChannelId,
    pub message: MessageId,
}

fn read_board(row: Row) -> Result<PostedBoard> {
    Ok(PostedBoard {
        match_id: row.get("match_id")?,
        channel: row.get("channel_id")?,
        message: row.get("message_id")?,
    })
}

/// The boards as the rows of a `VALUES`.
fn rows_of(boards: &[PostedBoard]) -> String {
    let row =
        |board: &PostedBoard| format!("({}, {}, {})", board.match_id, board.channel, board.message);
    comma_separated(boards.iter().map(row))
}

impl Session {
    /// Stores the boards, and marks those that they replace for deletion.
    pub async fn replace_boards(&mut self, boards: &[PostedBoard], now: Timestamp) -> Result<()> {
        if boards.is_empty() {
            return Ok(());
        }

        let rows = rows_of(boards);
        let insert = format!(
            "WITH posted (match_id, channel_id, message_id) AS (VALUES {rows})
             INSERT INTO boards (match_id, channel_id, message_id, shard_key)
             SELECT p.match_id, p.channel_id, p.message_id, s.shard_key
             FROM posted p, showings s
             WHERE s.match_id = p.match_id AND s.channel_id = p.channel_id
             ON CONFLICT DO NOTHING"
        );
        self.run(sql!(AssertSqlSafe(insert)).persistent(false))
            .await?;

        // Where deleting has been put off, a board that joins the old ones waits with them.
        let match_ids = comma_separated(boards.iter().map(|board| board.match_id));
        let mark = format!(
            "UPDATE boards
             SET replaced_at = $1,
                 delete_at = COALESCE((SELECT MAX(earlier.delete_at) FROM boards earlier
                                       WHERE earlier.match_id = boards.match_id
                                         AND earlier.channel_id = boards.channel_id), $1)
             WHERE match_id IN ({match_ids}) AND replaced_at IS NULL
               AND EXISTS (SELECT 1 FROM boards later
                           WHERE later.match_id = boards.match_id
                             AND later.channel_id = boards.channel_id
                             AND later.message_id > boards.message_id)"
        );
        self.run(sql!(AssertSqlSafe(mark), now).persistent(false))
            .await
    }

    /// The shard's boards that are due to be deleted, those that have waited longest first.
    pub async fn old_boards(
        &mut self,
        shard: Shard,
        now: Timestamp,
        limit: usize,
    ) -> Result<Vec<PostedBoard>> {
        let query = sql!(
            "SELECT match_id, channel_id, message_id FROM boards
             WHERE delete_at <= $1 AND shard_key % $2 = $3
             ORDER BY delete_at LIMIT $4",
            now,
            i64::from(shard.count),
            i64::from(shard.index),
            limit as i64,
        );
        self.list(query, read_board).await
    }

    pub async fn put_off_old_boards(
        &mut self,
        of: MatchId,
        channel: ChannelId,
        time: Timestamp,
    ) -> Result<()> {
        let query = sql!(
            "UPDATE boards SET delete_at = $3
             WHERE match_id = $1 AND channel_id = $2 AND replaced_at IS NOT NULL",
            of,
            channel,
            time,
        );
        self.run(query).await
    }

    /// Skips any board that another writer holds, as that writer is deleting it already.
    pub async fn forget_boards(&mut self, boards: &[PostedBoard]) -> Result<()> {
        let match_ids = comma_separated(boards.iter().map(|board| board.match_id));
        let messages = comma_separated(boards.iter().map(|board| board.message));
        let lock = self.for_update_skip_locked();
        let text = format!(
            "DELETE FROM boards
             WHERE match_id IN ({match_ids})
               AND message_id IN (SELECT message_id FROM boards
                                  WHERE match_id IN ({match_ids}) AND message_id IN ({messages})
                                  {lock})"
        );
        self.run(sql!(AssertSqlSafe(text)).persistent(false)).await
    }

    pub async fn forget_boards_replaced_before(&mut self, cutoff: Timestamp) -> Result<()> {
        let query = sql!(
            "DELETE FROM boards WHERE delete_at IS NOT NULL AND replaced_at <= $1",
            cutoff,
        );
        self.run(query).await
    }
}
