//! What a game's result does to its tournament.

use crate::{
    host::runtime::Result,
    model::{FixtureResult, Transition},
    store::Session,
};

/// Scores the game, if it belongs to a tournament. The next game or round is left to the
/// tournament's job, as that needs the locks of other people.
pub async fn note_result(tx: &mut Session, ending: &Transition) -> Result<()> {
    let state = &ending.next;
    let Some(event) = &state.event else {
        return Ok(());
    };
    let no_show = ending
        .no_show()
        .and_then(|color| state.seats[color].player())
        .map(|player| player.id);
    let result = FixtureResult::of(ending);
    tx.note_fixture_result((event.id, state.id), result, no_show, ending.at)
        .await?;
    Ok(())
}
