//! News about a match that is no change to it.

use crate::{
    host::runtime::Result,
    model::{Match, Notice, Timestamp, Transition},
    store::Session,
};

/// Leaves the notice to the worker, which sends it after the match's earlier messages.
pub async fn queue_notice(
    tx: &mut Session,
    state: &Match,
    notice: Notice,
    now: Timestamp,
) -> Result<()> {
    for envelope in Transition::telling(state.clone(), notice, now).envelopes() {
        tx.queue_message(envelope, now).await?;
    }
    Ok(())
}
