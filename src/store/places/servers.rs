use sqlx::AssertSqlSafe;

use crate::{
    model::{GuildId, Server, ServerId, ServerSettings, Shard, ShardKey, Timestamp},
    store::{
        Result, Session, StoreError,
        db::{Query, Row, Stored, select},
    },
};

pub fn select_server(table: &str) -> String {
    let settings = [
        "theme",
        "language",
        "time_control",
        "always_threads",
        "keep_boards",
        "strangers",
        "channels",
    ];
    format!(
        "{}, {}",
        select(
            table,
            &["id", "guild_id", "had_bot", "seen_at", "removed_at"]
        ),
        select(table, &settings)
    )
}

/// Gives none where an outer join found none.
pub fn read_server(row: Row) -> Result<Option<Server>> {
    let Some(id) = row.get("id")? else {
        return Ok(None);
    };
    let channels: Result<_, _> = row
        .get::<String>("channels")?
        .split_whitespace()
        .map(str::parse)
        .collect();
    let settings = ServerSettings {
        theme: row.get("theme")?,
        language: row.get("language")?,
        time_control: row.get("time_control")?,
        always_threads: row.stored("always_threads")?,
        keep_boards: row.stored("keep_boards")?,
        strangers: row.stored("strangers")?,
        channels: channels.map_err(|error| {
            StoreError::Corrupt(format!("the channels of server {id}: {error}"))
        })?,
    };
    let (had_bot, seen_at, removed_at) = (
        row.stored("had_bot")?,
        row.get("seen_at")?,
        row.get("removed_at")?,
    );
    Ok(Some(Server {
        id,
        guild: row.get("guild_id")?,
        settings,
        had_bot,
        seen_at,
        removed_at,
    }))
}

fn servers_where(condition: &str) -> Query {
    sql!(AssertSqlSafe(format!(
        "SELECT {} FROM servers s WHERE {condition}",
        select_server("s")
    )))
}

impl Session {
    async fn servers(&mut self, query: Query) -> Result<Vec<Server>> {
        Ok(self
            .list(query, |row| read_server(row.of("s")))
            .await?
            .into_iter()
            .flatten()
            .collect())
    }

    pub async fn server(&mut self, guild: GuildId) -> Result<Option<Server>> {
        Ok(self
            .servers(servers_where("guild_id = $1").bind(guild))
            .await?
            .pop())
    }

    pub async fn server_by_id(&mut self, id: ServerId) -> Result<Option<Server>> {
        Ok(self.servers(servers_where("id = $1").bind(id)).await?.pop())
    }

    pub async fn servers_on(&mut self, shard: Shard) -> Result<Vec<Server>> {
        self.servers(
            servers_where("shard_key % $1 = $2")
                .bind(i64::from(shard.count))
                .bind(i64::from(shard.index)),
        )
        .await
    }

    /// Those that removed the bot before `removed`, and those that never had it and were last seen before `seen`.
    pub async fn servers_to_purge(
        &mut self,
        removed: Timestamp,
        seen: Timestamp,
    ) -> Result<Vec<Server>> {
        let query =
            servers_where("had_bot = 1 AND removed_at <= $1 OR had_bot = 0 AND seen_at <= $2");
        self.servers(query.bind(removed).bind(seen)).await
    }

    /// The server, which is added with the default settings if it is new.
    pub async fn enroll_server(
        &mut self,
        guild: GuildId,
        has_bot: bool,
        now: Timestamp,
    ) -> Result<Server> {
        if let Some(server) = self.server(guild).await? {
            return Ok(server);
        }
        let text =
            "INSERT INTO servers (guild_id, shard_key, always_threads, channels, had_bot, seen_at)
                    VALUES ($1, $2, 0, '', $3, $4) ON CONFLICT DO NOTHING";
        self.run(sql!(
            text,
            guild,
            ShardKey::of(Some(guild)),
            Stored(has_bot),
            now
        ))
        .await?;
        self.server(guild)
            .await?
            .ok_or_else(|| StoreError::Corrupt("a server without a number".into()))
    }

    pub async fn save_server(&mut self, server: &Server) -> Result<()> {
        let settings = &server.settings;
        let query = sql!(
            "UPDATE servers SET theme = $2, language = $3, time_control = $4, always_threads = $5, keep_boards = $6,
                    strangers = $7, channels = $8, had_bot = $9, seen_at = $10, removed_at = $11
             WHERE id = $1",
            server.id,
            settings.theme,
            settings.language,
            settings.time_control,
            Stored(settings.always_threads),
            Stored(settings.keep_boards),
            Stored(settings.strangers),
            settings.channels.iter().map(ToString::to_string).collect::<Vec<_>>().join(" "),
            Stored(server.had_bot),
            server.seen_at,
            server.removed_at,
        );
        self.run(query).await.map(drop)
    }
}
