//! Has each feature delete what it keeps only for a time, and then clears the database's files.

use super::{old_boards, outbox};
use crate::host::{
    lobby, moderation, people, places,
    runtime::{Result, Runtime},
    study,
};

pub struct Expiry<'a> {
    pub(in crate::host) runtime: &'a Runtime,
}

impl Expiry<'_> {
    pub async fn delete_expired(&self) -> Result<()> {
        lobby::expire(self.runtime).await?;
        study::expire(self.runtime).await?;
        people::expire(self.runtime).await?;
        moderation::expire(self.runtime).await?;
        outbox::expire(self.runtime).await?;
        old_boards::expire(self.runtime).await?;
        places::expire(self.runtime).await?;
        Ok(self.runtime.store.clear_leftovers().await?)
    }
}
