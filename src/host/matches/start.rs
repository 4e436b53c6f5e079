//! The one way in which a match begins. It needs no caller, and admits no match unchecked.

use super::admission::{Occasion, check_admission};
use crate::{
    host::runtime::{Acted, Failure, Result, Runtime},
    model::{Match, Seat, Showing, Terms, Transition},
    rules::{ByColor, Color},
    store::Session,
};

/// Gives the proposer the colour that the terms name, or else draws lots.
pub fn assign_colors<T>(proposer: T, other: T, terms: Terms) -> ByColor<T> {
    let proposer_is_white = match terms.color {
        Some(color) => color == Color::White,
        None => fastrand::bool(),
    };
    if proposer_is_white {
        ByColor {
            white: proposer,
            black: other,
        }
    } else {
        ByColor {
            white: other,
            black: proposer,
        }
    }
}

/// Begins a match on which its players have agreed, as [`store_new_match`] does.
pub async fn begin_match(
    runtime: &Runtime,
    tx: &mut Session,
    seats: ByColor<Seat>,
    terms: Terms,
    showings: Vec<Showing>,
) -> Result<Acted> {
    let state = Match::new(seats, terms, showings, runtime.now());
    store_new_match(runtime, tx, state, Occasion::Invitation).await
}

/// `tx` must hold the locks of the players, and of each channel that the match is to occupy.
/// Nothing of the result may be told before `tx` commits. A refusal has written nothing.
pub async fn store_new_match(
    runtime: &Runtime,
    tx: &mut Session,
    mut state: Match,
    occasion: Occasion,
) -> Result<Acted> {
    check_admission(tx, &state, occasion).await?;
    state.id = tx.insert_match(&state).await?;
    let start = Transition::start(state);
    let resets_job = true;
    let stored = tx
        .store_transition(None, &start, resets_job, start.at)
        .await?;
    let messages = stored.ok_or(Failure::Contended)?;
    Ok(Acted::new(start, messages, &runtime.reservations))
}
