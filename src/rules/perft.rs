use super::{Board, Position, Variant};

/// Counts the sequences of `depth` whole turns from `position`, ignoring repetition.
///
/// ```
/// use fanorona_bot::rules::{Variant, perft};
///
/// assert_eq!(perft(Variant::Standard.start(), 3), 724);
/// ```
pub fn perft(position: Position, depth: u8) -> u64 {
    if depth == 0 { 1 } else { count(position.into(), position.variant(), depth) }
}

fn count(board: Board, variant: Variant, depth: u8) -> u64 {
    let mut total = 0;
    if depth == 1 {
        board.for_each_turn(variant, |_| total += 1);
    } else {
        board.for_each_turn(variant, |next| total += count(next.board, variant, depth - 1));
    }
    total
}
