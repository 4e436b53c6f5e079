//! Pasted games, which are kept for a while so that buttons can refer to them.

use std::time::Duration;

use crate::{
    host::{Caller, Refusal, Result, runtime::Shared},
    model::{PasteId, Stamped},
    rules::record::Record,
    store::Lock,
};

pub const PASTE_LIFETIME: Duration = Duration::from_hours(24);
const PASTES_PER_PERSON: i64 = 20;

pub struct Pastes<'a>(pub(in crate::host) &'a Shared);

impl Pastes<'_> {
    pub async fn keep(&self, caller: &Caller, record: &Record) -> Result<Stamped<PasteId>> {
        let mut tx = self.0.begin([Lock::Person(caller.user())]).await?;
        let player = tx.enroll(&caller.identity, caller.server_id()).await?;
        let paste = tx
            .insert_paste(player.id, caller.place.guild, record, self.0.now())
            .await?;
        tx.keep_latest_pastes(player.id, PASTES_PER_PERSON).await?;
        tx.commit().await?;
        Ok(paste)
    }

    pub async fn find(&self, caller: &Caller, paste: Stamped<PasteId>) -> Result<Record> {
        let (player, cutoff) = (caller.viewer().player, self.0.now() - PASTE_LIFETIME);
        let found = self
            .0
            .store
            .read()
            .await?
            .paste(paste, player, caller.place.guild, cutoff)
            .await?;
        Ok(found.ok_or(Refusal::PasteExpired)?)
    }
}
