//! Messages that are still to be sent.

use sqlx::AssertSqlSafe;

use crate::{
    model::{
        Announcement, ChannelId, Envelope, MatchId, MessageId, OutboxId, PlayerId, Shard, Timestamp,
    },
    store::{
        Result, Session,
        db::{Row, only},
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutboxEntry {
    pub id: OutboxId,
    pub announcement: Announcement,
    pub channel: ChannelId,
    pub created_at: Timestamp,
    /// How often a worker has taken it.
    pub attempts: i64,
}

/// A board that was posted where only one is to stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PostedBoard {
    pub of: MatchId,
    pub channel: ChannelId,
    pub message: MessageId,
}

impl OutboxEntry {
    pub(in crate::store) const fn new(
        id: OutboxId,
        envelope: Envelope,
        created_at: Timestamp,
    ) -> Self {
        Self {
            id,
            announcement: envelope.announcement,
            channel: envelope.channel,
            created_at,
            attempts: 0,
        }
    }
}

fn read_entry(row: Row) -> Result<OutboxEntry> {
    Ok(OutboxEntry {
        id: row.get("id")?,
        announcement: row.get("announcement")?,
        channel: row.get("channel_id")?,
        created_at: row.get("created_at")?,
        attempts: row.get("attempts")?,
    })
}

/// Numbers as a part of a statement, whose length then varies too much to be worth preparing.
fn listed(numbers: impl Iterator<Item = i64>) -> String {
    numbers
        .map(|number| number.to_string())
        .collect::<Vec<_>>()
        .join(", ")
}

impl Session {
    /// Those whose lease has run out, and that have no earlier one before them in their place. A DM that was put
    /// off holds back none about another game. A server that removed the bot gets none until it is back.
    pub async fn unleased_messages(
        &mut self,
        shard: Shard,
        now: Timestamp,
        limit: usize,
    ) -> Result<Vec<OutboxId>> {
        let text = "SELECT id FROM outbox o WHERE lease_until <= $1 AND shard_key % $2 = $3
                    AND NOT EXISTS (SELECT 1 FROM servers s WHERE s.id = o.server_id AND s.removed_at IS NOT NULL)
                    AND NOT EXISTS (SELECT 1 FROM outbox e
                                    WHERE e.channel_id = o.channel_id AND e.id < o.id AND e.lease_until IS NOT NULL
                                      AND (e.player_id IS NULL OR e.match_id = o.match_id))
                    ORDER BY lease_until LIMIT $4";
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

    /// Takes the message, unless it is gone or another has.
    pub async fn lease_message(
        &mut self,
        id: OutboxId,
        now: Timestamp,
        until: Timestamp,
    ) -> Result<Option<OutboxEntry>> {
        let text = "UPDATE outbox SET lease_until = $3, attempts = attempts + 1 WHERE id = $1 AND lease_until <= $2
                    RETURNING id, announcement, channel_id, created_at, attempts";
        self.optional(sql!(text, id, now, until), read_entry).await
    }

    /// One that can go only as an answer stays so.
    pub async fn retry_message_at(&mut self, id: OutboxId, time: Timestamp) -> Result<()> {
        let text = "UPDATE outbox SET lease_until = $2 WHERE id = $1 AND lease_until IS NOT NULL";
        self.run(sql!(text, id, time)).await.map(drop)
    }

    /// Those that wait for an interaction in the channel, oldest first.
    pub async fn waiting_messages(
        &mut self,
        channel: ChannelId,
        limit: usize,
    ) -> Result<Vec<OutboxEntry>> {
        let text = "SELECT id, announcement, channel_id, created_at, attempts FROM outbox
                    WHERE channel_id = $1 AND lease_until IS NULL ORDER BY id LIMIT $2";
        self.list(sql!(text, channel, limit as i64), read_entry)
            .await
    }

    /// Those about the match that a worker would send.
    pub async fn messages_about(&mut self, id: MatchId) -> Result<Vec<OutboxEntry>> {
        let text = "SELECT id, announcement, channel_id, created_at, attempts FROM outbox
                    WHERE match_id = $1 AND lease_until IS NOT NULL";
        self.list(sql!(text, id), read_entry).await
    }

    /// One that another writer holds is being deleted as it is.
    pub async fn delete_messages(&mut self, ids: &[OutboxId]) -> Result<()> {
        let (ids, unlocked) = (listed(ids.iter().map(|id| id.0)), self.skipping_locked());
        let text = format!(
            "DELETE FROM outbox WHERE id IN (SELECT id FROM outbox WHERE id IN ({ids}) {unlocked})"
        );
        self.run(sql!(AssertSqlSafe(text)).persistent(false))
            .await
            .map(drop)
    }

    /// One DM tells of all the games that wait for a player, so those that were put off go.
    pub async fn merge_turn_dms(&mut self, player: PlayerId, into: OutboxId) -> Result<()> {
        let text = "DELETE FROM outbox WHERE player_id = $1 AND id <> $2
                    AND EXISTS (SELECT 1 FROM matches m WHERE m.id = match_id AND ended_at IS NULL AND remind_at IS NOT NULL)";
        self.run(sql!(text, player, into)).await.map(drop)
    }

    pub async fn delete_messages_before(&mut self, cutoff: Timestamp) -> Result<()> {
        self.run(sql!("DELETE FROM outbox WHERE created_at <= $1", cutoff))
            .await
            .map(drop)
    }

    pub async fn count_messages(&mut self) -> Result<i64> {
        self.one(sql!("SELECT COUNT(*) FROM outbox"), only).await
    }

    /// Keeps the latest board of each place, and returns those that it replaces.
    pub async fn replace_boards(&mut self, boards: &[PostedBoard]) -> Result<Vec<PostedBoard>> {
        if boards.is_empty() {
            return Ok(Vec::new());
        }
        let rows = boards
            .iter()
            .map(|board| format!("({}, {}, {})", board.of, board.channel, board.message));
        let insert = format!(
            "WITH posted (match_id, channel_id, message_id) AS (VALUES {})
             INSERT INTO boards (match_id, channel_id, message_id)
             SELECT * FROM posted WHERE EXISTS (SELECT 1 FROM matches WHERE id = match_id) ON CONFLICT DO NOTHING",
            rows.collect::<Vec<_>>().join(", ")
        );
        self.run(sql!(AssertSqlSafe(insert)).persistent(false))
            .await?;
        let delete = format!(
            "DELETE FROM boards WHERE match_id IN ({})
             AND EXISTS (SELECT 1 FROM boards later WHERE later.match_id = boards.match_id
                         AND later.channel_id = boards.channel_id AND later.message_id > boards.message_id)
             RETURNING match_id, channel_id, message_id",
            listed(boards.iter().map(|board| board.of.0))
        );
        self.list(sql!(AssertSqlSafe(delete)).persistent(false), |row| {
            Ok(PostedBoard {
                of: row.get("match_id")?,
                channel: row.get("channel_id")?,
                message: row.get("message_id")?,
            })
        })
        .await
    }
}
