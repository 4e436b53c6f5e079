//! Tells each feature that a match has ended, inside the transaction that ends it.

use futures_util::future::BoxFuture;

use super::{
    lobby,
    matches::{note_first_win, queue_notice},
    ratings,
    runtime::{Delivery, Result, Runtime},
    study, tournaments,
};
use crate::{
    model::{Action, Notice, Transition},
    store::Session,
};

/// Writes all that follows from a result, and returns the messages that this causes.
///
/// The steps are in the order of their locks: opening sums, then the tournament, then ratings.
pub fn follow_result<'a>(
    runtime: &'a Runtime,
    tx: &'a mut Session,
    action: &'a Action,
    ending: &'a mut Transition,
) -> BoxFuture<'a, Result<Vec<Delivery>>> {
    Box::pin(async move {
        note_first_win(tx, &mut ending.next).await?;
        lobby::note_abandonment(tx, ending).await?;
        study::count_opening(tx, &ending.next).await?;
        tournaments::note_result(tx, ending).await?;
        for color in ratings::settle(tx, &mut ending.next, ending.at).await? {
            queue_notice(tx, &ending.next, Notice::Listed(color), ending.at).await?;
        }

        // Someone who is being erased plays no further game of a series.
        if matches!(action, Action::Leave(_)) {
            return Ok(Vec::new());
        }
        let next_game = lobby::continue_series(runtime, tx, &mut ending.next, ending.at).await?;
        Ok(next_game.map(|begun| begun.deliveries).unwrap_or_default())
    })
}
