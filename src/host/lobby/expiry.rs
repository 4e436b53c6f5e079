//! Deletes challenges, seeks and abandonments whose time is up.

use crate::{
    host::runtime::{Result, Runtime},
    model::{ABANDONMENT_MEMORY, Challenge},
};

pub async fn expire(runtime: &Runtime) -> Result<()> {
    let mut tx = runtime.write().await?;
    let now = runtime.now();
    tx.delete_challenges_before(now - Challenge::LIFETIME)
        .await?;
    tx.delete_seeks_before(now).await?;
    tx.delete_abandonments_before(now - ABANDONMENT_MEMORY)
        .await?;
    Ok(tx.commit().await?)
}
