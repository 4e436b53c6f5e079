//! What a game's result does to its tournament.

use crate::{
    host::runtime::Result,
    model::{FixtureEnding, Transition},
    store::Session,
};

/// Scores the game, if it belongs to a tournament. The next game or round is left to the
/// tournament's job, as that needs the locks of other people.
pub async fn note_result(tx: &mut Session, ending: &Transition) -> Result<()> {
    let state = &ending.next;
    let Some(event) = &state.event else {
        return Ok(());
    };
    Ok(tx
        .note_fixture_result(event.id, state, FixtureEnding::of(ending), ending.at)
        .await?)
}
