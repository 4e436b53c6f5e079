//! Players, with their names and settings.

use sqlx::AssertSqlSafe;

use crate::{
    model::{
        GuildId, Identity, Player, PlayerId, PlayerSettings, Server, ServerId, Timestamp, UserId,
    },
    store::{
        db::{Result, Row, Session, StoreError, Stored, prefixed_columns, scalar, storable},
        places::{read_server, select_server},
    },
};

const PLAYER_COLUMNS: &[&str] = &[
    "id",
    "user_id",
    "name",
    "account",
    "hidden",
    "dm_closed",
    "theme",
    "language",
    "flip",
    "pings",
    "text_board",
    "challenges",
    "global_leaderboard",
    "dm",
    "forced_turns",
];

/// The columns of the player with this alias, for [`read_player`]. `server_id` is the SQL for the
/// server whose nickname is wanted.
pub fn select_player(alias: &str, server_id: &str) -> String {
    let columns = prefixed_columns(alias, PLAYER_COLUMNS);
    format!(
        "{columns},
         (SELECT nickname FROM nicknames
          WHERE player_id = {alias}.id AND server_id = {server_id}) AS {alias}_nickname"
    )
}

/// Returns `None` where an outer join found no player.
pub fn read_player(row: Row) -> Result<Option<Player>> {
    let Some(id) = row.get("id")? else {
        return Ok(None);
    };
    Ok(Some(Player {
        id,
        identity: read_identity(row)?,
        settings: read_settings(row)?,
        hidden: row.stored("hidden")?,
        dm_closed: row.stored("dm_closed")?,
    }))
}

/// Returns `None` for a player who is erased.
fn read_identity(row: Row) -> Result<Option<Identity>> {
    if let Some(user) = row.get("user_id")?
        && let Some(name) = row.get("name")?
        && let Some(account) = row.get("account")?
    {
        let nickname = row.get("nickname")?;
        return Ok(Some(Identity {
            user,
            name,
            account,
            nickname,
        }));
    }
    Ok(None)
}

fn read_settings(row: Row) -> Result<PlayerSettings> {
    Ok(PlayerSettings {
        theme: row.get("theme")?,
        language: row.get("language")?,
        flip: row.stored("flip")?,
        pings: row.stored("pings")?,
        text_board: row.stored("text_board")?,
        challenges: row.stored("challenges")?,
        global_leaderboard: row.stored("global_leaderboard")?,
        dm: row.stored("dm")?,
        forced_turns: row.stored("forced_turns")?,
    })
}

/// The identity as it would be stored. A nickname is kept only on a server.
fn storable_identity(identity: &Identity, server: Option<ServerId>) -> Identity {
    let nickname = match server {
        Some(_) => identity.nickname.as_deref().map(storable),
        None => None,
    };
    Identity {
        user: identity.user,
        name: storable(&identity.name),
        account: storable(&identity.account),
        nickname,
    }
}

impl Session {
    /// The player, with their nickname on `server`.
    pub async fn player(
        &mut self,
        user: UserId,
        server: Option<ServerId>,
    ) -> Result<Option<Player>> {
        let columns = select_player("p", "$2");
        let text = format!("SELECT {columns} FROM players p WHERE user_id = $1");
        let query = sql!(AssertSqlSafe(text), user, server);
        let found = self.optional(query, |row| read_player(row.of("p"))).await?;
        Ok(found.flatten())
    }

    /// Reads both in one round trip, because every request begins with them.
    pub async fn player_and_server(
        &mut self,
        user: UserId,
        guild: Option<GuildId>,
    ) -> Result<(Option<Player>, Option<Server>)> {
        let player = select_player("p", "s.id");
        let server = select_server("s");
        let text = format!(
            "SELECT {player}, {server}
             FROM (SELECT 1) one
             LEFT JOIN players p ON p.user_id = +$1
             LEFT JOIN servers s ON s.guild_id = +$2"
        );
        let query = sql!(AssertSqlSafe(text), user, guild);
        let read = |row: Row| Ok((read_player(row.of("p"))?, read_server(row.of("s"))?));
        self.one(query, read).await
    }

    /// Adds the person, or brings their names up to date.
    pub async fn enroll(
        &mut self,
        identity: &Identity,
        server: Option<ServerId>,
    ) -> Result<Player> {
        let identity = storable_identity(identity, server);
        let user = identity.user;
        let is_new = match self.player(user, server).await? {
            Some(player) if player.identity.as_ref() == Some(&identity) => return Ok(player),
            Some(_) => false,
            None => true,
        };

        let query = sql!(
            "INSERT INTO players (user_id, name, account) VALUES ($1, $2, $3)
             ON CONFLICT (user_id) DO UPDATE SET name = $2, account = $3
             RETURNING id",
            user,
            identity.name,
            identity.account,
        );
        let id: PlayerId = self.one(query, scalar).await?;
        if is_new {
            self.restore_from_traces(user, id).await?;
        }
        self.set_nickname(id, server, identity.nickname).await?;

        self.player(user, server)
            .await?
            .ok_or_else(|| StoreError::Corrupt("a player without a number".into()))
    }

    async fn set_nickname(
        &mut self,
        player: PlayerId,
        server: Option<ServerId>,
        nickname: Option<String>,
    ) -> Result<()> {
        let delete = sql!(
            "DELETE FROM nicknames WHERE player_id = $1 AND server_id = $2",
            player,
            server
        );
        self.run(delete).await?;
        if let Some(nickname) = nickname {
            let insert = sql!(
                "INSERT INTO nicknames (player_id, server_id, nickname) VALUES ($1, $2, $3)",
                player,
                server,
                nickname,
            );
            self.run(insert).await?;
        }
        Ok(())
    }

    /// Saves all but the player's identity.
    pub async fn save_player(&mut self, player: &Player) -> Result<()> {
        let settings = player.settings;
        let query = sql!(
            "UPDATE players
             SET theme = $2, language = $3, flip = $4, pings = $5, text_board = $6,
                 challenges = $7, global_leaderboard = $8, dm = $9, forced_turns = $10,
                 hidden = $11, dm_closed = $12
             WHERE id = $1",
            player.id,
            settings.theme,
            settings.language,
            Stored(settings.flip),
            Stored(settings.pings),
            Stored(settings.text_board),
            Stored(settings.challenges),
            Stored(settings.global_leaderboard),
            Stored(settings.dm),
            Stored(settings.forced_turns),
            Stored(player.hidden),
            Stored(player.dm_closed),
        );
        self.run(query).await
    }

    /// If the player may get a DM `now`, allows no other before `next_at` and returns `None`.
    /// Otherwise returns when they may get one.
    pub async fn take_dm_turn(
        &mut self,
        id: PlayerId,
        now: Timestamp,
        next_at: Timestamp,
    ) -> Result<Option<Timestamp>> {
        let take = sql!(
            "UPDATE players SET next_dm_at = $3 WHERE id = $1 AND next_dm_at <= $2",
            id,
            now,
            next_at
        );
        if self.run_counting(take).await? == 1 {
            return Ok(None);
        }
        let query = sql!("SELECT next_dm_at FROM players WHERE id = $1", id);
        self.optional(query, scalar).await
    }
}
