//! A server's settings, and the news of servers and channels that a front end brings.

use std::collections::HashSet;

use super::{channels, membership};
use crate::{
    host::runtime::{Caller, Refusal, Result, Runtime},
    model::{GuildId, Place, ServerSettings, Shard, ShardKey},
    store::Lock,
};

pub struct Places<'a> {
    pub(in crate::host) runtime: &'a Runtime,
}

/// What a front end learns unasked.
#[derive(Clone, Debug)]
pub enum PlaceNews {
    /// All the servers of the shard that have the bot as a member.
    Members(Shard, HashSet<GuildId>),
    /// The server has added the bot, or its outage is over.
    Joined(GuildId),
    Removed(GuildId),
    /// Discord has announced an outage of the server.
    Unavailable(GuildId),
    ChannelDeleted(Place),
    ThreadLocked(Place),
}

impl Places<'_> {
    pub async fn change_settings(
        &self,
        caller: &Caller,
        change: impl FnOnce(&mut ServerSettings),
    ) -> Result<ServerSettings> {
        let guild = caller.check_manages_server()?;
        let mut tx = self.runtime.begin([Lock::Server(guild)]).await?;
        let mut server = self.runtime.enroll_server(&mut tx, guild).await?;
        change(&mut server.settings);
        if server.settings.channels.len() > ServerSettings::MAX_CHANNELS {
            return Err(Refusal::TooManyChannels.into());
        }
        tx.save_server(&server).await?;
        tx.commit().await?;
        Ok(server.settings)
    }

    /// Whether the bot is a member of a server on one of this process's shards.
    pub fn has_bot(&self, guild: GuildId) -> bool {
        self.runtime.is_member_of(guild)
    }

    /// Whether the interactions of a place come to this process.
    pub fn is_served_here(&self, key: ShardKey) -> bool {
        self.runtime.reach.shard_serving(key).is_some()
    }

    /// Notes what needs no database, and what the very next request may depend on. Call it in the
    /// order in which the news came, and then [`Self::store`].
    pub fn note(&self, news: &PlaceNews) {
        let mut joined = self.runtime.joined.lock();
        let mut unavailable = self.runtime.reach.unavailable.lock();
        match news {
            PlaceNews::Members(shard, members) => {
                joined.extend(members);
                // A new session is told afresh of each outage that still lasts.
                unavailable.retain(|&guild, _| !shard.serves(ShardKey::of(Some(guild))));
            }
            PlaceNews::Joined(guild) => {
                joined.insert(*guild);
                unavailable.remove(guild);
            }
            PlaceNews::Removed(guild) => {
                joined.remove(guild);
                unavailable.remove(guild);
            }
            PlaceNews::Unavailable(guild) => {
                unavailable.entry(*guild).or_insert(self.runtime.now());
            }
            PlaceNews::ChannelDeleted(_) | PlaceNews::ThreadLocked(_) => {}
        }
    }

    pub async fn hear(&self, news: &PlaceNews) -> Result<()> {
        self.note(news);
        self.store(news).await
    }

    /// Acts on news that has been noted.
    pub async fn store(&self, news: &PlaceNews) -> Result<()> {
        let runtime = self.runtime;
        match news {
            PlaceNews::Members(shard, members) => {
                membership::compare_members(runtime, *shard, members).await
            }
            PlaceNews::Joined(guild) => membership::note_joined(runtime, *guild).await,
            PlaceNews::Removed(guild) => membership::note_removed(runtime, *guild).await,
            PlaceNews::Unavailable(guild) => membership::note_unavailable(runtime, *guild).await,
            PlaceNews::ThreadLocked(place) => channels::note_locked(runtime, *place).await,
            PlaceNews::ChannelDeleted(place) => channels::note_deleted(runtime, *place).await,
        }
    }
}
