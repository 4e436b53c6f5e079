//! A server's settings, and the news of servers and channels that a front end brings.

use std::collections::HashSet;

use super::{channels, membership};
use crate::{
    host::runtime::{Caller, Refusal, Result, Shared},
    model::{GuildId, Place, ServerSettings, Shard},
    store::Lock,
};

pub struct Places<'a> {
    pub(in crate::host) shared: &'a Shared,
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
        let mut tx = self.shared.begin([Lock::Server(guild)]).await?;
        let mut server = self.shared.enroll_server(&mut tx, guild).await?;
        change(&mut server.settings);
        if server.settings.channels.len() > ServerSettings::MAX_CHANNELS {
            return Err(Refusal::TooManyChannels.into());
        }
        tx.save_server(&server).await?;
        tx.commit().await?;
        Ok(server.settings)
    }

    /// The part of [`Self::hear`] that needs no database, and that the very next request may depend
    /// on.
    pub fn note_membership(&self, news: &PlaceNews) {
        let mut joined = self.shared.joined.lock();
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
        let shared = self.shared;
        match news {
            PlaceNews::Members(shard, members) => {
                membership::compare_members(shared, *shard, members).await
            }
            PlaceNews::Joined(guild) => membership::note_joined(shared, *guild).await,
            PlaceNews::Removed(guild) => membership::note_removed(shared, *guild).await,
            PlaceNews::ChannelDeleted(place) => channels::note_deleted(shared, *place).await,
        }
    }
}
