//! Servers and channels: their settings, their coming and going, and clearing up after them.

use std::{collections::HashSet, time::Duration};

use crate::{
    host::{
        Caller, Refusal, Result,
        matches::{Clocks, act_within, unless_moot},
        runtime::Shared,
        study::{EXPLORATION_LIFETIME, PASTE_LIFETIME},
        tournaments::Tournaments,
        worker::Outbox,
    },
    model::{
        ABANDONMENT_MEMORY, Action, Challenge, ChannelId, GuildId, Month, Place, Ruling, Server,
        ServerSettings, Shard, Timestamp,
    },
    store::{Lock, Session},
};

const DAY: Duration = Duration::from_hours(24);
/// A server's data is kept this long after it removes the bot, in case it was a mistake.
const KEPT_AFTER_REMOVAL: Duration = DAY.saturating_mul(30);
/// One that has only the commands never says that it removed them.
const KEPT_WHILE_SILENT: Duration = DAY.saturating_mul(365);
/// For a message that waits for an interaction.
const MESSAGE_LIFETIME: Duration = DAY.saturating_mul(30);

pub struct Places<'a>(pub(in crate::host) &'a Shared);

/// What a front end learns unasked.
#[derive(Clone, Debug)]
pub enum PlaceNews {
    /// All the servers of the shard that have the bot as a member.
    Members(Shard, HashSet<GuildId>),
    Joined(GuildId),
    Removed(GuildId),
    ChannelDeleted(Place),
}

impl Places<'_> {
    pub async fn change_settings(
        &self,
        caller: &Caller,
        change: impl FnOnce(&mut ServerSettings),
    ) -> Result<ServerSettings> {
        let guild = caller.place.guild.ok_or(Refusal::NeedsServer)?;
        if !caller.rights.manages_server {
            return Err(Refusal::ManagersOnly.into());
        }
        let mut tx = self.0.begin([Lock::Server(guild)]).await?;
        let mut server = self
            .0
            .enroll_server(&mut tx, Some(guild))
            .await?
            .ok_or(Refusal::NeedsServer)?;
        change(&mut server.settings);
        if server.settings.channels.len() > ServerSettings::MAX_CHANNELS {
            return Err(Refusal::TooManyChannels.into());
        }
        tx.save_server(&server).await?;
        tx.commit().await?;
        Ok(server.settings)
    }

    /// The part of [`Self::hear`] that needs no database, and that the very next request may depend on.
    pub fn note_membership(&self, news: &PlaceNews) {
        let mut joined = self.0.joined.lock();
        match news {
            PlaceNews::Members(_, members) => joined.extend(members),
            PlaceNews::Joined(guild) => joined.extend([guild]),
            PlaceNews::Removed(guild) => drop(joined.remove(guild)),
            PlaceNews::ChannelDeleted(_) => {}
        }
    }

    pub async fn hear(&self, news: &PlaceNews) -> Result<()> {
        self.note_membership(news);
        match *news {
            PlaceNews::Members(shard, ref members) => self.members_listed(shard, members).await,
            PlaceNews::Joined(guild) => {
                let known = self.0.store.read().await?.server(guild).await?;
                match known.filter(|server| !server.had_bot || server.removed_at.is_some()) {
                    Some(_) => self.present(guild).await.map(drop),
                    None => Ok(()),
                }
            }
            PlaceNews::Removed(guild) => self.removed(guild).await,
            PlaceNews::ChannelDeleted(place) => self.channel_deleted(place).await,
        }
    }

    /// An interaction came from the server. Returns it, if that changed anything.
    pub(in crate::host) async fn seen(
        &self,
        server: &Server,
        at: Timestamp,
    ) -> Result<Option<Server>> {
        let is_news = server
            .removed_at
            .map_or(at.since(server.seen_at) >= DAY, |removed_at| {
                at > removed_at
            });
        if is_news {
            self.present(server.guild).await
        } else {
            Ok(None)
        }
    }

    /// If the server had removed the bot, its games go on where they stood.
    async fn present(&self, guild: GuildId) -> Result<Option<Server>> {
        let mut tx = self.0.begin([Lock::Server(guild)]).await?;
        let (Some(mut server), now) = (tx.server(guild).await?, self.0.now()) else {
            return Ok(None);
        };
        let is_member = self.0.joined.lock().contains(&guild);
        if let Some(from) = server.removed_at.take() {
            // It may have come back with the commands alone.
            server.had_bot = false;
            for state in tx.matches_waiting_on(server.id).await? {
                let action = Action::GiveBack {
                    version: state.version,
                    from,
                    to: now,
                };
                unless_moot(act_within(self.0, &mut tx, &state, &action).await)?;
            }
        }
        (server.had_bot, server.seen_at) = (server.had_bot || is_member, now);
        tx.save_server(&server).await?;
        tx.commit().await?;
        Ok(Some(server))
    }

    async fn removed(&self, guild: GuildId) -> Result<()> {
        let mut tx = self.0.begin([Lock::Server(guild)]).await?;
        if let Some(server) = tx
            .server(guild)
            .await?
            .filter(|server| server.removed_at.is_none())
        {
            tx.save_server(&Server {
                had_bot: true,
                removed_at: Some(self.0.now()),
                ..server
            })
            .await?;
        }
        Ok(tx.commit().await?)
    }

    /// Learns who removed or added the bot while it was offline.
    async fn members_listed(&self, shard: Shard, members: &HashSet<GuildId>) -> Result<()> {
        Clocks(self.0).catch_up(shard).await?;
        let known = self.0.store.read().await?.servers_on(shard).await?;
        for server in known {
            match (
                members.contains(&server.guild),
                server.had_bot && server.removed_at.is_none(),
            ) {
                (true, false) => drop(self.present(server.guild).await?),
                (false, true) => {
                    self.note_membership(&PlaceNews::Removed(server.guild));
                    self.removed(server.guild).await?;
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// Its game goes on in the channel above it, if that is free, or else wherever its players next ask for it.
    async fn channel_deleted(&self, Place { guild, channel }: Place) -> Result<()> {
        let mut db = self.0.store.read().await?;
        let server = match guild {
            Some(guild) => db.server(guild).await?,
            None => None,
        };
        let mut matches = Vec::new();
        for id in db.matches_that_need(channel).await? {
            matches.extend(db.find_match(id).await?);
        }
        drop(db);
        let mut tx = self.0.store.write().await?;
        tx.delete_seeks_in(channel).await?;
        if let Some(server) = &server {
            tx.stop_news(server.id, channel).await?;
        }
        tx.commit().await?;
        if let Some(server) = &server {
            Tournaments(self.0)
                .channel_deleted(server.id, channel)
                .await?;
        }
        for state in matches {
            let parent = state
                .shown_in(channel)
                .and_then(|showing| showing.venue.parent());
            let mut tx = self.0.begin(parent.map(Lock::Channel)).await?;
            let to_parent = can_take_over(&mut tx, server.as_ref(), parent).await?;
            let moved = unless_moot(
                act_within(
                    self.0,
                    &mut tx,
                    &state,
                    &Action::LosePlace { channel, to_parent },
                )
                .await,
            )?;
            tx.commit().await?;
            Outbox(self.0)
                .hand_over(moved.map(|acted| acted.deliveries).unwrap_or_default())
                .await?;
        }
        if let Some(guild) = server
            .filter(|server| server.settings.channels.contains(&channel))
            .map(|server| server.guild)
        {
            let mut tx = self.0.begin([Lock::Server(guild)]).await?;
            if let Some(mut server) = tx.server(guild).await? {
                server
                    .settings
                    .channels
                    .retain(|&allowed| allowed != channel);
                tx.save_server(&server).await?;
            }
            tx.commit().await?;
        }
        Ok(())
    }

    /// Deletes what has expired, and purges the servers whose time is up.
    pub async fn clear_up(&self) -> Result<()> {
        let (mut tx, now) = (self.0.store.write().await?, self.0.now());
        tx.lock_ratings().await?;
        tx.delete_seasons_before(Month::of(now).previous()).await?;
        tx.commit().await?;
        let mut tx = self.0.store.write().await?;
        tx.delete_challenges_before(now - Challenge::LIFETIME)
            .await?;
        tx.delete_pastes_before(now - PASTE_LIFETIME).await?;
        tx.delete_explorations_before(now - EXPLORATION_LIFETIME)
            .await?;
        tx.delete_seeks_before(now).await?;
        tx.delete_abandonments_before(now - ABANDONMENT_MEMORY)
            .await?;
        tx.delete_traces_before(now).await?;
        tx.delete_pending_rulings_before(now - Ruling::PATIENCE)
            .await?;
        tx.delete_messages_before(now - MESSAGE_LIFETIME).await?;
        let expired = tx
            .servers_to_purge(now - KEPT_AFTER_REMOVAL, now - KEPT_WHILE_SILENT)
            .await?;
        tx.commit().await?;
        for server in expired {
            while self.purge_a_part(&server).await? {}
        }
        Ok(())
    }

    /// Returns whether there is more to do, which there is not if the server has come back.
    async fn purge_a_part(&self, server: &Server) -> Result<bool> {
        let mut tx = self.0.begin([Lock::Server(server.guild)]).await?;
        if tx.server(server.guild).await?.as_ref() != Some(server) {
            return Ok(false);
        }
        let has_more = tx.purge_some_matches(server).await?;
        if !has_more {
            tx.purge_server(server).await?;
            tracing::info!(server = %server.id, "purged a server that no longer uses the bot");
        }
        tx.commit().await?;
        Ok(has_more)
    }
}

async fn can_take_over(
    tx: &mut Session,
    server: Option<&Server>,
    parent: Option<ChannelId>,
) -> Result<bool> {
    let Some(parent) = parent else {
        return Ok(false);
    };
    let is_allowed = server.is_none_or(|server| server.settings.allows(parent, None));
    Ok(is_allowed && !tx.is_occupied(parent).await?)
}
