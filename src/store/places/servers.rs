//! Servers and their settings.

use sqlx::AssertSqlSafe;

use crate::{
    model::{GuildId, Server, ServerId, ServerSettings, Shard, ShardKey, Timestamp},
    store::db::{Query, Result, Row, Session, StoreError, Stored, prefixed_columns},
};

const SERVER_COLUMNS: &[&str] = &[
    "id",
    "guild_id",
    "had_bot",
    "seen_at",
    "removed_at",
    "unavailable_since",
    "theme",
    "language",
    "time_control",
    "always_threads",
    "keep_boards",
    "strangers",
    "channels",
];

/// The columns of the server with this alias, for [`read_server`].
pub fn select_server(alias: &str) -> String {
    prefixed_columns(alias, SERVER_COLUMNS)
}

/// Returns `None` where an outer join found no server.
pub fn read_server(row: Row) -> Result<Option<Server>> {
    let Some(id) = row.get("id")? else {
        return Ok(None);
    };
    Ok(Some(Server {
        id,
        guild: row.get("guild_id")?,
        settings: read_settings(row, id)?,
        had_bot: row.stored("had_bot")?,
        seen_at: row.get("seen_at")?,
        removed_at: row.get("removed_at")?,
        unavailable_since: row.get("unavailable_since")?,
    }))
}

fn read_settings(row: Row, id: ServerId) -> Result<ServerSettings> {
    let channels = row
        .get::<String>("channels")?
        .split_whitespace()
        .map(str::parse)
        .collect::<Result<_, _>>()
        .map_err(|error| StoreError::Corrupt(format!("the channels of server {id}: {error}")))?;
    Ok(ServerSettings {
        theme: row.get("theme")?,
        language: row.get("language")?,
        time_control: row.get("time_control")?,
        always_threads: row.stored("always_threads")?,
        keep_boards: row.stored("keep_boards")?,
        strangers: row.stored("strangers")?,
        channels,
    })
}

fn servers_where(condition: &str) -> Query {
    let columns = select_server("s");
    let text = format!("SELECT {columns} FROM servers s WHERE {condition}");
    sql!(AssertSqlSafe(text))
}

impl Session {
    async fn servers(&mut self, query: Query) -> Result<Vec<Server>> {
        let servers = self.list(query, |row| read_server(row.of("s"))).await?;
        Ok(servers.into_iter().flatten().collect())
    }

    pub async fn server(&mut self, guild: GuildId) -> Result<Option<Server>> {
        let query = servers_where("guild_id = $1").bind(guild);
        Ok(self.servers(query).await?.pop())
    }

    pub async fn server_by_id(&mut self, id: ServerId) -> Result<Option<Server>> {
        let query = servers_where("id = $1").bind(id);
        Ok(self.servers(query).await?.pop())
    }

    pub async fn servers_on(&mut self, shard: Shard) -> Result<Vec<Server>> {
        let query = servers_where("shard_key % $1 = $2")
            .bind(i64::from(shard.count))
            .bind(i64::from(shard.index));
        self.servers(query).await
    }

    /// The servers that removed the bot by `removed`, and those that never had it and were last
    /// seen by `seen`.
    pub async fn servers_to_purge(
        &mut self,
        removed: Timestamp,
        seen: Timestamp,
    ) -> Result<Vec<Server>> {
        let query =
            servers_where("had_bot = 1 AND removed_at <= $1 OR had_bot = 0 AND seen_at <= $2");
        self.servers(query.bind(removed).bind(seen)).await
    }

    /// Finds the server, or adds it with the default settings.
    pub async fn enroll_server(
        &mut self,
        guild: GuildId,
        has_bot: bool,
        now: Timestamp,
    ) -> Result<Server> {
        if let Some(server) = self.server(guild).await? {
            return Ok(server);
        }
        let query = sql!(
            "INSERT INTO servers
               (guild_id, shard_key, always_threads, channels, had_bot, seen_at)
             VALUES ($1, $2, 0, '', $3, $4)
             ON CONFLICT DO NOTHING",
            guild,
            ShardKey::of(Some(guild)),
            Stored(has_bot),
            now,
        );
        self.run(query).await?;
        self.server(guild)
            .await?
            .ok_or_else(|| StoreError::Corrupt("a server without a number".into()))
    }

    pub async fn save_server(&mut self, server: &Server) -> Result<()> {
        let settings = &server.settings;
        let channels: Vec<String> = settings.channels.iter().map(ToString::to_string).collect();
        let query = sql!(
            "UPDATE servers
             SET theme = $2, language = $3, time_control = $4, always_threads = $5,
                 keep_boards = $6, strangers = $7, channels = $8, had_bot = $9, seen_at = $10,
                 removed_at = $11, unavailable_since = $12
             WHERE id = $1",
            server.id,
            settings.theme,
            settings.language,
            settings.time_control,
            Stored(settings.always_threads),
            Stored(settings.keep_boards),
            Stored(settings.strangers),
            channels.join(" "),
            Stored(server.had_bot),
            server.seen_at,
            server.removed_at,
            server.unavailable_since,
        );
        self.run(query).await
    }
}
