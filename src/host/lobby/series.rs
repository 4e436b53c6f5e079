//! The next game of a series, which begins by itself.

use crate::{
    host::{Acted, Result, matches::begin_match, runtime::Shared},
    model::{Match, Showing},
    rules::ByColor,
    store::Session,
};

/// `tx` is the one that ends the game, so nobody else finds its place free.
pub async fn go_on(host: &Shared, tx: &mut Session, ended: &Match) -> Result<Option<Acted>> {
    let Some(terms) = ended.next_in_series() else {
        return Ok(None);
    };
    for (server, user) in ended
        .humans()
        .filter_map(|player| ended.server.zip(player.user()))
    {
        if tx.is_banned(server, user).await? {
            return Ok(None);
        }
    }
    let swapped = |at: &Showing| Showing {
        seats: ByColor::from_fn(|color| at.seats[!color]),
        ..at.clone()
    };
    let seats = ByColor::from_fn(|color| ended.seats[!color].clone());
    begin_match(
        host,
        tx,
        seats,
        terms,
        ended.showings.iter().map(swapped).collect(),
    )
    .await
    .map(Some)
}
