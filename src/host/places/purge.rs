//! Deletes the data of servers that no longer use the bot.

use std::time::Duration;

use tokio::time::Instant;

use crate::{
    host::runtime::{Result, Runtime},
    model::Server,
    store::Lock,
};

/// A server's data is kept this long after it removes the bot, in case that was a mistake.
const KEPT_AFTER_REMOVAL: Duration = Duration::from_hours(30 * 24);
/// Discord does not tell when a server that has only the commands removes them, so such a server is
/// purged after this long a silence.
const KEPT_WHILE_SILENT: Duration = Duration::from_hours(365 * 24);

pub async fn expire(runtime: &Runtime) -> Result<()> {
    let now = runtime.now();
    let mut db = runtime.read().await?;
    let expired = db
        .servers_to_purge(now - KEPT_AFTER_REMOVAL, now - KEPT_WHILE_SILENT)
        .await?;
    drop(db);
    for server in expired {
        purge(runtime, &server).await?;
    }
    Ok(runtime.store.delete_ratings_of_purged_servers().await?)
}

/// Works in small transactions, so that no turn waits long, and stops if the server comes back.
async fn purge(runtime: &Runtime, server: &Server) -> Result<()> {
    loop {
        let began = Instant::now();
        let mut tx = runtime.begin([Lock::Server(server.guild)]).await?;
        let has_changed = tx.server(server.guild).await?.as_ref() != Some(server);
        if has_changed {
            return Ok(());
        }
        let has_more = tx.purge_slice(server).await?;
        if !has_more {
            tx.purge_server(server).await?;
            tx.commit().await?;
            tracing::info!(server = %server.id, "purged a server that no longer uses the bot");
            return Ok(());
        }
        tx.commit_slice(began).await?;
    }
}
