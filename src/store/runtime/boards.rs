//! The latest board of each match in each channel, so that the ones before it can be deleted.

use sqlx::AssertSqlSafe;

use crate::{
    model::{ChannelId, MatchId, MessageId},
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

impl Session {
    /// Keeps the latest board of each match in each channel, and returns those that it replaces.
    pub async fn replace_boards(&mut self, boards: &[PostedBoard]) -> Result<Vec<PostedBoard>> {
        if boards.is_empty() {
            return Ok(Vec::new());
        }

        let tuple = |board: &PostedBoard| {
            format!("({}, {}, {})", board.match_id, board.channel, board.message)
        };
        let rows = comma_separated(boards.iter().map(tuple));
        let insert = format!(
            "WITH posted (match_id, channel_id, message_id) AS (VALUES {rows})
             INSERT INTO boards (match_id, channel_id, message_id)
             SELECT * FROM posted WHERE EXISTS (SELECT 1 FROM matches WHERE id = match_id)
             ON CONFLICT DO NOTHING"
        );
        self.run(sql!(AssertSqlSafe(insert)).persistent(false))
            .await?;

        let match_ids = comma_separated(boards.iter().map(|board| board.match_id));
        let delete = format!(
            "DELETE FROM boards
             WHERE match_id IN ({match_ids})
               AND EXISTS (SELECT 1 FROM boards later
                           WHERE later.match_id = boards.match_id
                             AND later.channel_id = boards.channel_id
                             AND later.message_id > boards.message_id)
             RETURNING match_id, channel_id, message_id"
        );
        let query = sql!(AssertSqlSafe(delete)).persistent(false);
        self.list(query, read_board).await
    }
}
