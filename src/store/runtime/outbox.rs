//! Messages that are still to be sent.
//!
//! A worker may take a message once its `lease_until` has passed. A message without one can go only
//! as the answer to an interaction.

use sqlx::AssertSqlSafe;

use crate::{
    model::{
        Announcement, ChannelId, Envelope, LEASE, MatchId, OutboxId, PlayerId, Shard, Timestamp,
    },
    store::db::{Result, Row, Session, Store, comma_separated, scalar},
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

impl Session {
    /// Puts a message in the outbox, for the worker to send at once.
    pub async fn queue_message(&mut self, envelope: Envelope, now: Timestamp) -> Result<()> {
        let query = sql!(
            "INSERT INTO outbox (announcement, channel_id, shard_key, match_id, server_id, player_id,
                                 created_at, lease_until)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8)",
            envelope.announcement,
            envelope.channel,
            envelope.shard,
            envelope.announcement.about().map(|(game, _)| game),
            envelope.server,
            envelope.player,
            now,
            (!envelope.awaits_interaction).then_some(now),
        );
        self.run(query).await
    }

    /// The messages whose lease has run out, and that wait for no earlier one in their channel. Each
    /// comes with whether it can wait, and those that can come last.
    ///
    /// A message always waits for those of its own game. It waits for others only while they are on
    /// their way: not for one that was put off or has failed twice, nor for a DM or for news that
    /// can wait. Boards that wait for their threads hold up only one another. A server that removed
    /// the bot gets no messages until the bot is back.
    pub async fn unleased_messages(
        &mut self,
        shard: Shard,
        now: Timestamp,
        limit: usize,
    ) -> Result<Vec<(OutboxId, bool)>> {
        let query = sql!(
            "SELECT id, can_wait FROM outbox o
             WHERE lease_until <= $1 AND shard_key % $2 = $3
               AND NOT EXISTS (SELECT 1 FROM servers s
                               WHERE s.id = o.server_id AND s.removed_at IS NOT NULL)
               AND NOT EXISTS (
                 SELECT 1 FROM outbox e
                 WHERE e.channel_id = o.channel_id AND e.id < o.id AND e.lease_until IS NOT NULL
                   AND (e.match_id = o.match_id
                        OR e.lease_until <= $5 AND e.attempts < 2
                           AND e.player_id IS NULL AND e.can_wait <= o.can_wait
                           AND (EXISTS (SELECT 1 FROM showings s
                                        WHERE s.match_id = o.match_id
                                          AND s.channel_id = o.channel_id
                                          AND s.presence = 'awaiting thread')
                                OR NOT EXISTS (SELECT 1 FROM showings s
                                               WHERE s.match_id = e.match_id
                                                 AND s.channel_id = e.channel_id
                                                 AND s.presence = 'awaiting thread'))))
             ORDER BY can_wait, lease_until LIMIT $4",
            now,
            i64::from(shard.count),
            i64::from(shard.index),
            limit as i64,
            now + LEASE,
        );
        let read = |row: Row| Ok((row.get("id")?, row.get::<i64>("can_wait")? != 0));
        self.list(query, read).await
    }

    /// Takes the message, unless it is gone or another worker has it.
    pub async fn lease_message(
        &mut self,
        id: OutboxId,
        now: Timestamp,
        until: Timestamp,
    ) -> Result<Option<OutboxEntry>> {
        let query = sql!(
            "UPDATE outbox SET lease_until = $3, attempts = attempts + 1
             WHERE id = $1 AND lease_until <= $2
             RETURNING id, announcement, channel_id, created_at, attempts",
            id,
            now,
            until,
        );
        self.optional(query, read_entry).await
    }

    /// Does nothing to a message that can go only as an answer.
    pub async fn retry_message_at(&mut self, id: OutboxId, time: Timestamp) -> Result<()> {
        let query = sql!(
            "UPDATE outbox SET lease_until = $2 WHERE id = $1 AND lease_until IS NOT NULL",
            id,
            time,
        );
        self.run(query).await
    }

    /// Takes back the worker's last attempt, so that it does not count against the message.
    pub async fn uncount_attempt(&mut self, id: OutboxId) -> Result<()> {
        let query = sql!(
            "UPDATE outbox SET attempts = attempts - 1 WHERE id = $1 AND attempts > 0",
            id,
        );
        self.run(query).await
    }

    /// The messages that wait for an interaction in the channel, oldest first. On a server without
    /// the bot, all do.
    pub async fn waiting_messages(
        &mut self,
        channel: ChannelId,
        limit: usize,
    ) -> Result<Vec<OutboxEntry>> {
        let query = sql!(
            "SELECT id, announcement, channel_id, created_at, attempts FROM outbox o
             WHERE channel_id = $1
               AND (lease_until IS NULL
                    OR EXISTS (SELECT 1 FROM servers s WHERE s.id = o.server_id AND s.had_bot = 0))
             ORDER BY id LIMIT $2",
            channel,
            limit as i64,
        );
        self.list(query, read_entry).await
    }

    /// Has the worker leave the match's messages for this channel until `time`.
    pub async fn put_off_messages(
        &mut self,
        about: MatchId,
        channel: ChannelId,
        time: Timestamp,
    ) -> Result<()> {
        let query = sql!(
            "UPDATE outbox SET lease_until = $3
             WHERE match_id = $1 AND channel_id = $2 AND lease_until < $3",
            about,
            channel,
            time,
        );
        self.run(query).await
    }

    /// Skips any message that another writer holds, as that writer is deleting it already.
    pub async fn delete_messages(&mut self, ids: &[OutboxId]) -> Result<()> {
        if ids.is_empty() {
            return Ok(());
        }
        let ids = comma_separated(ids.iter().map(|id| id.0));
        let lock = self.for_update_skip_locked();
        let text = format!(
            "DELETE FROM outbox WHERE id IN (SELECT id FROM outbox WHERE id IN ({ids}) {lock})"
        );
        // The text differs each time, so it is not worth keeping prepared.
        self.run(sql!(AssertSqlSafe(text)).persistent(false)).await
    }

    /// Has the worker leave each message until its time. It skips as [`Self::delete_messages`] does.
    pub async fn put_off_each(&mut self, messages: &[(OutboxId, Timestamp)]) -> Result<()> {
        if messages.is_empty() {
            return Ok(());
        }
        let ids = comma_separated(messages.iter().map(|(id, _)| id));
        let rows = comma_separated(
            messages
                .iter()
                .map(|(id, time)| format!("({id}, {})", time.0)),
        );
        let lock = self.for_update_skip_locked();
        let text = format!(
            "WITH later (message, due) AS (VALUES {rows})
             UPDATE outbox SET lease_until = due FROM later
             WHERE id = message AND id IN (SELECT id FROM outbox WHERE id IN ({ids}) {lock})"
        );
        self.run(sql!(AssertSqlSafe(text)).persistent(false)).await
    }

    /// Deletes the player's other DMs about their turns, as `into` tells of every waiting game.
    pub async fn merge_turn_dms(&mut self, player: PlayerId, into: OutboxId) -> Result<()> {
        let query = sql!(
            "DELETE FROM outbox
             WHERE player_id = $1 AND id <> $2
               AND EXISTS (SELECT 1 FROM matches m
                           WHERE m.id = match_id AND ended_at IS NULL AND remind_at IS NOT NULL)",
            player,
            into,
        );
        self.run(query).await
    }

    pub async fn count_messages(&mut self) -> Result<i64> {
        self.one(sql!("SELECT COUNT(*) FROM outbox"), scalar).await
    }
}

impl Store {
    pub async fn delete_messages_before(&self, Timestamp(cutoff): Timestamp) -> Result<()> {
        self.sweep("outbox", "id", &format!("created_at <= {cutoff}"))
            .await
    }
}
