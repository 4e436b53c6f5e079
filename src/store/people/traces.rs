//! What outlasts an erasure, so that being erased resets no limit. It is kept under a fingerprint,
//! and under no name or Discord id.

use std::time::Duration;

use sqlx::AssertSqlSafe;

use crate::{
    model::{Fingerprint, Player, PlayerId, Timestamp, Trace, UserId},
    store::db::{Result, Row, Session, Store, Stored, scalar},
};

/// For each kind of trace, a query for what player `$1` has done since `$2`. It gives the time
/// `at`, and the `other` player where that matters.
const TRACE_SOURCES: [(Trace, &str); 4] = [
    (
        Trace::Challenge,
        "SELECT created_at AS at, CAST(NULL AS BIGINT) AS other FROM challenges
         WHERE challenger_id = $1 AND created_at > $2",
    ),
    (
        Trace::ComputerGame,
        "SELECT started_at AS at, CAST(NULL AS BIGINT) AS other FROM matches
         WHERE (white_id = $1 OR black_id = $1) AND level IS NOT NULL AND started_at > $2",
    ),
    (
        Trace::Abandonment,
        "SELECT abandoned_at AS at, CAST(NULL AS BIGINT) AS other FROM abandonments
         WHERE player_id = $1 AND abandoned_at > $2",
    ),
    (
        Trace::RatedGame,
        "SELECT MAX(l.played_at) AS at, l.opponent_id AS other
         FROM ledger l JOIN players o ON o.id = l.opponent_id
         WHERE l.player_id = $1 AND l.played_at > $2 AND o.user_id IS NOT NULL
         GROUP BY l.opponent_id",
    ),
];

/// What happened up to this time would leave a trace that has expired already.
fn cutoff(trace: Trace, now: Timestamp) -> Timestamp {
    now - trace.lifetime().unwrap_or(Duration::ZERO)
}

impl Session {
    /// Call this just before the player is erased.
    pub async fn leave_traces(&mut self, player: &Player, now: Timestamp) -> Result<()> {
        let Some(user) = player.user() else {
            return Ok(());
        };
        for (trace, source) in TRACE_SOURCES {
            let text = format!(
                "INSERT INTO traces (fingerprint, kind, opponent_id, happened_at, expires_at)
                 SELECT $3, $4, other, at, at + $5 FROM ({source}) done"
            );
            let query = sql!(
                AssertSqlSafe(text),
                player.id,
                cutoff(trace, now),
                Fingerprint::of(user),
                trace.name(),
                trace.lifetime().map(Stored),
            );
            self.run(query).await?;
        }
        self.leave_challengers_traces(player.id, now).await?;
        if player.hidden {
            self.insert_trace(user, Trace::Hidden, now).await?;
        }

        let mark_bans = sql!(
            "UPDATE rulings SET fingerprint = $2
             WHERE player_id = $1 AND sanction = 'ban'
               AND server_id IN (SELECT server_id FROM bans WHERE fingerprint = $2)",
            player.id,
            Fingerprint::of(user)
        );
        self.run(mark_bans).await?;

        let mark_blocks = sql!(
            "UPDATE blocks SET fingerprint = $2 WHERE blocked_id = $1",
            player.id,
            Fingerprint::of(user)
        );
        self.run(mark_blocks).await
    }

    /// Challenges to the player are erased too, and must still count for those who made them.
    async fn leave_challengers_traces(&mut self, player: PlayerId, now: Timestamp) -> Result<()> {
        let query = sql!(
            "SELECT p.user_id, c.created_at
             FROM challenges c JOIN players p ON p.id = c.challenger_id
             WHERE c.opponent_id = $1 AND c.created_at > $2",
            player,
            cutoff(Trace::Challenge, now),
        );
        let read = |row: Row| Ok((row.get("user_id")?, row.get("created_at")?));
        for (challenger, at) in self.list(query, read).await? {
            self.insert_trace(challenger, Trace::Challenge, at).await?;
        }
        Ok(())
    }

    async fn insert_trace(&mut self, user: UserId, trace: Trace, at: Timestamp) -> Result<()> {
        let expires_at = trace.lifetime().map(|lifetime| at + lifetime);
        let query = sql!(
            "INSERT INTO traces (fingerprint, kind, happened_at, expires_at)
             VALUES ($1, $2, $3, $4)",
            Fingerprint::of(user),
            trace.name(),
            at,
            expires_at,
        );
        self.run(query).await
    }

    /// For a person who has just become a player, moves back into their own rows whatever those can
    /// hold of an earlier erasure's traces.
    pub(super) async fn restore_from_traces(
        &mut self,
        user: UserId,
        player: PlayerId,
    ) -> Result<()> {
        let was_hidden = !self.take_traces(user, Trace::Hidden).await?.is_empty();
        if was_hidden {
            let hide = sql!("UPDATE players SET hidden = 1 WHERE id = $1", player);
            self.run(hide).await?;
        }
        for at in self.take_traces(user, Trace::Abandonment).await? {
            self.note_abandonment(player, at).await?;
        }
        let restore_blocks = sql!(
            "UPDATE blocks SET blocked_id = $1, fingerprint = NULL WHERE fingerprint = $2",
            player,
            Fingerprint::of(user),
        );
        self.run(restore_blocks).await
    }

    /// Deletes the person's traces of this kind, and returns their times.
    pub async fn take_traces(&mut self, user: UserId, trace: Trace) -> Result<Vec<Timestamp>> {
        let query = sql!(
            "DELETE FROM traces WHERE fingerprint = $1 AND kind = $2 RETURNING happened_at",
            Fingerprint::of(user),
            trace.name(),
        );
        self.list(query, scalar).await
    }

    /// Adds to `times` those of the traces that still count, and sorts them oldest first.
    pub async fn with_traces(
        &mut self,
        mut times: Vec<Timestamp>,
        user: UserId,
        trace: Trace,
        now: Timestamp,
    ) -> Result<Vec<Timestamp>> {
        let query = sql!(
            "SELECT happened_at FROM traces
             WHERE fingerprint = $1 AND kind = $2 AND expires_at > $3",
            Fingerprint::of(user),
            trace.name(),
            now,
        );
        times.extend(self.list(query, scalar::<Timestamp>).await?);
        times.sort_unstable();
        Ok(times)
    }
}

impl Store {
    pub async fn delete_expired_traces(&self, Timestamp(now): Timestamp) -> Result<()> {
        self.sweep("traces", "fingerprint", &format!("expires_at <= {now}"))
            .await
    }
}
