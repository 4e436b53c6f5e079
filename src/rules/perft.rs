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

fn count_as(role: Option<Role>, board: Board, variant: Variant, depth: u8) -> u64 {
    match role {
        _ if depth == 0 => 1,
        None => count(board, variant, depth),
        Some(role) => {
            let mut total = 0;
            role.for_each_turn(board, |next| {
                total += count_as(role.after(next.board), next.board, variant, depth - 1);
            });
            total
        }
    }
}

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
