//! Pasted games, which are kept for a while so that buttons can refer to them.

use std::time::Duration;

use crate::{
    host::runtime::{Caller, Refusal, Result, Runtime},
    model::{PasteId, Stamped},
    rules::record::Record,
    store::Lock,
};

pub const PASTE_LIFETIME: Duration = Duration::from_hours(24);
const PASTES_PER_PERSON: i64 = 20;

pub struct Pastes<'a> {
    pub(in crate::host) runtime: &'a Runtime,
}

impl Pastes<'_> {
    pub async fn keep(&self, caller: &Caller, record: &Record) -> Result<Stamped<PasteId>> {
        let mut tx = self.runtime.begin([Lock::Person(caller.user())]).await?;
        let player = tx.enroll(&caller.identity, caller.server_id()).await?;
        let paste = tx
            .insert_paste(player.id, caller.place.guild, record, self.runtime.now())
            .await?;
        tx.keep_latest_pastes(player.id, PASTES_PER_PERSON).await?;
        tx.commit().await?;
        Ok(paste)
    }

    pub async fn find(&self, caller: &Caller, paste: Stamped<PasteId>) -> Result<Record> {
        let player = caller.viewer().player;
        let cutoff = self.runtime.now() - PASTE_LIFETIME;
        let mut db = self.runtime.read().await?;
        let found = db.paste(paste, player, caller.place.guild, cutoff).await?;
        Ok(found.ok_or(Refusal::PasteExpired)?)
    }
}
