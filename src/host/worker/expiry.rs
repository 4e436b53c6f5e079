//! Has each feature delete what it keeps only for a time.

use super::outbox;
use crate::host::{
    lobby, moderation, people, places, ratings,
    runtime::{Result, Shared},
    study,
};

pub struct Expiry<'a> {
    pub(in crate::host) shared: &'a Shared,
}

impl Expiry<'_> {
    pub async fn delete_expired(&self) -> Result<()> {
        ratings::expire(self.shared).await?;
        lobby::expire(self.shared).await?;
        study::expire(self.shared).await?;
        people::expire(self.shared).await?;
        moderation::expire(self.shared).await?;
        outbox::expire(self.shared).await?;
        places::expire(self.shared).await
    }
}
