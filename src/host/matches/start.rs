//! The one way in which a match begins. It needs no caller.

use crate::{
    host::{Acted, Failure, Result, runtime::Shared},
    model::{Match, Seat, Showing, Terms, Transition},
    rules::{ByColor, Color},
    store::Session,
};

/// By the proposer's wish, or else by lot.
pub fn seat<T>(proposer: T, other: T, terms: Terms) -> ByColor<T> {
    if terms
        .color
        .map_or_else(fastrand::bool, |color| color == Color::White)
    {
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

/// `tx` holds the locks of the players, and of each channel that the match is to occupy. Nothing of the result
/// may be told before `tx` commits.
pub async fn begin_match(
    host: &Shared,
    tx: &mut Session,
    seats: ByColor<Seat>,
    terms: Terms,
    showings: Vec<Showing>,
) -> Result<Acted> {
    store_new_match(host, tx, Match::new(seats, terms, showings, host.now())).await
}

pub async fn store_new_match(host: &Shared, tx: &mut Session, mut state: Match) -> Result<Acted> {
    state.id = tx.insert_match(&state).await?;
    let start = Transition::start(state);
    let messages = tx
        .store_transition(None, &start, true, start.at)
        .await?
        .ok_or(Failure::Contended)?;
    Ok(Acted::new(start, messages, &host.reservations))
}
