//! Counts sequences of turns, to check and to time turn generation.

use super::{Board, Position, Role, Variant};

/// Counts the sequences of `depth` whole turns from `position`, ignoring repetition.
///
/// ```
/// use fanorona_bot::rules::{Variant, perft};
///
/// assert_eq!(perft(Variant::Standard.start(), 3), 724);
/// ```
pub fn perft(position: Position, depth: u8) -> u64 {
    count_as(position.role(), position.into(), position.variant(), depth)
}

/// Counts while a vela's stones are being given, and hands over to [`count`] after that.
fn count_as(role: Option<Role>, board: Board, variant: Variant, depth: u8) -> u64 {
    if depth == 0 {
        return 1;
    }
    let Some(role) = role else {
        return count(board, variant, depth);
    };

    let mut total = 0;
    role.for_each_turn(board, |next| {
        total += count_as(role.after(next.board), next.board, variant, depth - 1);
    });
    total
}

/// Counts under the ordinary rules. The depth must be at least 1.
fn count(board: Board, variant: Variant, depth: u8) -> u64 {
    let mut total = 0;
    if depth == 1 {
        board.for_each_turn(variant, |_| total += 1);
    } else {
        board.for_each_turn(variant, |next| {
            total += count(next.board, variant, depth - 1);
        });
    }
    total
}
