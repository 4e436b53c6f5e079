//! What is done to the clocks of many matches at once.
//!
//! Each statement locks its matches in the order of their ids, as an erasure does.

use sqlx::AssertSqlSafe;

use crate::{
    model::{ChannelId, Match, MatchId, PlayerId, ServerId, Shard, Timestamp, Version},
    store::db::{Dialect, LockRank, Result, Session, comma_separated},
};

/// Whose clocks an outage has touched.
#[derive(Clone, Copy, Debug)]
pub enum OutageScope {
    /// Those of the shard, except on servers that are still away.
    Shard(Shard),
    Server(ServerId),
}

/// A position that has been shown to its side to move, and where.
#[derive(Clone, Copy, Debug)]
pub struct ShownTurn {
    pub match_id: MatchId,
    pub version: Version,
    pub channel: ChannelId,
}

impl Session {
    /// Does [`Clock::excuse`](crate::model::Clock::excuse) for every side to move in the scope.
    /// A clock that stands anyway may stand for so much longer.
    pub async fn excuse_outage(
        &mut self,
        scope: OutageScope,
        from: Timestamp,
        to: Timestamp,
    ) -> Result<()> {
        self.note_lock(LockRank::Matches);
        let is_in_scope = match scope {
            OutageScope::Shard(Shard { index, count }) => format!(
                "j.shard_key % {count} = {index}
                 AND s.removed_at IS NULL AND s.unavailable_since IS NULL"
            ),
            OutageScope::Server(id) => format!("j.server_id = {id}"),
        };
        let lock = self.for_update();
        let text = format!(
            "UPDATE matches
             SET deadline = deadline + lost, remind_at = remind_at + lost,
                 running_since = CASE WHEN lost > 0 THEN $2 ELSE running_since END,
                 stands_until = stands_until + $2 - $1, revision = revision + 1
             FROM (SELECT id AS delayed,
                          CASE WHEN stands_until IS NOT NULL OR running_since > $2 THEN 0
                               WHEN running_since > $1 THEN $2 - running_since
                               ELSE $2 - $1 END AS lost
                   FROM matches
                   WHERE $1 < $2
                     AND id IN (SELECT j.match_id
                                FROM jobs j LEFT JOIN servers s ON s.id = j.server_id
                                WHERE {is_in_scope})
                   ORDER BY id {lock}) away
             WHERE id = delayed"
        );
        self.run(sql!(AssertSqlSafe(text), from, to).persistent(false))
            .await
    }

    /// Does [`Clock::run`](crate::model::Clock::run) for each of these matches that is still at that
    /// version, and still has that place.
    pub async fn start_clocks(&mut self, shown: &[ShownTurn], now: Timestamp) -> Result<()> {
        if shown.is_empty() {
            return Ok(());
        }
        self.note_lock(LockRank::Matches);
        let ids = comma_separated(shown.iter().map(|turn| turn.match_id));
        // A statement that has waited for a lock would still see the showings from before it.
        if self.dialect == Dialect::Postgres {
            let lock = format!("SELECT 1 FROM matches WHERE id IN ({ids}) ORDER BY id FOR UPDATE");
            self.run_unprepared(lock).await?;
        }

        let as_row =
            |turn: &ShownTurn| format!("({}, {}, {})", turn.match_id, turn.version, turn.channel);
        let rows = comma_separated(shown.iter().map(as_row));
        let text = format!(
            "UPDATE matches
             SET deadline = deadline + stood, remind_at = remind_at + stood,
                 running_since = running_since + stood, stands_until = NULL,
                 revision = revision + 1
             FROM (SELECT id AS shown,
                          CASE WHEN running_since > $1 THEN 0
                               WHEN stands_until < $1 THEN stands_until - running_since
                               ELSE $1 - running_since END AS stood
                   FROM matches m JOIN showings p ON p.match_id = m.id
                   WHERE id IN ({ids}) AND (id, version, channel_id) IN (VALUES {rows})
                     AND presence <> 'lost' AND stands_until IS NOT NULL) standing
             WHERE id = shown"
        );
        self.run(sql!(AssertSqlSafe(text), now).persistent(false))
            .await
    }

    /// The player's matches whose clocks stand, for either side.
    pub async fn standing_matches_of(&mut self, player: PlayerId) -> Result<Vec<Match>> {
        let query = self.matches_query(
            "WHERE m.id IN (SELECT id FROM matches WHERE white_id = $1 AND ended_at IS NULL
                            UNION ALL
                            SELECT id FROM matches WHERE black_id = $1 AND ended_at IS NULL)
               AND m.stands_until IS NOT NULL
             ORDER BY m.id",
        );
        self.matches(query.bind(player)).await
    }
}
