//! The one question that the prover asks: can this side avoid losing?

use super::{memory::Memory, status::ProofStatus};
use crate::{
    engine::tables::{Tables, Verdict},
    rules::{Board, ByColor, Color, PointSet, Position},
};

/// Whether `defender` holds, that is, does not lose. Every proof is an answer to this.
#[derive(Clone, Copy)]
pub struct HoldQuestion<'a> {
    pub defender: Color,
    pub tables: &'a Tables,
}

impl HoldQuestion<'_> {
    /// The answer, if the rules or the tables give it.
    pub fn known(self, position: Position) -> Option<bool> {
        let board = Board::from(position);
        let is_stuck = match position.role() {
            Some(role) => role.is_stuck(board),
            None => board.is_blocked(position.variant()),
        };
        let verdict = if is_stuck {
            Verdict::Loss(0)
        } else {
            self.tables.probe(position)?
        };

        let mover_defends = position.side_to_move() == self.defender;
        match verdict {
            Verdict::Win(_) => Some(mover_defends),
            Verdict::Draw => Some(true),
            Verdict::Loss(_) => Some(!mover_defends),
        }
    }

    /// What the rules, the tables or the search so far say of `position`.
    pub fn status(self, position: Position, memory: &Memory) -> Option<ProofStatus> {
        match self.known(position) {
            Some(true) => Some(ProofStatus::Held { size: 0.0 }),
            Some(false) => Some(ProofStatus::Broken { distance: 0 }),
            None => memory.get(position, self.defender),
        }
    }
}

/// Each distinct position a turn later, the largest captures first.
pub fn successors(position: Position) -> Vec<Position> {
    let variant = position.variant();
    let mut boards = Vec::new();
    Board::from(position)
        .for_each_turn_as(position.role(), variant, |next| boards.push(next.board));
    boards.sort_unstable_by_key(|board| (board.ours.count_ones(), board.ours, board.theirs));
    boards.dedup();

    let next_mover = !position.side_to_move();
    let coloured = |Board { ours, theirs }| {
        let stones = ByColor::from_fn(|side| {
            PointSet::from_bits(if side == next_mover { ours } else { theirs })
        });
        Position::new_unchecked(variant, stones, next_mover)
    };
    boards.into_iter().map(coloured).collect()
}
