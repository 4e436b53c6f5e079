//! The next game of a series, which begins by itself.

use crate::{
    host::{
        matches::begin_match,
        runtime::{Acted, Result, Runtime},
    },
    model::{Match, Player, Showing},
    rules::ByColor,
    store::Session,
};

/// Begins the next game, with colours swapped. `tx` is the transaction that ends the last one, so
/// nobody else finds its place free.
pub async fn continue_series(
    runtime: &Runtime,
    tx: &mut Session,
    ended: &Match,
) -> Result<Option<Acted>> {
    let Some(terms) = ended.next_in_series() else {
        return Ok(None);
    };
    if let Some(server) = ended.server {
        for user in ended.humans().filter_map(Player::user) {
            if tx.is_banned(server, user).await? {
                return Ok(None);
            }
        }
    }

    let seats = ByColor::from_fn(|color| ended.seats[!color].clone());
    let with_seats_swapped = |showing: &Showing| Showing {
        seats: ByColor::from_fn(|color| showing.seats[!color]),
        ..showing.clone()
    };
    let showings = ended.showings.iter().map(with_seats_swapped).collect();
    Ok(Some(
        begin_match(runtime, tx, seats, terms, showings).await?,
    ))
}
