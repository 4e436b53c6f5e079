//! Servers and channels: their settings, their coming and going, and clearing up after them.

use std::{collections::HashSet, time::Duration};

use super::{Host, Refusal, Result, pastes::PASTE_LIFETIME};
use crate::{
    model::{Challenge, ChannelId, GuildId, ServerSettings, Shard},
    rules::Termination,
    store::Lock,
};

/// A server's data is kept this long after it removes the bot, in case it was a mistake.
const PURGE_AFTER_DAYS: u64 = 30;

impl Host {
    pub async fn change_server(
        &self,
        guild: GuildId,
        change: impl FnOnce(&mut ServerSettings),
    ) -> Result<ServerSettings> {
        let mut tx = self.lobby().await?;
        let mut settings = tx.enroll_server(guild).await?.settings;
        change(&mut settings);
        if settings.channels.len() > ServerSettings::MAX_CHANNELS {
            return Err(Refusal::TooManyChannels.into());
        }
        let server = tx.save_server(guild, settings).await?;
        tx.commit().await?;
        Ok(server.settings)
    }

    pub async fn server_removed(&self, guild: GuildId) -> Result<()> {
        let mut tx = self.lobby().await?;
        if tx.server(guild).await?.is_some_and(|server| server.removed_at.is_none()) {
            tx.set_removed(guild, Some(self.now())).await?;
        }
        Ok(tx.commit().await?)
    }

    /// If the server had removed the bot, its games go on where they stood.
    pub async fn server_present(&self, guild: GuildId) -> Result<()> {
        if self.store.read().await?.server(guild).await?.is_none_or(|server| server.removed_at.is_none()) {
            return Ok(());
        }
        let mut tx = self.lobby().await?;
        if let Some(server) = tx.server(guild).await?
            && let Some(removed_at) = server.removed_at
        {
            tx.extend_server(server.id, self.now().since(removed_at)).await?;
            tx.set_removed(guild, None).await?;
        }
        Ok(tx.commit().await?)
    }

    /// Learns who removed or re-added the bot while it was offline.
    pub async fn servers_listed(&self, shard: Shard, listed: &HashSet<GuildId>) -> Result<()> {
        self.catch_up(shard).await?;
        let known = self.store.read().await?.servers_on(shard).await?;
        for server in known {
            match (listed.contains(&server.guild), server.removed_at) {
                (true, Some(_)) => self.server_present(server.guild).await?,
                (false, None) => self.server_removed(server.guild).await?,
                _ => {}
            }
        }
        Ok(())
    }

    /// A match whose channel is gone is aborted, and nobody can be told.
    pub async fn channel_deleted(&self, channel: ChannelId) -> Result<()> {
        let Some(latest) = self.store.read().await?.latest_match(channel).await? else { return Ok(()) };
        let mut sitting = self.sit(latest.id).await?;
        if sitting.state.is_live() {
            sitting.end(None, Termination::Aborted).await?;
        }
        sitting.tx.delete_all_owed(latest.id).await?;
        sitting.commit().await.map(drop)
    }

    /// Deletes what has expired, and purges the servers whose time is up.
    pub async fn clear_up(&self) -> Result<()> {
        let mut tx = self.lobby().await?;
        tx.delete_challenges_before(self.now() - Challenge::LIFETIME).await?;
        tx.delete_pastes_before(self.now() - PASTE_LIFETIME).await?;
        let cutoff = self.now() - Duration::from_secs(PURGE_AFTER_DAYS * 86_400);
        while let Some(server) = tx.server_removed_before(cutoff).await? {
            if !tx.purge_some_matches(&server).await? {
                tx.lock(Lock::Ratings).await?;
                tx.purge_server(&server).await?;
                tracing::info!(server = %server.id, "purged a server that removed the bot");
            }
            tx.commit().await?;
            tx = self.lobby().await?;
        }
        Ok(tx.commit().await?)
    }
}
