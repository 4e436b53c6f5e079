//! A server's settings, and the news of servers and channels that a front end brings.

use std::collections::HashSet;

use super::{channels, membership};
use crate::{
    host::runtime::{Caller, Refusal, Result, Runtime},
    model::{GuildId, Place, ServerSettings, Shard},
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

    /// The part of [`Self::hear`] that needs no database, and that the very next request may depend
    /// on.
    pub fn note_membership(&self, news: &PlaceNews) {
        let mut joined = self.runtime.joined.lock();
        match news {
            PlaceNews::Members(_, members) => joined.extend(members),
            PlaceNews::Joined(guild) => {
                joined.insert(*guild);
            }
            PlaceNews::Removed(guild) => {
                joined.remove(guild);
            }
            PlaceNews::ChannelDeleted(_) => {}
        }
    }

    pub async fn hear(&self, news: &PlaceNews) -> Result<()> {
        self.note_membership(news);
        let runtime = self.runtime;
        match news {
            PlaceNews::Members(shard, members) => {
                membership::compare_members(runtime, *shard, members).await
            }
            PlaceNews::Joined(guild) => membership::note_joined(runtime, *guild).await,
            PlaceNews::Removed(guild) => membership::note_removed(runtime, *guild).await,
            PlaceNews::ChannelDeleted(place) => channels::note_deleted(runtime, *place).await,
        }
    }
}
