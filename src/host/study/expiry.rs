//! Deletes pasted games and analysis boards whose time is up.

use super::{explorer::EXPLORATION_LIFETIME, pastes::PASTE_LIFETIME};
use crate::host::runtime::{Result, Runtime};

pub async fn expire(runtime: &Runtime) -> Result<()> {
    let mut tx = runtime.write().await?;
    let now = runtime.now();
    tx.delete_pastes_before(now - PASTE_LIFETIME).await?;
    tx.delete_explorations_before(now - EXPLORATION_LIFETIME)
        .await?;
    Ok(tx.commit().await?)
}
