//! What must be known of a game's player in order to rate the game.

use sqlx::AssertSqlSafe;

use crate::{
    model::{Fingerprint, Player, ServerId, Timestamp, UserId},
    store::{
        db::{Result, Row, Session},
        people::{read_player, select_player},
    },
};

/// One player of a game that is being rated.
pub struct RatedSide {
    pub player: Player,
    /// The player was banned from the game's server while the game went on.
    pub is_banned: bool,
    /// The opponent is a newcomer only by having erased themselves since the two last met, so
    /// nothing can be gained from them.
    pub is_withheld: bool,
}

fn read_side(row: Row) -> Result<Option<RatedSide>> {
    let Some(player) = read_player(row.of("p"))? else {
        return Ok(None);
    };
    Ok(Some(RatedSide {
        player,
        is_banned: row.stored("banned")?,
        is_withheld: row.stored("withheld")?,
    }))
}

impl Session {
    /// Returns none if the person has been erased.
    pub async fn rated_side(
        &mut self,
        user: UserId,
        opponent: UserId,
        server: Option<ServerId>,
        now: Timestamp,
    ) -> Result<Option<RatedSide>> {
        let player = select_player("p", "$2");
        let text = format!(
            "SELECT {player},
                    (SELECT COUNT(*) FROM bans WHERE server_id = $2 AND fingerprint = $3) AS banned,
                    (SELECT COUNT(*) FROM traces
                     WHERE fingerprint = $4 AND opponent_id = p.id AND expires_at > $5) AS withheld
             FROM players p WHERE user_id = $1"
        );
        let query = sql!(
            AssertSqlSafe(text),
            user,
            server,
            Fingerprint::of(user),
            Fingerprint::of(opponent),
            now,
        );
        Ok(self.optional(query, read_side).await?.flatten())
    }
}
