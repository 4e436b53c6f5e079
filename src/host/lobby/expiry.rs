//! Deletes challenges, seeks and abandonments whose time is up.

use super::seek_states::review;
use crate::{
    host::runtime::{Result, Runtime},
    model::{ABANDONMENT_MEMORY, Challenge},
};

pub async fn expire(runtime: &Runtime) -> Result<()> {
    let mut tx = runtime.write().await?;
    let now = runtime.now();
    tx.delete_challenges_before(now - Challenge::LIFETIME)
        .await?;
    tx.delete_abandonments_before(now - ABANDONMENT_MEMORY)
        .await?;
    tx.commit().await?;

    // A seek's own job closes it, but no jobs run on a server that removed the bot.
    let lapsed = runtime.read().await?.lapsed_seeks(now).await?;
    for seek in lapsed {
        review(runtime, &seek).await?;
    }
    Ok(())
}
