//! Deletes pasted games and analysis boards whose time is up, and past days' solvers.

use super::{explorer::EXPLORATION_LIFETIME, pastes::PASTE_LIFETIME};
use crate::host::runtime::{Result, Runtime};

pub async fn expire(runtime: &Runtime) -> Result<()> {
    let store = &runtime.store;
    let now = runtime.now();
    store.delete_solvers_before(now.days()).await?;
    store.delete_pastes_before(now - PASTE_LIFETIME).await?;
    Ok(store
        .delete_explorations_before(now - EXPLORATION_LIFETIME)
        .await?)
}
