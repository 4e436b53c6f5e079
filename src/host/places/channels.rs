//! What follows when a channel or a thread is deleted, or a thread is locked.

use crate::{
    host::{
        matches::{act_within, unless_moot},
        runtime::{Result, Runtime, hand_over},
        tournaments,
    },
    model::{Action, ChannelId, GuildId, Match, Place, Server},
    store::{Lock, Session},
};

pub async fn note_deleted(runtime: &Runtime, place: Place) -> Result<()> {
    let channel = place.channel;
    let server = server_of(runtime, place).await?;

    let mut tx = runtime.write().await?;
    tx.delete_seeks_in(channel).await?;
    tx.forget_event_thread(channel).await?;
    if let Some(server) = &server {
        tx.stop_news(server.id, channel).await?;
    }
    tx.commit().await?;

    if let Some(server) = &server {
        tournaments::lose_channel(runtime, server.id, channel).await?;
    }
    vacate(runtime, server.as_ref(), channel, true).await?;
    // Discord does not tell of the threads that go with their channel.
    let threads = runtime.read().await?.threads_in_use(channel).await?;
    for thread in threads {
        vacate(runtime, server.as_ref(), thread, false).await?;
    }
    if let Some(server) = &server
        && server.settings.channels.contains(&channel)
    {
        disallow_channel(runtime, server.guild, channel).await?;
    }
    Ok(())
}

/// Nothing can be pressed or typed in a locked thread, so it can hold no game.
pub async fn note_locked(runtime: &Runtime, place: Place) -> Result<()> {
    let server = server_of(runtime, place).await?;
    let mut tx = runtime.write().await?;
    tx.delete_seeks_in(place.channel).await?;
    tx.forget_event_thread(place.channel).await?;
    tx.commit().await?;
    vacate(runtime, server.as_ref(), place.channel, true).await
}

/// A server that removes the bot must not keep a stranger waiting for its return, or else a player
/// who runs it could stop their own clock for a month.
pub(super) async fn evict_guest_matches(runtime: &Runtime, guild: GuildId) -> Result<()> {
    let Some(server) = runtime.read().await?.server(guild).await? else {
        return Ok(());
    };
    let guests = runtime.read().await?.guest_matches_on(server.id).await?;
    for (id, channel) in guests {
        let found = runtime.read().await?.find_match(id).await?;
        if let Some(state) = found {
            move_match_out(runtime, &state, Some(&server), channel, None).await?;
        }
    }
    Ok(())
}

async fn server_of(runtime: &Runtime, place: Place) -> Result<Option<Server>> {
    match place.guild {
        Some(guild) => Ok(runtime.read().await?.server(guild).await?),
        None => Ok(None),
    }
}

/// Each match goes on in the channel above, if there still is one and it is free, or else wherever its
/// players next ask for it.
async fn vacate(
    runtime: &Runtime,
    server: Option<&Server>,
    channel: ChannelId,
    has_parent: bool,
) -> Result<()> {
    let mut db = runtime.read().await?;
    let mut matches = Vec::new();
    for id in db.matches_that_need(channel).await? {
        matches.extend(db.find_match(id).await?);
    }
    drop(db);

    for state in matches {
        let parent = match state.shown_in(channel) {
            Some(showing) if has_parent => showing.venue.parent(),
            _ => None,
        };
        move_match_out(runtime, &state, server, channel, parent).await?;
    }
    Ok(())
}

async fn move_match_out(
    runtime: &Runtime,
    state: &Match,
    server: Option<&Server>,
    channel: ChannelId,
    parent: Option<ChannelId>,
) -> Result<()> {
    let mut tx = runtime.begin(parent.map(Lock::Channel)).await?;
    let to_parent = match parent {
        Some(parent) => can_take_a_match(&mut tx, server, parent).await?,
        None => false,
    };
    let action = Action::LosePlace { channel, to_parent };
    let moved = unless_moot(act_within(runtime, &mut tx, state, &action).await)?;
    tx.commit().await?;
    if let Some(acted) = moved {
        hand_over(runtime, acted.deliveries).await?;
    }
    Ok(())
}

async fn can_take_a_match(
    tx: &mut Session,
    server: Option<&Server>,
    channel: ChannelId,
) -> Result<bool> {
    let is_allowed = server.is_none_or(|server| server.settings.allows(channel, None));
    Ok(is_allowed && !tx.is_occupied(channel).await?)
}

async fn disallow_channel(runtime: &Runtime, guild: GuildId, channel: ChannelId) -> Result<()> {
    let mut tx = runtime.begin([Lock::Server(guild)]).await?;
    if let Some(mut server) = tx.server(guild).await? {
        server
            .settings
            .channels
            .retain(|&allowed| allowed != channel);
        tx.save_server(&server).await?;
    }
    Ok(tx.commit().await?)
}
