use super::{Result, Session, StoreError, session::Row};
use crate::model::{GuildId, Server, ServerSettings, Shard, Timestamp};

/// Gives none where an outer join found none.
pub(super) fn read_server(row: &mut Row) -> Result<Option<Server>> {
    let Some(id) = row.take()? else {
        row.skip(7);
        return Ok(None);
    };
    let guild = row.take()?;
    let settings = ServerSettings {
        theme: row.take()?,
        language: row.take()?,
        time_control: row.take()?,
        always_threads: row.switch()?,
        channels: row
            .take::<String>()?
            .split_whitespace()
            .map(str::parse)
            .collect::<Result<_, _>>()
            .map_err(|error| StoreError::Corrupt(format!("the channels of server {id}: {error}")))?,
    };
    Ok(Some(Server { id, guild, settings, removed_at: row.take()? }))
}

impl Session {
    pub async fn server(&mut self, guild: GuildId) -> Result<Option<Server>> {
        let query = sql!(concat!("SELECT ", server_columns!(), " FROM servers s WHERE guild_id = $1"), guild);
        Ok(self.optional(query, read_server).await?.flatten())
    }

    pub async fn servers_on(&mut self, shard: Shard) -> Result<Vec<Server>> {
        let query = sql!(
            concat!("SELECT ", server_columns!(), " FROM servers s WHERE shard_key % $1 = $2"),
            i64::from(shard.count),
            i64::from(shard.index),
        );
        Ok(self.list(query, read_server).await?.into_iter().flatten().collect())
    }

    pub async fn server_removed_before(&mut self, cutoff: Timestamp) -> Result<Option<Server>> {
        let query =
            sql!(concat!("SELECT ", server_columns!(), " FROM servers s WHERE removed_at <= $1 LIMIT 1"), cutoff);
        Ok(self.optional(query, read_server).await?.flatten())
    }

    /// The server, which is added with the default settings if it is new.
    pub async fn enroll_server(&mut self, guild: GuildId) -> Result<Server> {
        match self.server(guild).await? {
            Some(server) => Ok(server),
            None => self.save_server(guild, ServerSettings::default()).await,
        }
    }

    pub async fn save_server(&mut self, guild: GuildId, settings: ServerSettings) -> Result<Server> {
        let query = sql!(
            "INSERT INTO servers (guild_id, shard_key, theme, language, time_control, always_threads, channels)
             VALUES ($1, $2, $3, $4, $5, $6, $7)
             ON CONFLICT (guild_id) DO UPDATE
             SET theme = $3, language = $4, time_control = $5, always_threads = $6, channels = $7
             RETURNING id, removed_at",
            guild,
            Shard::key(Some(guild)),
            settings.theme,
            settings.language,
            settings.time_control,
            i64::from(settings.always_threads),
            settings.channels.iter().map(ToString::to_string).collect::<Vec<_>>().join(" "),
        );
        self.one(query, |row| Ok(Server { id: row.take()?, guild, settings, removed_at: row.take()? })).await
    }

    pub async fn set_removed(&mut self, guild: GuildId, removed_at: Option<Timestamp>) -> Result<()> {
        self.run(sql!("UPDATE servers SET removed_at = $2 WHERE guild_id = $1", guild, removed_at)).await.map(drop)
    }

    /// Deletes a batch of the server's matches, so that no transaction is long. Returns whether any was left.
    pub async fn purge_some_matches(&mut self, server: &Server) -> Result<bool> {
        let query =
            sql!("DELETE FROM matches WHERE id IN (SELECT id FROM matches WHERE server_id = $1 LIMIT 200)", server.id);
        Ok(self.run(query).await? > 0)
    }

    /// Its challenges go with it. The ledger and the global ratings stay.
    pub async fn purge_server(&mut self, server: &Server) -> Result<()> {
        self.run(sql!("DELETE FROM pastes WHERE guild_id = $1", server.guild)).await?;
        for statement in [
            "DELETE FROM ratings WHERE pool = $1",
            "DELETE FROM standing_bands WHERE pool = $1",
            "DELETE FROM servers WHERE id = $1",
        ] {
            self.run(sql!(statement, server.id)).await?;
        }
        Ok(())
    }
}
