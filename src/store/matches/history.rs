//! Lists of matches.

use crate::{
    model::{GameResult, Level, Match, MatchId, PastResult, PlayerId, ServerId, Timestamp},
    rules::{Color, Opening, Variant},
    store::{Result, Session, db::only},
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
    pub async fn matches_of(
        &mut self,
        player: PlayerId,
        viewer: Viewer,
        skip: i64,
        limit: i64,
    ) -> Result<Vec<Match>> {
        let query = self.matches_query(concat!(
            "WHERE m.id IN (SELECT id",
            visible_matches!(),
            "ORDER BY ended_at IS NULL DESC, id DESC LIMIT $4 OFFSET $5) ORDER BY m.ended_at IS NULL DESC, m.id DESC"
        ));
        self.matches(
            query
                .bind(player)
                .bind(viewer.player)
                .bind(viewer.server)
                .bind(limit)
                .bind(skip),
        )
        .await
    }

    pub async fn count_matches_of(&mut self, player: PlayerId, viewer: Viewer) -> Result<i64> {
        self.one(
            sql!(
                concat!("SELECT COUNT(*)", visible_matches!()),
                player,
                viewer.player,
                viewer.server
            ),
            only,
        )
        .await
    }

    /// In the order in which the games ended, without aborted ones.
    pub async fn results_of(
        &mut self,
        player: PlayerId,
        viewer: Viewer,
    ) -> Result<Vec<PastResult>> {
        let text = concat!(
            "SELECT white_id, black_id, winner, level,
                    CASE WHEN level IS NULL AND variant = 'standard' AND start_position = $4
                         THEN (SELECT notation FROM turns WHERE match_id = matches.id AND number = 1) END AS first_turn
             FROM matches WHERE id IN (SELECT id",
            visible_matches!(),
            ") AND termination <> 'aborted' ORDER BY ended_at, id"
        );
        let openings = Opening::ALL.map(|opening| (opening, opening.turn().to_string()));
        self.list(
            sql!(
                text,
                player,
                viewer.player,
                viewer.server,
                Variant::Standard.start().to_string()
            ),
            |row| {
                let (white, black) = (row.get("white_id")?, row.get("black_id")?);
                let (color, opponent) = if white == Some(player) {
                    (Color::White, black)
                } else {
                    (Color::Black, white)
                };
                let score = GameResult::of(color, row.stored_or_none("winner")?);
                let first_turn: Option<String> = row.get("first_turn")?;
                let opening = openings
                    .iter()
                    .find(|(_, turn)| first_turn.as_ref() == Some(turn))
                    .map(|&(opening, _)| opening);
                Ok(PastResult {
                    color,
                    opponent,
                    score,
                    opening,
                    computer: row.get("level")?,
                })
            },
        )
        .await
    }

    /// Oldest first.
    pub async fn live_matches_of(&mut self, player: PlayerId) -> Result<Vec<Match>> {
        let query = self.matches_query(
            "WHERE m.id IN (SELECT id FROM matches WHERE white_id = $1 AND ended_at IS NULL
                            UNION ALL SELECT id FROM matches WHERE black_id = $1 AND ended_at IS NULL) ORDER BY m.id",
        );
        self.matches(query.bind(player)).await
    }

    /// The player's last finished game, if that was a private one.
    pub async fn last_private_match(&mut self, player: PlayerId) -> Result<Option<Match>> {
        let query = self.matches_query(
            "WHERE p.presence = 'private' AND m.id =
               (SELECT id FROM (SELECT id, ended_at FROM matches WHERE white_id = $1 AND ended_at IS NOT NULL
                                UNION ALL SELECT id, ended_at FROM matches WHERE black_id = $1 AND ended_at IS NOT NULL) own
                ORDER BY ended_at DESC LIMIT 1)",
        );
        Ok(self.matches(query.bind(player)).await?.pop())
    }

    /// Those whose side to move plays on the server.
    pub async fn matches_waiting_on(&mut self, server: ServerId) -> Result<Vec<Match>> {
        let query = self.matches_query(
            "WHERE m.id IN (SELECT match_id FROM jobs WHERE server_id = $1) ORDER BY m.id",
        );
        self.matches(query.bind(server)).await
    }

    /// How many of the player's games against the computer are live, and when each of those after `since` began.
    pub async fn computer_games_of(
        &mut self,
        player: PlayerId,
        since: Timestamp,
    ) -> Result<(usize, Vec<Timestamp>)> {
        let text = "SELECT started_at, ended_at FROM matches
                    WHERE (white_id = $1 OR black_id = $1) AND (ended_at IS NULL OR ended_at > $2) AND level IS NOT NULL
                    ORDER BY started_at";
        let games: Vec<(Timestamp, Option<Timestamp>)> = self
            .list(sql!(text, player, since), |row| {
                Ok((row.get("started_at")?, row.get("ended_at")?))
            })
            .await?;
        let live = games
            .iter()
            .filter(|(_, ended_at)| ended_at.is_none())
            .count();
        Ok((
            live,
            games
                .into_iter()
                .map(|(started_at, _)| started_at)
                .filter(|&began| began > since)
                .collect(),
        ))
    }

    /// The level of the player's last game against the computer, and whether they won it.
    pub async fn last_computer_game(&mut self, player: PlayerId) -> Result<Option<(Level, bool)>> {
        let text = "SELECT level, winner, white_id FROM matches WHERE id =
                      (SELECT MAX(id) FROM (SELECT id FROM matches WHERE white_id = $1 AND black_id IS NULL
                                            UNION ALL SELECT id FROM matches WHERE black_id = $1 AND white_id IS NULL) own)";
        self.optional(sql!(text, player), |row| {
            let color = if row.get::<Option<PlayerId>>("white_id")?.is_some() {
                Color::White
            } else {
                Color::Black
            };
            Ok((
                row.get("level")?,
                row.stored_or_none("winner")? == Some(color),
            ))
        })
        .await
    }

    /// The next batch of all matches, oldest first.
    pub async fn matches_after(&mut self, last: Option<MatchId>) -> Result<Vec<Match>> {
        let query = self
            .matches_query("WHERE m.id IN (SELECT id FROM matches WHERE id > $1 ORDER BY id LIMIT 200) ORDER BY m.id");
        self.matches(query.bind(last.unwrap_or(MatchId(0)))).await
    }

    pub async fn count_live_matches(&mut self) -> Result<i64> {
        self.one(
            sql!("SELECT COUNT(*) FROM matches WHERE ended_at IS NULL"),
            only,
        )
        .await
    }
}
