//! The next game of a series, which begins by itself.

use crate::{
    host::{
        matches::begin_match,
        runtime::{Acted, Failure, Result, Runtime},
    },
    model::{Match, Showing},
    rules::ByColor,
    store::Session,
};

/// Begins the next game, with colours swapped. `tx` is the transaction that ends the last one, so
/// nobody else finds its place free.
///
/// If that game may not start, the last board says that the series ends. It names no cause, as a
/// block would then be told by the lack of one.
pub async fn continue_series(
    runtime: &Runtime,
    tx: &mut Session,
    ended: &mut Match,
) -> Result<Option<Acted>> {
    let Some(terms) = ended.next_in_series() else {
        return Ok(None);
    };

    let seats = ByColor::from_fn(|color| ended.seats[!color].clone());
    let with_seats_swapped = |showing: &Showing| Showing {
        seats: ByColor::from_fn(|color| showing.seats[!color]),
        ..showing.clone()
    };
    let showings = ended.showings.iter().map(with_seats_swapped).collect();
    match begin_match(runtime, tx, seats, terms, showings).await {
        Ok(acted) => Ok(Some(acted)),
        Err(Failure::Refused(_)) => {
            ended.series.is_cut_short = true;
            tx.save_series(ended.id, ended.series).await?;
            Ok(None)
        }
        Err(fault) => Err(fault),
    }
}
