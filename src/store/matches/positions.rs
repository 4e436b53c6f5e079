//! Tells where matches stand, without replaying them.

use serde_json::json;

use crate::{
    model::{MatchId, ServerId, Version},
    rules::{ByColor, Color, PointSet, Position},
    store::db::{Result, Row, Session},
};

/// The bits of White's stones and of Black's, and whether White is to move.
type StoredPosition = (u64, u64, bool);

/// The value of the column `positions_in_sight`.
pub fn positions_text(positions: &[Position]) -> String {
    let encode = |position: &Position| -> StoredPosition {
        let [white, black] = Color::ALL.map(|color| position.stones(color).bits());
        (white, black, position.side_to_move() == Color::White)
    };
    let stored: Vec<_> = positions.iter().map(encode).collect();
    json!(stored).to_string()
}

/// Returns `None` if they have yet to be stored, or are damaged.
fn read_positions(row: Row) -> Option<Vec<Position>> {
    let variant = row.stored("variant").ok()?;
    let text: Option<String> = row.get("positions_in_sight").ok()?;
    let stored: Vec<StoredPosition> = serde_json::from_str(&text?).ok()?;
    let decode = |(white, black, is_whites_turn): StoredPosition| {
        let stones = ByColor {
            white: PointSet::from_bits(white),
            black: PointSet::from_bits(black),
        };
        let side_to_move = if is_whites_turn {
            Color::White
        } else {
            Color::Black
        };
        Position::new(variant, stones, side_to_move).ok()
    };
    stored.into_iter().map(decode).collect()
}

impl Session {
    /// Whether the match is live, and still at this version.
    pub async fn is_live_at(&mut self, id: MatchId, version: Version) -> Result<bool> {
        let query = sql!(
            "SELECT 1 FROM matches WHERE id = $1 AND version = $2 AND ended_at IS NULL",
            id,
            version,
        );
        self.exists(query).await
    }

    /// The server's live rated matches, and those that a member plays from there against someone
    /// elsewhere. Each comes with its positions in sight, unless only a replay can tell them.
    pub async fn positions_in_sight_on(
        &mut self,
        server: ServerId,
    ) -> Result<Vec<(MatchId, Option<Vec<Position>>)>> {
        let query = sql!(
            "SELECT id, variant, positions_in_sight FROM matches
             WHERE rated = 1
               AND id IN (SELECT id FROM matches WHERE server_id = $1 AND ended_at IS NULL
                          UNION
                          SELECT match_id FROM showings WHERE server_id = $1 AND occupies = 1)",
            server,
        );
        self.list(query, |row| Ok((row.get("id")?, read_positions(row))))
            .await
    }
}
