//! Keeps those who walk away from strangers from seeking for a while.

use crate::{
    host::runtime::{Refusal, Result},
    model::{ABANDONMENT_MEMORY, PlayerId, Timestamp, Transition, barred_from_seeking_until},
    store::Session,
};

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

pub async fn check_not_barred(tx: &mut Session, player: PlayerId, now: Timestamp) -> Result<()> {
    let abandoned = tx.abandonments(player, now - ABANDONMENT_MEMORY).await?;
    match barred_from_seeking_until(&abandoned) {
        Some(until) if until > now => Err(Refusal::AbandonedGames(until).into()),
        _ => Ok(()),
    }
}
