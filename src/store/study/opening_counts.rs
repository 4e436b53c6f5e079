//! How often each turn of an opening was played. A server's sums change only with the rows of its games, so counting
//! a game twice, or taking it out twice, does no harm.

use std::collections::BTreeMap;

use sqlx::AssertSqlSafe;

use crate::store::db::LockRank;
use crate::{
    model::{Match, MatchId, OPENING_LENGTH, PlayerId, PositionKey, ResultCounts, ServerId},
    rules::{Position, Turn},
    store::{
        Result, Session, Viewer,
        db::{Dialect, Query, Stored, only},
    },
};

/// Well within the values that either database binds to one statement.
const ROWS_PER_STATEMENT: usize = 2000;
const RETURNING_TURNS: &str = "RETURNING (SELECT server_id FROM matches WHERE id = match_id) AS server_id, position_key, notation, winner";

/// In the order in which rows are locked, which is the same for all writers.
type Changes = BTreeMap<(ServerId, PositionKey, String), ResultCounts>;

impl Session {
    /// The turns played at `position` in the viewer's own games and their server's, the commonest first.
    pub async fn turns_played(
        &mut self,
        position: Position,
        viewer: Viewer,
    ) -> Result<Vec<(Turn, ResultCounts)>> {
        // Own games are found by the player's indexes alone. The `+ 0` keeps the planner from any other.
        let text = "SELECT notation, white_wins, draws, black_wins FROM opening_counts
                    WHERE position_key = $1 AND server_id = $3
                    UNION ALL
                    SELECT notation, COUNT(*) FILTER (WHERE winner = 'white'), COUNT(*) FILTER (WHERE winner IS NULL),
                           COUNT(*) FILTER (WHERE winner = 'black')
                    FROM opening_turns WHERE position_key = $1 AND match_id IN
                      (SELECT id FROM matches WHERE white_id = $2 AND COALESCE(server_id + 0 <> $3, TRUE)
                       UNION ALL SELECT id FROM matches WHERE black_id = $2 AND COALESCE(server_id + 0 <> $3, TRUE))
                    GROUP BY notation";
        let mut sums = BTreeMap::<String, ResultCounts>::new();
        self.list(
            sql!(
                text,
                PositionKey::of(position),
                viewer.player,
                viewer.server
            ),
            |row| {
                *sums.entry(row.get("notation")?).or_default() += ResultCounts {
                    white_wins: row.get("white_wins")?,
                    draws: row.get("draws")?,
                    black_wins: row.get("black_wins")?,
                };
                Ok(())
            },
        )
        .await?;
        let legal = |(notation, results): (String, _)| {
            Some((position.parse_turn(&notation).ok()?, results))
        };
        let mut played: Vec<_> = sums.into_iter().filter_map(legal).collect();
        played.sort_by_key(|(_, results)| -results.games());
        Ok(played)
    }

    /// Counts those of the matches that have a result.
    pub async fn count_openings(&mut self, matches: &[Match]) -> Result<()> {
        self.note_lock(LockRank::OpeningSums);
        let turns: Vec<_> = matches
            .iter()
            .flat_map(|state| state.counted_turns().map(move |counted| (state, counted)))
            .collect();
        let mut changes = Changes::new();
        for turns in turns.chunks(ROWS_PER_STATEMENT) {
            let text = format!(
                "INSERT INTO opening_turns (match_id, position_key, notation, winner) VALUES {}
                 ON CONFLICT DO NOTHING {RETURNING_TURNS}",
                placeholders(turns.len(), 4)
            );
            let query =
                turns
                    .iter()
                    .fold(sql!(AssertSqlSafe(text)), |query, &(state, (key, turn))| {
                        let winner = state.outcome.and_then(|outcome| outcome.winner).map(Stored);
                        query
                            .bind(state.id)
                            .bind(key)
                            .bind(turn.to_string())
                            .bind(winner)
                    });
            self.gather(query.persistent(matches.len() == 1), 1, &mut changes)
                .await?;
        }
        self.change_counts(changes).await
    }

    /// For matches that are about to be deleted, or whose results no longer stand.
    pub async fn uncount_openings(&mut self, matches: &[MatchId]) -> Result<()> {
        self.note_lock(LockRank::OpeningSums);
        let mut changes = Changes::new();
        for ids in matches.chunks(ROWS_PER_STATEMENT) {
            let text = format!(
                "DELETE FROM opening_turns WHERE match_id IN ({}) {RETURNING_TURNS}",
                listed(ids)
            );
            self.gather(
                sql!(AssertSqlSafe(text)).persistent(false),
                -1,
                &mut changes,
            )
            .await?;
        }
        self.change_counts(changes).await
    }

    /// Those that an erasure deletes. The player's games against people stay, and go on counting.
    pub(in crate::store) async fn uncount_computer_games(&mut self, of: PlayerId) -> Result<()> {
        let text =
            "SELECT id FROM matches WHERE level IS NOT NULL AND (white_id = $1 OR black_id = $1)";
        let games = self.list(sql!(text, of), only).await?;
        self.uncount_openings(&games).await
    }

    /// Takes them out of the sums too. Returns whether there were any.
    pub(in crate::store) async fn delete_matches(&mut self, ids: &[MatchId]) -> Result<bool> {
        self.uncount_openings(ids).await?;
        let text = format!("DELETE FROM matches WHERE id IN ({})", listed(ids));
        Ok(!ids.is_empty()
            && self
                .run(sql!(AssertSqlSafe(text)).persistent(false))
                .await?
                > 0)
    }

    /// The latest finished matches up to `last`, oldest first. Nobody can change or delete them before the commit.
    pub async fn hold_finished_matches(&mut self, last: MatchId, limit: i64) -> Result<Vec<Match>> {
        self.note_lock(LockRank::Matches);
        let lock = if self.dialect == Dialect::Postgres {
            "FOR SHARE"
        } else {
            ""
        };
        let text = format!(
            "SELECT id FROM matches WHERE id <= $1 AND ended_at IS NOT NULL ORDER BY id DESC LIMIT $2 {lock}"
        );
        let ids: Vec<MatchId> = self
            .list(sql!(AssertSqlSafe(text), last, limit), only)
            .await?;
        if ids.is_empty() {
            return Ok(Vec::new());
        }
        let query = self.matches_query(&format!("WHERE m.id IN ({}) ORDER BY m.id", listed(&ids)));
        self.matches(query.persistent(false)).await
    }

    /// Each turn that `query` returns changes its server's sum by so many `games`.
    async fn gather(&mut self, query: Query, games: i64, changes: &mut Changes) -> Result<()> {
        self.list(query, |row| {
            if let Some(server) = row.get("server_id")? {
                *changes
                    .entry((server, row.get("position_key")?, row.get("notation")?))
                    .or_default() += ResultCounts::of(row.stored_or_none("winner")?, games);
            }
            Ok(())
        })
        .await
        .map(drop)
    }

    async fn change_counts(&mut self, changes: Changes) -> Result<()> {
        for rows in Vec::from_iter(changes).chunks(ROWS_PER_STATEMENT) {
            let text = format!(
                "INSERT INTO opening_counts AS sums (server_id, position_key, notation, white_wins, draws, black_wins)
                 VALUES {} ON CONFLICT (server_id, position_key, notation) DO UPDATE
                 SET white_wins = sums.white_wins + excluded.white_wins, draws = sums.draws + excluded.draws,
                     black_wins = sums.black_wins + excluded.black_wins",
                placeholders(rows.len(), 6)
            );
            let query = rows.iter().fold(
                sql!(AssertSqlSafe(text)),
                |query, ((server, key, notation), change)| {
                    let query = query.bind(*server).bind(*key).bind(notation.clone());
                    query
                        .bind(change.white_wins)
                        .bind(change.draws)
                        .bind(change.black_wins)
                },
            );
            self.run(query.persistent(rows.len() <= OPENING_LENGTH))
                .await?;

            let lowered: Vec<_> = rows
                .iter()
                .filter(|(_, change)| change.games() < 0)
                .map(|(row, _)| row)
                .collect();
            for rows in lowered.chunk_by(|(one, ..), (next, ..)| one == next) {
                let text = format!(
                    "DELETE FROM opening_counts
                     WHERE server_id = $1 AND position_key IN ({}) AND white_wins + draws + black_wins = 0",
                    listed(rows.iter().map(|(_, key, _)| key.0))
                );
                self.run(sql!(AssertSqlSafe(text), rows[0].0).persistent(false))
                    .await?;
            }
        }
        Ok(())
    }
}

/// `($1, $2), ($3, $4)` and so on.
fn placeholders(rows: usize, columns: usize) -> String {
    let row = |row: usize| {
        format!(
            "({})",
            listed((1..=columns).map(|column| format!("${}", row * columns + column)))
        )
    };
    listed((0..rows).map(row))
}

fn listed(items: impl IntoIterator<Item: ToString>) -> String {
    items
        .into_iter()
        .map(|item| item.to_string())
        .collect::<Vec<_>>()
        .join(", ")
}
