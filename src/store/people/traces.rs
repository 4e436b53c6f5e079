//! What outlasts an erasure. It is kept under a fingerprint, and under no name or Discord id.

use std::time::Duration;

use sqlx::AssertSqlSafe;

use crate::{
    model::{Fingerprint, Player, PlayerId, Timestamp, Trace, UserId},
    store::{Result, Session, db::only},
};

/// When each thing that is held against player `$1` happened since `$2`, and against whom.
const SOURCES: [(Trace, &str); 4] = [
    (
        Trace::Challenge,
        "created_at AS at, CAST(NULL AS BIGINT) AS other FROM challenges WHERE challenger_id = $1 AND created_at > $2",
    ),
    (
        Trace::ComputerGame,
        "started_at AS at, CAST(NULL AS BIGINT) AS other FROM matches
         WHERE (white_id = $1 OR black_id = $1) AND level IS NOT NULL AND started_at > $2",
    ),
    (
        Trace::Abandonment,
        "abandoned_at AS at, CAST(NULL AS BIGINT) AS other FROM abandonments WHERE player_id = $1 AND abandoned_at > $2",
    ),
    (
        Trace::RatedGame,
        "MAX(l.played_at) AS at, l.opponent_id AS other FROM ledger l JOIN players o ON o.id = l.opponent_id
         WHERE l.player_id = $1 AND l.played_at > $2 AND o.user_id IS NOT NULL GROUP BY l.opponent_id",
    ),
];

impl Session {
    /// To be called just before the player is erased.
    pub async fn leave_traces(&mut self, player: &Player, now: Timestamp) -> Result<()> {
        let Some(user) = player.user() else {
            return Ok(());
        };
        let since = |trace: Trace| now - trace.lifetime().unwrap_or(Duration::ZERO);
        for (trace, source) in SOURCES {
            let query = sql!(
                AssertSqlSafe(format!("SELECT {source}")),
                player.id,
                since(trace)
            );
            for (at, other) in self
                .list(query, |row| Ok((row.get("at")?, row.get("other")?)))
                .await?
            {
                self.leave_trace(user, trace, at, other).await?;
            }
        }
        // Challenges to them go too, and must still count for those who made them.
        let text = "SELECT p.user_id, c.created_at FROM challenges c JOIN players p ON p.id = c.challenger_id
                    WHERE c.opponent_id = $1 AND c.created_at > $2";
        let query = sql!(text, player.id, since(Trace::Challenge));
        for (challenger, at) in self
            .list(query, |row| {
                Ok((row.get("user_id")?, row.get("created_at")?))
            })
            .await?
        {
            self.leave_trace(challenger, Trace::Challenge, at, None)
                .await?;
        }
        if player.hidden {
            self.leave_trace(user, Trace::Hidden, now, None).await?;
        }
        let query = sql!(
            "UPDATE blocks SET fingerprint = $2 WHERE blocked_id = $1",
            player.id,
            Fingerprint::of(user)
        );
        self.run(query).await.map(drop)
    }

    async fn leave_trace(
        &mut self,
        user: UserId,
        trace: Trace,
        at: Timestamp,
        other: Option<PlayerId>,
    ) -> Result<()> {
        let text = "INSERT INTO traces (fingerprint, kind, opponent_id, happened_at, expires_at) VALUES ($1, $2, $3, $4, $5)";
        let expires_at = trace.lifetime().map(|lifetime| at + lifetime);
        self.run(sql!(
            text,
            Fingerprint::of(user),
            trace.name(),
            other,
            at,
            expires_at
        ))
        .await
        .map(drop)
    }

    /// Puts back what a player's own rows can hold, for someone who has just been given a number.
    pub(in crate::store) async fn take_up_traces(
        &mut self,
        user: UserId,
        player: PlayerId,
    ) -> Result<()> {
        if !self.take_traces(user, Trace::Hidden).await?.is_empty() {
            self.run(sql!("UPDATE players SET hidden = 1 WHERE id = $1", player))
                .await?;
        }
        for at in self.take_traces(user, Trace::Abandonment).await? {
            self.note_abandonment(player, at).await?;
        }
        let text = "UPDATE blocks SET blocked_id = $1, fingerprint = NULL WHERE fingerprint = $2";
        self.run(sql!(text, player, Fingerprint::of(user)))
            .await
            .map(drop)
    }

    /// Deletes them, and returns their times.
    pub async fn take_traces(&mut self, user: UserId, trace: Trace) -> Result<Vec<Timestamp>> {
        let text = "DELETE FROM traces WHERE fingerprint = $1 AND kind = $2 RETURNING happened_at";
        self.list(sql!(text, Fingerprint::of(user), trace.name()), only)
            .await
    }

    /// The `times` with those of the traces that still count, oldest first.
    pub async fn with_traces(
        &mut self,
        mut times: Vec<Timestamp>,
        user: UserId,
        trace: Trace,
        now: Timestamp,
    ) -> Result<Vec<Timestamp>> {
        let text = "SELECT happened_at FROM traces WHERE fingerprint = $1 AND kind = $2 AND expires_at > $3";
        times.extend(
            self.list(
                sql!(text, Fingerprint::of(user), trace.name(), now),
                only::<Timestamp>,
            )
            .await?,
        );
        times.sort_unstable();
        Ok(times)
    }

    /// Whether the person has erased themselves since a recent rated game against this player.
    pub async fn met_before_erasure(
        &mut self,
        user: UserId,
        player: PlayerId,
        now: Timestamp,
    ) -> Result<bool> {
        let text =
            "SELECT 1 FROM traces WHERE fingerprint = $1 AND opponent_id = $2 AND expires_at > $3";
        Ok(!self
            .all(sql!(text, Fingerprint::of(user), player, now))
            .await?
            .is_empty())
    }

    /// For a person who has no number just now.
    pub async fn blocks_erased(&mut self, by: PlayerId, user: UserId) -> Result<bool> {
        let query = sql!(
            "SELECT 1 FROM blocks WHERE player_id = $1 AND fingerprint = $2",
            by,
            Fingerprint::of(user)
        );
        Ok(!self.all(query).await?.is_empty())
    }

    pub async fn delete_traces_before(&mut self, now: Timestamp) -> Result<()> {
        self.run(sql!("DELETE FROM traces WHERE expires_at <= $1", now))
            .await
            .map(drop)
    }
}
