//! Remembers where each learner left off.

use crate::{
    host::runtime::{Caller, Result, Runtime},
    store::Lock,
};

pub struct Lessons<'a> {
    pub(in crate::host) runtime: &'a Runtime,
}

impl Lessons<'_> {
    /// The index of the lesson at which the caller resumes.
    pub async fn bookmark(&self, caller: &Caller) -> Result<usize> {
        let Some(player) = &caller.player else {
            return Ok(0);
        };
        let stored = self.runtime.read().await?.lesson(player.id).await?;
        Ok(stored.and_then(|index| index.try_into().ok()).unwrap_or(0))
    }

    pub async fn move_bookmark(&self, caller: &Caller, index: usize) -> Result<()> {
        // A look at the first lesson must neither store a newcomer nor lose a learner's place.
        if index == 0 {
            return Ok(());
        }
        let mut tx = self.runtime.begin([Lock::Person(caller.user())]).await?;
        let player = tx.enroll(&caller.identity, caller.server_id()).await?;
        tx.set_lesson(player.id, index as i64).await?;
        Ok(tx.commit().await?)
    }
}
