//! A player's results on the ladder of computer opponents.

use std::collections::BTreeSet;

use sqlx::AssertSqlSafe;

use crate::{
    model::{MatchId, PlayerId, Rung},
    rules::{Color, Variant},
    store::db::{Result, Session, scalar},
};

/// The ids of the games of player `$1` against the computer.
const OWN_GAMES: &str = "
    (SELECT id FROM matches WHERE white_id = $1 AND black_id IS NULL
     UNION ALL
     SELECT id FROM matches WHERE black_id = $1 AND white_id IS NULL) own";

/// The condition that [`Match::rung_beaten`](crate::model::Match::rung_beaten) puts, for a row of
/// `matches`.
pub(super) fn beats_rung() -> String {
    let even = Variant::ALL
        .iter()
        .filter(|&&variant| variant != Variant::Vela);
    let starts: Vec<_> = even
        .map(|variant| format!("('{}', '{}')", variant.name(), variant.start()))
        .collect();
    format!(
        "rung IS NOT NULL AND winner = CASE WHEN white_id IS NULL THEN 'black' ELSE 'white' END
         AND (variant, start_position) IN (VALUES {})",
        starts.join(", ")
    )
}

impl Session {
    /// The rung of the player's latest game against the computer, and whether they won it, if
    /// anyone has and it was no vela.
    pub async fn last_computer_game(
        &mut self,
        player: PlayerId,
    ) -> Result<Option<(Rung, Option<bool>)>> {
        let text = format!(
            "SELECT rung, winner, white_id, variant FROM matches
             WHERE id = (SELECT MAX(id) FROM {OWN_GAMES})"
        );
        self.optional(sql!(AssertSqlSafe(text), player), |row| {
            let color = match row.get::<Option<PlayerId>>("white_id")? {
                Some(_) => Color::White,
                None => Color::Black,
            };
            let winner: Option<Color> = row.stored_or_none("winner")?;
            let is_vela = row.stored::<Variant>("variant")? == Variant::Vela;
            let is_won = winner.filter(|_| !is_vela).map(|winner| winner == color);
            Ok((row.get("rung")?, is_won))
        })
        .await
    }

    /// The rungs that the player has beaten in any game `other_than` this one.
    pub async fn rungs_beaten(
        &mut self,
        player: PlayerId,
        other_than: Option<MatchId>,
    ) -> Result<BTreeSet<Rung>> {
        let text = format!(
            "SELECT DISTINCT rung FROM matches
             WHERE id IN (SELECT id FROM {OWN_GAMES}) AND id <> $2 AND is_void = 0 AND {}",
            beats_rung()
        );
        let query = sql!(
            AssertSqlSafe(text),
            player,
            other_than.unwrap_or(MatchId(0))
        );
        Ok(self.list(query, scalar).await?.into_iter().collect())
    }

    pub async fn mark_first_win(&mut self, id: MatchId) -> Result<()> {
        let query = sql!("UPDATE matches SET is_first_win = 1 WHERE id = $1", id);
        self.run(query).await
    }
}
