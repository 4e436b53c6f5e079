use super::{Result, Session, StoreError, columns::storable, servers::read_server, session::Row};
use crate::model::{GuildId, Identity, Player, PlayerId, PlayerSettings, Server, UserId};

/// Gives nobody where an outer join found nobody.
pub(super) fn read_player(row: &mut Row) -> Result<Option<Player>> {
    let Some(id) = row.take()? else {
        row.skip(11);
        return Ok(None);
    };
    let identity = match (row.take()?, row.take()?, row.take()?) {
        (Some(user), Some(name), Some(account)) => Some(Identity { user, name, account }),
        _ => None,
    };
    let settings = PlayerSettings {
        theme: row.take()?,
        language: row.take()?,
        flip: row.switch()?,
        pings: row.switch()?,
        text_board: row.switch()?,
        challenges: row.switch()?,
        global_leaderboard: row.switch()?,
    };
    Ok(Some(Player { id, identity, settings, hidden: row.switch()? }))
}

impl Session {
    pub async fn player(&mut self, user: UserId) -> Result<Option<Player>> {
        let query = sql!(concat!("SELECT ", player_columns!("p"), " FROM players p WHERE user_id = $1"), user);
        Ok(self.optional(query, read_player).await?.flatten())
    }

    /// In one round trip, as every request begins with it.
    pub async fn player_and_server(
        &mut self,
        user: UserId,
        guild: Option<GuildId>,
    ) -> Result<(Option<Player>, Option<Server>)> {
        let query = sql!(
            concat!(
                "SELECT ",
                player_columns!("p"),
                ", ",
                server_columns!(),
                " FROM (SELECT 1) one LEFT JOIN players p ON p.user_id = +$1 LEFT JOIN servers s ON s.guild_id = +$2"
            ),
            user,
            guild,
        );
        self.one(query, |row| Ok((read_player(row)?, read_server(row)?))).await
    }

    /// Adds the person, or brings their names up to date.
    pub async fn enroll(&mut self, identity: &Identity) -> Result<Player> {
        let query = sql!(
            concat!(
                "INSERT INTO players (user_id, name, account) VALUES ($1, $2, $3)
                 ON CONFLICT (user_id) DO UPDATE SET name = $2, account = $3 RETURNING ",
                player_columns!("players")
            ),
            identity.user,
            storable(&identity.name),
            storable(&identity.account),
        );
        self.one(query, read_player).await?.ok_or_else(|| StoreError::Corrupt("a player without a number".into()))
    }

    pub async fn save_player(&mut self, player: &Player) -> Result<()> {
        let settings = player.settings;
        let query = sql!(
            "UPDATE players SET theme = $2, language = $3, flip = $4, pings = $5, text_board = $6, challenges = $7,
                    global_leaderboard = $8, hidden = $9
             WHERE id = $1",
            player.id,
            settings.theme,
            settings.language,
            i64::from(settings.flip),
            i64::from(settings.pings),
            i64::from(settings.text_board),
            i64::from(settings.challenges),
            i64::from(settings.global_leaderboard),
            i64::from(player.hidden),
        );
        self.run(query).await.map(drop)
    }

    /// Leaves the player's number in other people's games and in the ledger, and nothing else.
    pub async fn erase_player(&mut self, id: PlayerId) -> Result<()> {
        self.delete_ratings_of(id).await?;
        self.save_player(&Player { id, identity: None, settings: PlayerSettings::default(), hidden: false }).await?;
        for statement in [
            "DELETE FROM matches WHERE level IS NOT NULL AND (white_id = $1 OR black_id = $1)",
            "DELETE FROM challenges WHERE challenger_id = $1 OR opponent_id = $1",
            "DELETE FROM pastes WHERE player_id = $1",
            "DELETE FROM puzzlers WHERE player_id = $1",
            "DELETE FROM puzzle_tries WHERE player_id = $1",
            "UPDATE players SET user_id = NULL, name = NULL, account = NULL WHERE id = $1",
        ] {
            self.run(sql!(statement, id)).await?;
        }
        Ok(())
    }
}
