//! Deletes pasted games and analysis boards whose time is up.

use super::{explorer::EXPLORATION_LIFETIME, pastes::PASTE_LIFETIME};
use crate::host::runtime::{Result, Shared};

pub async fn expire(shared: &Shared) -> Result<()> {
    let mut tx = shared.write().await?;
    let now = shared.now();
    tx.delete_pastes_before(now - PASTE_LIFETIME).await?;
    tx.delete_explorations_before(now - EXPLORATION_LIFETIME).await?;
    Ok(tx.commit().await?)
}
