//! Lists of matches.

use super::{
    Result, Session,
    matches::{read_match, select_matches},
    session::Row,
};
use crate::{
    model::{Match, MatchId, PastResult, PlayerId, Score, ServerId, Timestamp},
    rules::Color,
};

/// Who is looking, and from where. They see their own games and that server's.
#[derive(Clone, Copy, Debug)]
pub struct Viewer {
    pub player: Option<PlayerId>,
    pub server: Option<ServerId>,
}

/// The matches of player `$1` that player `$2` may see from server `$3`.
/// Each half reads one of the player's indexes and no row. The `+ 0` keeps the planner from any other index.
macro_rules! visible_matches {
    () => {
        " FROM (SELECT id, ended_at FROM matches
                WHERE white_id = $1 AND ($1 = $2 OR black_id + 0 = $2 OR server_id + 0 = $3)
                UNION ALL SELECT id, ended_at FROM matches
                WHERE black_id = $1 AND ($1 = $2 OR white_id + 0 = $2 OR server_id + 0 = $3)) visible "
    };
}

impl Session {
    /// Live ones first, then the newest.
    pub async fn matches_of(&mut self, player: PlayerId, viewer: Viewer, skip: i64, limit: i64) -> Result<Vec<Match>> {
        let query = sql!(
            select_matches!(
                "WHERE m.id IN (SELECT id",
                visible_matches!(),
                "ORDER BY ended_at IS NULL DESC, id DESC LIMIT $4 OFFSET $5)
                 ORDER BY m.ended_at IS NULL DESC, m.id DESC"
            ),
            player,
            viewer.player,
            viewer.server,
            limit,
            skip,
        );
        self.list(query, read_match).await
    }

    pub async fn count_matches_of(&mut self, player: PlayerId, viewer: Viewer) -> Result<i64> {
        self.one(sql!(concat!("SELECT COUNT(*)", visible_matches!()), player, viewer.player, viewer.server), Row::take)
            .await
    }

    /// In the order in which the games ended, without aborted ones.
    pub async fn results_of(&mut self, player: PlayerId, viewer: Viewer) -> Result<Vec<PastResult>> {
        let query = sql!(
            concat!(
                "SELECT white_id, black_id, winner, level FROM matches WHERE id IN (SELECT id",
                visible_matches!(),
                ") AND termination <> 'aborted' ORDER BY ended_at, id"
            ),
            player,
            viewer.player,
            viewer.server,
        );
        self.list(query, |row| {
            let (white, black) = (row.take()?, row.take()?);
            let (color, opponent) = if white == Some(player) { (Color::White, black) } else { (Color::Black, white) };
            Ok(PastResult { color, opponent, score: Score::of(color, row.stored_or_none()?), computer: row.take()? })
        })
        .await
    }

    /// Oldest first.
    pub async fn live_matches_of(&mut self, player: PlayerId) -> Result<Vec<Match>> {
        let query = sql!(
            select_matches!("WHERE (m.white_id = $1 OR m.black_id = $1) AND m.ended_at IS NULL ORDER BY m.id"),
            player
        );
        self.list(query, read_match).await
    }

    /// How many of the player's games against the computer are live, and when each of those after `since` began.
    pub async fn computer_games_of(&mut self, player: PlayerId, since: Timestamp) -> Result<(usize, Vec<Timestamp>)> {
        let query = sql!(
            "SELECT started_at, ended_at FROM matches
             WHERE (white_id = $1 OR black_id = $1) AND (ended_at IS NULL OR ended_at > $2) AND level IS NOT NULL
             ORDER BY started_at",
            player,
            since,
        );
        let games: Vec<(Timestamp, Option<Timestamp>)> = self.list(query, |row| Ok((row.take()?, row.take()?))).await?;
        let live = games.iter().filter(|(_, ended_at)| ended_at.is_none()).count();
        Ok((live, games.into_iter().map(|(started_at, _)| started_at).filter(|&began| began > since).collect()))
    }

    /// The next batch of all matches, oldest first.
    pub async fn matches_after(&mut self, last: Option<MatchId>) -> Result<Vec<Match>> {
        self.list(
            sql!(select_matches!("WHERE m.id > $1 ORDER BY m.id LIMIT 200"), last.unwrap_or(MatchId(0))),
            read_match,
        )
        .await
    }

    pub async fn count_live_matches(&mut self) -> Result<i64> {
        self.one(sql!("SELECT COUNT(*) FROM matches WHERE deadline IS NOT NULL"), Row::take).await
    }
}
