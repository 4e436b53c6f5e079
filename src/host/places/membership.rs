//! Stores whether each server still has the bot, and pauses its games while it does not.

use std::{collections::HashSet, time::Duration};

use crate::{
    host::{
        matches::{act_within, catch_up, unless_moot},
        runtime::{Result, Runtime},
    },
    model::{Action, GuildId, Server, Shard, Timestamp},
    store::Lock,
};

/// A server in use has the time of its last use stored this often.
const SIGHTING_INTERVAL: Duration = Duration::from_hours(24);

/// Notes that an interaction came from the server. Returns the server, if that changed it.
pub async fn note_seen(
    runtime: &Runtime,
    server: &Server,
    at: Timestamp,
) -> Result<Option<Server>> {
    let is_news = match server.removed_at {
        Some(removed_at) => at > removed_at,
        None => at.since(server.seen_at) >= SIGHTING_INTERVAL,
    };
    if !is_news {
        return Ok(None);
    }
    mark_present(runtime, server.guild).await
}

pub async fn note_joined(runtime: &Runtime, guild: GuildId) -> Result<()> {
    let known = runtime.read().await?.server(guild).await?;
    if known.is_some_and(|server| !is_stored_as_member(&server)) {
        mark_present(runtime, guild).await?;
    }
    Ok(())
}

pub async fn note_removed(runtime: &Runtime, guild: GuildId) -> Result<()> {
    let mut tx = runtime.begin([Lock::Server(guild)]).await?;
    if let Some(mut server) = tx.server(guild).await?
        && server.removed_at.is_none()
    {
        server.had_bot = true;
        server.removed_at = Some(runtime.now());
        tx.save_server(&server).await?;
    }
    Ok(tx.commit().await?)
}

/// Learns which servers added or removed the bot while it was offline.
pub async fn compare_members(
    runtime: &Runtime,
    shard: Shard,
    members: &HashSet<GuildId>,
) -> Result<()> {
    catch_up(runtime, shard).await?;
    let known = runtime.read().await?.servers_on(shard).await?;
    for server in known {
        let is_member = members.contains(&server.guild);
        let was_member = is_stored_as_member(&server);
        if is_member && !was_member {
            mark_present(runtime, server.guild).await?;
        } else if was_member && !is_member {
            runtime.joined.lock().remove(&server.guild);
            note_removed(runtime, server.guild).await?;
        }
    }
    Ok(())
}

fn is_stored_as_member(server: &Server) -> bool {
    server.had_bot && server.removed_at.is_none()
}

/// Stores that the server uses the bot. If it had removed the bot, its games go on where they stood.
async fn mark_present(runtime: &Runtime, guild: GuildId) -> Result<Option<Server>> {
    let mut tx = runtime.begin([Lock::Server(guild)]).await?;
    let Some(mut server) = tx.server(guild).await? else {
        return Ok(None);
    };
    let now = runtime.now();
    if let Some(removed_at) = server.removed_at.take() {
        // The server may have come back with the commands alone.
        server.had_bot = false;
        for state in tx.matches_waiting_on(server.id).await? {
            let action = Action::GiveBack {
                version: state.version,
                from: removed_at,
                to: now,
            };
            unless_moot(act_within(runtime, &mut tx, &state, &action).await)?;
        }
    }
    if runtime.is_member_of(guild) {
        server.had_bot = true;
    }
    server.seen_at = now;
    tx.save_server(&server).await?;
    tx.commit().await?;
    Ok(Some(server))
}
