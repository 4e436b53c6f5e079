//! Stores whether each server is within the bot's reach. Its clocks stand still while it is not.

use std::{collections::HashSet, time::Duration};

use super::channels::evict_guest_matches;
use crate::{
    host::{
        matches::catch_up,
        runtime::{Result, Runtime},
    },
    model::{GuildId, Server, Shard, Timestamp},
    store::{Lock, OutageScope},
};

/// A server in use has the time of its last use stored this often.
const SIGHTING_INTERVAL: Duration = Duration::from_hours(24);

/// Notes that an interaction came from the server. Returns the server, if that changed it.
pub async fn note_seen(
    runtime: &Runtime,
    server: &Server,
    at: Timestamp,
) -> Result<Option<Server>> {
    // Whatever Discord said of the server before, it can be heard again.
    runtime.reach.note_available(server.guild, at);

    let is_news = match server.away_since() {
        Some(away_since) => at > away_since,
        None => at.since(server.seen_at) >= SIGHTING_INTERVAL,
    };
    if !is_news {
        return Ok(None);
    }
    mark_present(runtime, server.guild).await
}

pub async fn note_joined(runtime: &Runtime, guild: GuildId) -> Result<()> {
    let known = runtime.read().await?.server(guild).await?;
    if known.is_some_and(|server| !is_stored_as_present(&server)) {
        mark_present(runtime, guild).await?;
    }
    Ok(())
}

/// Stores the server's outage, unless that is over already.
pub async fn note_unavailable(runtime: &Runtime, guild: GuildId) -> Result<()> {
    let mut tx = runtime.begin([Lock::Server(guild)]).await?;
    let since = runtime.reach.unavailable.lock().get(&guild).copied();
    if let Some(mut server) = tx.server(guild).await?
        && server.unavailable_since.is_none()
        && since.is_some()
    {
        server.unavailable_since = since;
        tx.save_server(&server).await?;
    }
    Ok(tx.commit().await?)
}

pub async fn note_removed(runtime: &Runtime, guild: GuildId) -> Result<()> {
    // This comes first, so that a crash leaves the whole removal to be noticed again.
    evict_guest_matches(runtime, guild).await?;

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
        let was_member = server.had_bot && server.removed_at.is_none();
        if is_member && !is_stored_as_present(&server) {
            mark_present(runtime, server.guild).await?;
        } else if was_member && !is_member {
            runtime.joined.lock().remove(&server.guild);
            note_removed(runtime, server.guild).await?;
        }
    }
    Ok(())
}

fn is_stored_as_present(server: &Server) -> bool {
    server.had_bot && server.away_since().is_none()
}

/// Stores that the server uses the bot. If it was away, its games go on where they stood.
async fn mark_present(runtime: &Runtime, guild: GuildId) -> Result<Option<Server>> {
    let mut tx = runtime.begin([Lock::Server(guild)]).await?;
    let Some(mut server) = tx.server(guild).await? else {
        return Ok(None);
    };
    let now = runtime.now();
    if let Some(since) = server.away_since() {
        tx.excuse_outage(OutageScope::Server(server.id), since, now)
            .await?;
    }
    // Discord may have announced another outage meanwhile.
    server.unavailable_since = runtime.reach.unavailable.lock().get(&guild).copied();
    if server.removed_at.take().is_some() {
        // The server may have come back with the commands alone.
        server.had_bot = false;
    }
    if runtime.is_member_of(guild) {
        server.had_bot = true;
    }
    server.seen_at = now;
    tx.save_server(&server).await?;
    tx.commit().await?;
    Ok(Some(server))
}
