//! What a result does to a tournament.

use crate::{
    host::Result,
    model::{FixtureResult, Transition},
    store::Session,
};

/// The next game or round is left to the tournament's job, as it needs the locks of other people.
pub async fn note(tx: &mut Session, ending: &Transition) -> Result<()> {
    let state = &ending.next;
    let Some(event) = &state.event else {
        return Ok(());
    };
    let no_show = ending
        .no_show()
        .and_then(|color| state.seats[color].player())
        .map(|player| player.id);
    Ok(tx
        .note_fixture_result(
            (event.id, state.id),
            FixtureResult::of(ending),
            no_show,
            ending.at,
        )
        .await?)
}
