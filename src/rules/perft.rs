use super::Position;

/// Counts the sequences of `depth` whole turns from `position`, ignoring repetition.
///
/// ```
/// use fanorona_bot::rules::{Variant, perft};
///
/// assert_eq!(perft(Variant::Standard.start(), 3), 724);
/// ```
pub fn perft(position: Position, depth: u8) -> u64 {
    match depth.checked_sub(1) {
        None => 1,
        Some(left) => position.turns().into_iter().map(|turn| perft(position.play_unchecked(turn), left)).sum(),
    }
}
