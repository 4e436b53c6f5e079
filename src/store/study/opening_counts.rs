//! How often each turn of an opening was played.
//!
//! `opening_turns` has a row for each counted turn of each game, and `opening_counts` their sums
//! for each server. The sums change only by the rows that are really added or deleted, so counting
//! a game twice, or taking it out twice, does no harm.

use std::{cmp::Reverse, collections::BTreeMap};

use sqlx::AssertSqlSafe;

use crate::{
    model::{Match, MatchId, OPENING_LENGTH, PositionKey, ResultCounts, ServerId},
    rules::{Position, Turn},
    store::{
        db::{
            LockRank, Query, Result, Row, Session, Stored, comma_separated, placeholder_rows,
            scalar,
        },
        matches::Viewer,
    },
};

/// Well within the number of values that either database binds to one statement.
const ROWS_PER_STATEMENT: usize = 2000;

/// Ends a change to `opening_turns`, so that it tells which sums must follow.
const RETURNING_TURNS: &str = "
    RETURNING (SELECT server_id FROM matches WHERE id = match_id) AS server_id,
              position_key, notation, winner";

/// Names one row of the sums. All writers lock the rows in this type's order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct SumKey {
    server: ServerId,
    position: PositionKey,
    notation: String,
}

type SumChanges = BTreeMap<SumKey, ResultCounts>;

impl Session {
    /// The turns played at `position` in the viewer's own games and their server's, the commonest
    /// first.
    pub async fn turns_played(
        &mut self,
        position: Position,
        viewer: Viewer,
    ) -> Result<Vec<(Turn, ResultCounts)>> {
        // The second half adds the viewer's games elsewhere. It finds them by the player's indexes
        // alone, and the `+ 0` keeps the planner from any other.
        let query = sql!(
            "SELECT notation, white_wins, draws, black_wins FROM opening_counts
             WHERE position_key = $1 AND server_id = $3
             UNION ALL
             SELECT notation,
                    COUNT(*) FILTER (WHERE winner = 'white'),
                    COUNT(*) FILTER (WHERE winner IS NULL),
                    COUNT(*) FILTER (WHERE winner = 'black')
             FROM opening_turns
             WHERE position_key = $1
               AND match_id IN (SELECT id FROM matches
                                WHERE white_id = $2 AND COALESCE(server_id + 0 <> $3, TRUE)
                                UNION ALL
                                SELECT id FROM matches
                                WHERE black_id = $2 AND COALESCE(server_id + 0 <> $3, TRUE))
             GROUP BY notation",
            PositionKey::of(position),
            viewer.player,
            viewer.server,
        );
        let rows = self.rows(query).await?;

        let mut sums = BTreeMap::<String, ResultCounts>::new();
        for row in rows.iter().map(Row::new) {
            *sums.entry(row.get("notation")?).or_default() += ResultCounts {
                white_wins: row.get("white_wins")?,
                draws: row.get("draws")?,
                black_wins: row.get("black_wins")?,
            };
        }

        let mut played = Vec::new();
        for (notation, results) in sums {
            if let Ok(turn) = position.parse_turn(&notation) {
                played.push((turn, results));
            }
        }
        played.sort_by_key(|(_, results)| Reverse(results.games()));
        Ok(played)
    }

    /// Counts the openings of those of the matches that have a result.
    pub async fn count_openings(&mut self, matches: &[Match]) -> Result<()> {
        self.note_lock(LockRank::OpeningSums);
        let mut turns = Vec::new();
        for state in matches {
            for (position, turn) in state.counted_turns() {
                turns.push((state, position, turn));
            }
        }

        let mut changes = SumChanges::new();
        for chunk in turns.chunks(ROWS_PER_STATEMENT) {
            // Only the text for a single game recurs often enough to be kept prepared.
            let query = insert_turns(chunk).persistent(matches.len() == 1);
            self.change_turns(query, 1, &mut changes).await?;
        }
        self.change_sums(changes).await
    }

    /// Takes out matches that are void, or about to be deleted.
    pub(in crate::store) async fn uncount_openings(&mut self, matches: &[MatchId]) -> Result<()> {
        self.note_lock(LockRank::OpeningSums);
        let mut changes = SumChanges::new();
        for chunk in matches.chunks(ROWS_PER_STATEMENT) {
            let ids = comma_separated(chunk);
            let text =
                format!("DELETE FROM opening_turns WHERE match_id IN ({ids}) {RETURNING_TURNS}");
            let query = sql!(AssertSqlSafe(text)).persistent(false);
            self.change_turns(query, -1, &mut changes).await?;
        }
        self.change_sums(changes).await
    }

    /// The latest finished matches up to `last`, oldest first, for counting them. Nobody can change
    /// or delete them before the commit.
    pub async fn hold_finished_matches(&mut self, last: MatchId, limit: i64) -> Result<Vec<Match>> {
        self.note_lock(LockRank::Matches);
        let lock = self.for_share();
        let text = format!(
            "SELECT id FROM matches WHERE id <= $1 AND ended_at IS NOT NULL
             ORDER BY id DESC LIMIT $2 {lock}"
        );
        let query = sql!(AssertSqlSafe(text), last, limit);
        let ids: Vec<MatchId> = self.list(query, scalar).await?;
        if ids.is_empty() {
            return Ok(Vec::new());
        }

        let ids = comma_separated(ids);
        let query = self.matches_query(&format!("WHERE m.id IN ({ids}) ORDER BY m.id"));
        self.matches(query.persistent(false)).await
    }

    /// Runs a query that ends in [`RETURNING_TURNS`]. Each turn that it returns is noted in
    /// `changes` as so many `games`, unless its match is on no server.
    async fn change_turns(
        &mut self,
        query: Query,
        games: i64,
        changes: &mut SumChanges,
    ) -> Result<()> {
        let rows = self.rows(query).await?;
        for row in rows.iter().map(Row::new) {
            let Some(server) = row.get("server_id")? else {
                continue;
            };
            let key = SumKey {
                server,
                position: row.get("position_key")?,
                notation: row.get("notation")?,
            };
            let winner = row.stored_or_none("winner")?;
            *changes.entry(key).or_default() += ResultCounts::of(winner, games);
        }
        Ok(())
    }

    async fn change_sums(&mut self, changes: SumChanges) -> Result<()> {
        let changes = Vec::from_iter(changes);
        for chunk in changes.chunks(ROWS_PER_STATEMENT) {
            self.run(add_to_sums(chunk)).await?;
            for query in delete_empty_sums(chunk) {
                self.run(query).await?;
            }
        }
        Ok(())
    }
}

fn insert_turns(turns: &[(&Match, PositionKey, Turn)]) -> Query {
    const VALUES_PER_ROW: usize = 4;
    let values = placeholder_rows(turns.len(), VALUES_PER_ROW);
    let text = format!(
        "INSERT INTO opening_turns (match_id, position_key, notation, winner) VALUES {values}
         ON CONFLICT DO NOTHING {RETURNING_TURNS}"
    );
    let mut query = sql!(AssertSqlSafe(text));
    for &(state, position, turn) in turns {
        let winner = state.outcome.and_then(|outcome| outcome.winner);
        query = query
            .bind(state.id)
            .bind(position)
            .bind(turn.to_string())
            .bind(winner.map(Stored));
    }
    query
}

fn add_to_sums(changes: &[(SumKey, ResultCounts)]) -> Query {
    const VALUES_PER_ROW: usize = 6;
    let values = placeholder_rows(changes.len(), VALUES_PER_ROW);
    let text = format!(
        "INSERT INTO opening_counts AS sums
           (server_id, position_key, notation, white_wins, draws, black_wins)
         VALUES {values}
         ON CONFLICT (server_id, position_key, notation) DO UPDATE
         SET white_wins = sums.white_wins + excluded.white_wins,
             draws = sums.draws + excluded.draws,
             black_wins = sums.black_wins + excluded.black_wins"
    );
    let mut query = sql!(AssertSqlSafe(text)).persistent(changes.len() <= OPENING_LENGTH);
    for (key, change) in changes {
        query = query
            .bind(key.server)
            .bind(key.position)
            .bind(key.notation.clone())
            .bind(change.white_wins)
            .bind(change.draws)
            .bind(change.black_wins);
    }
    query
}

/// A query for each server, which deletes the sums that these changes have brought down to zero.
fn delete_empty_sums(changes: &[(SumKey, ResultCounts)]) -> Vec<Query> {
    let mut lowered = BTreeMap::<ServerId, Vec<i64>>::new();
    for (key, change) in changes {
        if change.games() < 0 {
            lowered.entry(key.server).or_default().push(key.position.0);
        }
    }

    let mut queries = Vec::new();
    for (server, positions) in lowered {
        let positions = comma_separated(positions);
        let text = format!(
            "DELETE FROM opening_counts
             WHERE server_id = $1 AND position_key IN ({positions})
               AND white_wins + draws + black_wins = 0"
        );
        queries.push(sql!(AssertSqlSafe(text), server).persistent(false));
    }
    queries
}
