use super::{memory::Memory, standing::Standing};
use crate::{
    engine::tables::{Tables, Verdict},
    rules::{Board, ByColor, Color, PointSet, Position},
};

/// Whether `defender` holds, that is, does not lose. Every proof is an answer to this.
#[derive(Clone, Copy)]
pub struct Question<'a> {
    pub defender: Color,
    pub tables: &'a Tables,
}

impl Question<'_> {
    /// The answer, if the rules or the tables give it.
    pub fn known(self, position: Position) -> Option<bool> {
        let (board, mover_defends) = (
            Board::from(position),
            position.side_to_move() == self.defender,
        );
        let is_stuck = position.role().map_or_else(
            || board.is_blocked(position.variant()),
            |role| role.is_stuck(board),
        );
        match if is_stuck {
            Verdict::Loss(0)
        } else {
            self.tables.probe(position)?
        } {
            Verdict::Win(_) => Some(mover_defends),
            Verdict::Draw => Some(true),
            Verdict::Loss(_) => Some(!mover_defends),
        }
    }

    /// By the rules, the tables or the search so far.
    pub fn standing(self, position: Position, memory: &Memory) -> Option<Standing> {
        match self.known(position) {
            Some(true) => Some(Standing::Held { size: 0.0 }),
            Some(false) => Some(Standing::Broken { distance: 0 }),
            None => memory.get(position, self.defender),
        }
    }
}

/// Each distinct position a turn later, the largest captures first.
pub fn successors(position: Position) -> Vec<Position> {
    let (variant, mover, mut boards) = (position.variant(), !position.side_to_move(), Vec::new());
    Board::from(position)
        .for_each_turn_as(position.role(), variant, |next| boards.push(next.board));
    boards.sort_unstable_by_key(|board| (board.ours.count_ones(), board.ours, board.theirs));
    boards.dedup();
    let coloured = |Board { ours, theirs }| {
        let stones =
            ByColor::from_fn(|side| PointSet::from_bits(if side == mover { ours } else { theirs }));
        Position::new_unchecked(variant, stones, mover)
    };
    boards.into_iter().map(coloured).collect()
}
