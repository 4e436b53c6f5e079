//! Pairs a round robin by the circle method: one player stays at the hub, and the others sit in a
//! circle.

use crate::{model::Round, rules::ByColor};

/// In an odd field the hub is empty, so one player rests. Over all rounds, nobody's counts of the
/// two colours differ by more than one.
pub(super) fn pair<T: Copy>(players: &[T], round: Round) -> Vec<ByColor<T>> {
    let circle_size = players.len().next_multiple_of(2).saturating_sub(1).max(1);
    let hub = circle_size;
    // The hub's opponent moves half way round the circle each round, so that colours alternate.
    let pivot = round.0.saturating_sub(1) * circle_size.div_ceil(2) % circle_size;

    let mut seats = Vec::new();
    if round.0.is_multiple_of(2) {
        seats.push((hub, pivot));
    } else {
        seats.push((pivot, hub));
    }
    for step in 1..=circle_size / 2 {
        let white = (pivot + step) % circle_size;
        let black = (pivot + circle_size - step) % circle_size;
        seats.push((white, black));
    }

    let players_in = |(white, black): (usize, usize)| {
        Some(ByColor {
            white: *players.get(white)?,
            black: *players.get(black)?,
        })
    };
    seats.into_iter().filter_map(players_in).collect()
}
