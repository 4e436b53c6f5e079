use sqlx::AssertSqlSafe;

use crate::{
    model::{
        GuildId, Identity, Player, PlayerId, PlayerSettings, Server, ServerId, Timestamp, UserId,
    },
    store::{
        Result, Session, StoreError,
        db::{Row, Stored, select, storable},
        places::{read_server, select_server},
    },
};

/// The columns of the player with this alias, with their nickname on `server`.
pub fn select_player(table: &str, server: &str) -> String {
    let identity = select(
        table,
        &[
            "id",
            "user_id",
            "name",
            "account",
            "hidden",
            "dm_closed",
            "theme",
            "language",
        ],
    );
    let switches = [
        "flip",
        "pings",
        "text_board",
        "challenges",
        "global_leaderboard",
        "dm",
        "forced_turns",
    ];
    format!(
        "{identity}, {},
         (SELECT nickname FROM nicknames WHERE player_id = {table}.id AND server_id = {server}) AS {table}_nickname",
        select(table, &switches)
    )
}

/// Gives nobody where an outer join found nobody.
pub fn read_player(row: Row) -> Result<Option<Player>> {
    let Some(id) = row.get("id")? else {
        return Ok(None);
    };
    let identity = match (row.get("user_id")?, row.get("name")?, row.get("account")?) {
        (Some(user), Some(name), Some(account)) => Some(Identity {
            user,
            name,
            account,
            nickname: row.get("nickname")?,
        }),
        _ => None,
    };
    let settings = PlayerSettings {
        theme: row.get("theme")?,
        language: row.get("language")?,
        flip: row.stored("flip")?,
        pings: row.stored("pings")?,
        text_board: row.stored("text_board")?,
        challenges: row.stored("challenges")?,
        global_leaderboard: row.stored("global_leaderboard")?,
        dm: row.stored("dm")?,
        forced_turns: row.stored("forced_turns")?,
    };
    Ok(Some(Player {
        id,
        identity,
        settings,
        hidden: row.stored("hidden")?,
        dm_closed: row.stored("dm_closed")?,
    }))
}

impl Session {
    /// With their nickname on `server`.
    pub async fn player(
        &mut self,
        user: UserId,
        server: Option<ServerId>,
    ) -> Result<Option<Player>> {
        let text = format!(
            "SELECT {} FROM players p WHERE user_id = $1",
            select_player("p", "$2")
        );
        Ok(self
            .optional(sql!(AssertSqlSafe(text), user, server), |row| {
                read_player(row.of("p"))
            })
            .await?
            .flatten())
    }

    /// In one round trip, as every request begins with it.
    pub async fn player_and_server(
        &mut self,
        user: UserId,
        guild: Option<GuildId>,
    ) -> Result<(Option<Player>, Option<Server>)> {
        let text = format!(
            "SELECT {}, {} FROM (SELECT 1) one
             LEFT JOIN players p ON p.user_id = +$1 LEFT JOIN servers s ON s.guild_id = +$2",
            select_player("p", "s.id"),
            select_server("s"),
        );
        self.one(sql!(AssertSqlSafe(text), user, guild), |row| {
            Ok((read_player(row.of("p"))?, read_server(row.of("s"))?))
        })
        .await
    }

    /// Adds the person, or brings their names up to date.
    pub async fn enroll(
        &mut self,
        identity: &Identity,
        server: Option<ServerId>,
    ) -> Result<Player> {
        let known = self.player(identity.user, server).await?;
        let is_new = known.is_none();
        let nickname = identity
            .nickname
            .as_deref()
            .filter(|_| server.is_some())
            .map(storable);
        let (name, account) = (storable(&identity.name), storable(&identity.account));
        let identity = Identity {
            user: identity.user,
            name,
            account,
            nickname,
        };
        if let Some(player) = known.filter(|player| player.identity.as_ref() == Some(&identity)) {
            return Ok(player);
        }
        let Identity {
            user,
            name,
            account,
            nickname,
        } = identity;
        let text = "INSERT INTO players (user_id, name, account) VALUES ($1, $2, $3)
                    ON CONFLICT (user_id) DO UPDATE SET name = $2, account = $3 RETURNING id";
        let id: PlayerId = self
            .one(sql!(text, user, name, account), |row| row.get("id"))
            .await?;
        if is_new {
            self.take_up_traces(user, id).await?;
        }
        self.run(sql!(
            "DELETE FROM nicknames WHERE player_id = $1 AND server_id = $2",
            id,
            server
        ))
        .await?;
        if let Some(nickname) = nickname {
            let text = "INSERT INTO nicknames (player_id, server_id, nickname) VALUES ($1, $2, $3)";
            self.run(sql!(text, id, server, nickname)).await?;
        }
        self.player(user, server)
            .await?
            .ok_or_else(|| StoreError::Corrupt("a player without a number".into()))
    }

    pub async fn save_player(&mut self, player: &Player) -> Result<()> {
        let settings = player.settings;
        let query = sql!(
            "UPDATE players SET theme = $2, language = $3, flip = $4, pings = $5, text_board = $6, challenges = $7,
                    global_leaderboard = $8, dm = $9, forced_turns = $10, hidden = $11, dm_closed = $12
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
        self.run(query).await.map(drop)
    }

    /// Takes the player's turn to get a DM, and bars the next until `then`. If it is barred now, says until when.
    pub async fn take_dm_turn(
        &mut self,
        id: PlayerId,
        now: Timestamp,
        then: Timestamp,
    ) -> Result<Option<Timestamp>> {
        if self
            .run(sql!(
                "UPDATE players SET next_dm_at = $3 WHERE id = $1 AND next_dm_at <= $2",
                id,
                now,
                then
            ))
            .await?
            == 1
        {
            return Ok(None);
        }
        self.optional(
            sql!("SELECT next_dm_at FROM players WHERE id = $1", id),
            |row| row.get("next_dm_at"),
        )
        .await
    }
}
