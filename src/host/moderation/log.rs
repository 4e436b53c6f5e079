//! Who may moderate, what they can look at, and the entries of their log.

use crate::{
    host::runtime::{Caller, Refusal, Result, Runtime},
    model::{Ruling, RulingId, Sanction, ServerId},
    store::Session,
};

/// This is more than one message holds.
const RULINGS_PER_READ: i64 = 16;

pub struct Moderation<'a> {
    pub(in crate::host) runtime: &'a Runtime,
}

impl Moderation<'_> {
    /// The server's rulings, going back from `newest`, or with none from the latest.
    pub async fn log(&self, caller: &Caller, newest: Option<RulingId>) -> Result<Vec<Ruling>> {
        let Some(server) = moderated_server(caller)? else {
            return Ok(Vec::new());
        };
        let newest = newest.unwrap_or(RulingId(i64::MAX));
        let mut db = self.runtime.read().await?;
        Ok(db.rulings(server, newest, RULINGS_PER_READ).await?)
    }

    /// A ruling by the caller that names no game or player yet, and is not yet stored.
    pub(super) async fn draft_ruling(
        &self,
        tx: &mut Session,
        caller: &Caller,
        sanction: Sanction,
        reason: Option<String>,
    ) -> Result<Ruling> {
        if let Some(reason) = &reason
            && reason.chars().count() > Ruling::LONGEST_REASON
        {
            return Err(Refusal::ReasonTooLong.into());
        }
        let server = self
            .runtime
            .enroll_server_if_any(tx, caller.place.guild)
            .await?;
        let server_id = server.map(|server| server.id);
        let moderator = tx.enroll(&caller.identity, server_id).await?;
        Ok(Ruling {
            reason,
            ..Ruling::new(moderator, sanction, self.runtime.now())
        })
    }
}

/// Adds a ruling that has been carried out to the server's log.
pub async fn write_to_log(tx: &mut Session, server: ServerId, ruling: &Ruling) -> Result<RulingId> {
    let is_confirmed = true;
    Ok(tx.insert_ruling(server, ruling, is_confirmed).await?)
}

/// Refuses a caller who is no moderator here. Returns their server, if anything is stored of it.
pub fn moderated_server(caller: &Caller) -> Result<Option<ServerId>, Refusal> {
    if caller.place.guild.is_none() {
        Err(Refusal::NeedsServer)
    } else if caller.rights.manages_messages {
        Ok(caller.server_id())
    } else {
        Err(Refusal::NeedsModerator)
    }
}
