//! The names by which the operator can find a player.

use crate::{
    model::{PlayerId, UserId},
    store::db::{Result, Session},
};

const PLAYERS_PER_BATCH: i64 = 5000;

pub struct KnownNames {
    pub player: PlayerId,
    pub user: UserId,
    /// The display name, the account's name, and each nickname.
    pub names: Vec<String>,
}

impl Session {
    /// The next batch of players who are not erased, in the order of their ids.
    pub async fn names_after(&mut self, last: PlayerId) -> Result<Vec<KnownNames>> {
        let query = sql!(
            "SELECT id, user_id, name, account,
                    (SELECT string_agg(nickname, $3) FROM nicknames WHERE player_id = p.id) AS nicknames
             FROM players p WHERE id > $1 AND user_id IS NOT NULL ORDER BY id LIMIT $2",
            last,
            PLAYERS_PER_BATCH,
            "\n",
        );
        self.list(query, |row| {
            let nicknames = row.get::<Option<String>>("nicknames")?.unwrap_or_default();
            let mut names = vec![row.get("name")?, row.get("account")?];
            names.extend(nicknames.lines().map(String::from));
            Ok(KnownNames {
                player: row.get("id")?,
                user: row.get("user_id")?,
                names,
            })
        })
        .await
    }
}
