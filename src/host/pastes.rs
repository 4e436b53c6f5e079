use std::time::Duration;

use super::{Caller, Host, Refusal, Result};
use crate::{model::PasteId, rules::record::Record};

pub(super) const PASTE_LIFETIME: Duration = Duration::from_hours(24);
const PASTES_PER_PERSON: i64 = 20;

impl Host {
    /// Keeps a pasted game for a while, so that buttons can refer to it.
    pub async fn keep_paste(&self, caller: &Caller, record: &Record) -> Result<PasteId> {
        let mut tx = self.lobby().await?;
        let player = tx.enroll(&caller.identity).await?;
        let id = tx.insert_paste(player.id, caller.place.guild, record, self.now()).await?;
        tx.keep_latest_pastes(player.id, PASTES_PER_PERSON).await?;
        tx.commit().await?;
        Ok(id)
    }

    pub async fn paste(&self, caller: &Caller, id: PasteId) -> Result<Record> {
        let (player, cutoff) = (caller.viewer().player, self.now() - PASTE_LIFETIME);
        Ok(self
            .store
            .read()
            .await?
            .paste(id, player, caller.place.guild, cutoff)
            .await?
            .ok_or(Refusal::PasteExpired)?)
    }
}
