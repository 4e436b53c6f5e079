//! Keeping those whom a server has banned out of its games.

use crate::{
    host::{Refusal, Result},
    model::{ServerId, UserId},
    store::Session,
};

/// Refuses with [`Refusal::Banned`]. A ban takes the person's lock, so the answer holds while `tx` has that too.
pub async fn check_not_banned(
    tx: &mut Session,
    server: Option<ServerId>,
    user: UserId,
) -> Result<()> {
    match server {
        Some(server) if tx.is_banned(server, user).await? => Err(Refusal::Banned(user).into()),
        _ => Ok(()),
    }
}
