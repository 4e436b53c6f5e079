//! Keeps those whom a server has banned out of its games.

use crate::{
    host::runtime::{Refusal, Result},
    model::{ServerId, UserId},
    store::Session,
};

/// Refuses with [`Refusal::Banned`]. A ban takes the person's lock, so the answer stays true while
/// `tx` holds that lock.
pub async fn check_not_banned(
    tx: &mut Session,
    server: Option<ServerId>,
    user: UserId,
) -> Result<()> {
    if let Some(server) = server
        && tx.is_banned(server, user).await?
    {
        return Err(Refusal::Banned(user).into());
    }
    Ok(())
}
