//! Notes who walks away from strangers, which can bar them for a while.

use crate::{host::runtime::Result, model::Transition, store::Session};

/// Counts the ending against a player who walked away from a game across places.
pub async fn note_abandonment(tx: &mut Session, ending: &Transition) -> Result<()> {
    let state = &ending.next;
    if state.is_across_places()
        && let Some(color) = ending.abandoned_by()
        && let Some(player) = state.seats[color].player()
    {
        tx.note_abandonment(player.id, ending.at).await?;
    }
    Ok(())
}
