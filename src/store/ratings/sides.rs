//! What must be known of a game's player in order to rate the game.

use sqlx::AssertSqlSafe;

use crate::{
    model::{Fingerprint, Player, ServerId, Timestamp, UserId},
    rules::ByColor,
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
    /// Returns none if either person has been erased.
    pub async fn rated_sides(
        &mut self,
        users: ByColor<UserId>,
        server: Option<ServerId>,
        now: Timestamp,
    ) -> Result<Option<ByColor<RatedSide>>> {
        let player = select_player("p", "$1");
        let select_side = |user: &str, own: &str, opponents: &str| {
            format!(
                "SELECT {player},
                        (SELECT COUNT(*) FROM bans
                         WHERE server_id = $1 AND fingerprint = {own}) AS banned,
                        (SELECT COUNT(*) FROM traces
                         WHERE fingerprint = {opponents} AND opponent_id = p.id
                           AND expires_at > $2) AS withheld
                 FROM players p WHERE user_id = {user}"
            )
        };
        let (white, black) = (select_side("$3", "$5", "$6"), select_side("$4", "$6", "$5"));
        let query = sql!(
            AssertSqlSafe(format!("{white} UNION ALL {black}")),
            server,
            now,
            users.white,
            users.black,
            Fingerprint::of(users.white),
            Fingerprint::of(users.black),
        );
        let found = self.list(query, read_side).await?;
        let (mut whites, mut blacks): (Vec<_>, Vec<_>) = found
            .into_iter()
            .flatten()
            .partition(|side| side.player.user() == Some(users.white));
        let sides = whites.pop().zip(blacks.pop());
        Ok(sides.map(|(white, black)| ByColor { white, black }))
    }
}
