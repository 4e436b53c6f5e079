//! Lists and counts of matches, most of them a player's own.

use sqlx::AssertSqlSafe;

use super::ladder::beats_rung;
use crate::{
    model::{GameResult, Match, MatchId, PastResult, PlayerId, ServerId, Timestamp},
    rules::{Color, Opening, Variant},
    store::db::{Result, Row, Session, scalar},
};

/// Who is looking, and from where. They see their own games and that server's.
#[derive(Clone, Copy, Debug)]
pub struct Viewer {
    pub player: Option<PlayerId>,
    pub server: Option<ServerId>,
}

/// The matches of player `$1` that player `$2` may see from server `$3`. Each half reads one of the
/// player's indexes and no row. The `+ 0` keeps the planner from any other index.
const VISIBLE_MATCHES: &str = "
    (SELECT id, ended_at FROM matches
     WHERE white_id = $1 AND ($1 = $2 OR black_id + 0 = $2 OR server_id + 0 = $3)
     UNION ALL
     SELECT id, ended_at FROM matches
     WHERE black_id = $1 AND ($1 = $2 OR white_id + 0 = $2 OR server_id + 0 = $3)) visible";

impl Session {
    /// A page of the player's matches: the live ones first, then the newest.
    pub async fn matches_of(
        &mut self,
        player: PlayerId,
        viewer: Viewer,
        skip: i64,
        limit: i64,
    ) -> Result<Vec<Match>> {
        let clauses = format!(
            "WHERE m.id IN (SELECT id FROM {VISIBLE_MATCHES}
                            ORDER BY ended_at IS NULL DESC, id DESC LIMIT $4 OFFSET $5)
             ORDER BY m.ended_at IS NULL DESC, m.id DESC"
        );
        let query = self
            .matches_query(&clauses)
            .bind(player)
            .bind(viewer.player)
            .bind(viewer.server)
            .bind(limit)
            .bind(skip);
        self.matches(query).await
    }

    pub async fn count_matches_of(&mut self, player: PlayerId, viewer: Viewer) -> Result<i64> {
        let text = format!("SELECT COUNT(*) FROM {VISIBLE_MATCHES}");
        let query = sql!(AssertSqlSafe(text), player, viewer.player, viewer.server);
        self.one(query, scalar).await
    }

    /// The player's results in the order in which the games ended, without aborted or void games.
    pub async fn results_of(
        &mut self,
        player: PlayerId,
        viewer: Viewer,
    ) -> Result<Vec<PastResult>> {
        let beats_rung = beats_rung();
        let text = format!(
            "SELECT white_id, black_id, winner, rung,
                    CAST(CASE WHEN {beats_rung} THEN 1 ELSE 0 END AS BIGINT) AS beats_rung,
                    CASE WHEN level IS NULL AND variant = 'standard' AND start_position = $4
                         THEN (SELECT notation FROM turns
                               WHERE match_id = matches.id AND number = 1)
                    END AS first_turn
             FROM matches
             WHERE id IN (SELECT id FROM {VISIBLE_MATCHES}) AND termination <> 'aborted' AND is_void = 0
             ORDER BY ended_at, id"
        );
        let usual_start = Variant::Standard.start().to_string();
        let query = sql!(
            AssertSqlSafe(text),
            player,
            viewer.player,
            viewer.server,
            usual_start
        );
        let openings = Opening::ALL.map(|opening| (opening, opening.turn().to_string()));
        self.list(query, |row| read_past_result(row, player, &openings))
            .await
    }

    /// The player's live matches, oldest first.
    pub async fn live_matches_of(&mut self, player: PlayerId) -> Result<Vec<Match>> {
        let query = self.matches_query(
            "WHERE m.id IN (SELECT id FROM matches WHERE white_id = $1 AND ended_at IS NULL
                            UNION ALL
                            SELECT id FROM matches WHERE black_id = $1 AND ended_at IS NULL)
             ORDER BY m.id",
        );
        self.matches(query.bind(player)).await
    }

    /// The player's last finished game, if that was a private one.
    pub async fn last_private_match(&mut self, player: PlayerId) -> Result<Option<Match>> {
        let query = self.matches_query(
            "WHERE p.presence = 'private'
               AND m.id = (SELECT id
                           FROM (SELECT id, ended_at FROM matches
                                 WHERE white_id = $1 AND ended_at IS NOT NULL
                                 UNION ALL
                                 SELECT id, ended_at FROM matches
                                 WHERE black_id = $1 AND ended_at IS NOT NULL) own
                           ORDER BY ended_at DESC LIMIT 1)",
        );
        Ok(self.matches(query.bind(player)).await?.pop())
    }

    /// How many of the player's games against the computer are live, and the start times of those
    /// that began after `since`.
    pub async fn computer_games_of(
        &mut self,
        player: PlayerId,
        since: Timestamp,
    ) -> Result<(usize, Vec<Timestamp>)> {
        let query = sql!(
            "SELECT started_at, ended_at FROM matches
             WHERE (white_id = $1 OR black_id = $1)
               AND (ended_at IS NULL OR ended_at > $2)
               AND level IS NOT NULL
             ORDER BY started_at",
            player,
            since,
        );
        let rows = self.rows(query).await?;

        let mut live = 0;
        let mut recent_starts = Vec::new();
        for row in rows.iter().map(Row::new) {
            let started_at: Timestamp = row.get("started_at")?;
            let ended_at: Option<Timestamp> = row.get("ended_at")?;
            if ended_at.is_none() {
                live += 1;
            }
            if started_at > since {
                recent_starts.push(started_at);
            }
        }
        Ok((live, recent_starts))
    }

    /// The next batch of all matches, oldest first.
    pub async fn matches_after(&mut self, last: Option<MatchId>) -> Result<Vec<Match>> {
        let query = self.matches_query(
            "WHERE m.id IN (SELECT id FROM matches WHERE id > $1 ORDER BY id LIMIT 200)
             ORDER BY m.id",
        );
        self.matches(query.bind(last.unwrap_or(MatchId(0)))).await
    }

    pub async fn count_live_matches(&mut self) -> Result<i64> {
        let query = sql!("SELECT COUNT(*) FROM matches WHERE ended_at IS NULL");
        self.one(query, scalar).await
    }
}

/// `openings` holds each named opening with the notation of its turn.
fn read_past_result(
    row: Row,
    player: PlayerId,
    openings: &[(Opening, String)],
) -> Result<PastResult> {
    let white: Option<PlayerId> = row.get("white_id")?;
    let black: Option<PlayerId> = row.get("black_id")?;
    let (color, opponent) = if white == Some(player) {
        (Color::White, black)
    } else {
        (Color::Black, white)
    };
    let first_turn: Option<String> = row.get("first_turn")?;
    let opening = openings
        .iter()
        .find(|(_, notation)| first_turn.as_ref() == Some(notation))
        .map(|&(opening, _)| opening);
    Ok(PastResult {
        color,
        opponent,
        score: GameResult::of(color, row.stored_or_none("winner")?),
        opening,
        computer: row.get("rung")?,
        beats_rung: row.stored("beats_rung")?,
    })
}
