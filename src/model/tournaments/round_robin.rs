//! Everyone meets everyone, by the circle method.

use super::Round;
use crate::rules::ByColor;

/// In an odd field one player rests. Nobody gets one colour more than once oftener than the other.
pub(super) fn pair<T: Copy>(players: &[T], round: Round) -> Vec<ByColor<T>> {
    let circle = players.len().next_multiple_of(2).saturating_sub(1).max(1);
    // Half a turn each round, so that colours alternate.
    let pivot = round.0.saturating_sub(1) * circle.div_ceil(2) % circle;
    let hub = if round.0.is_multiple_of(2) {
        (circle, pivot)
    } else {
        (pivot, circle)
    };
    let across =
        (1..=circle / 2).map(|step| ((pivot + step) % circle, (pivot + circle - step) % circle));
    let seat = |(white, black): (usize, usize)| {
        Some(ByColor {
            white: *players.get(white)?,
            black: *players.get(black)?,
        })
    };
    [hub].into_iter().chain(across).filter_map(seat).collect()
}
