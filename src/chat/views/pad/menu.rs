//! Which turns get a key of their own, so that one tap plays them.

use super::stage::PadStage;
use crate::{
    chat::effects::Button,
    rules::{Chain, Point, Position, Turn},
};

/// A row has as many turns as it would have arrows, so that a finger has no more ways to miss.
pub const TURNS_PER_ROW: usize = 3;
/// Discord's limit on the rows of buttons under a message.
const MOST_ROWS: usize = 5;
/// With a stone in hand, room is kept for **Back** and **End turn**.
const CHAIN_BUTTONS: usize = 2;

/// Whole turns, and the stones whose turns are too many to join them.
pub struct Menu {
    pub turns: Vec<Turn>,
    pub stones: Vec<Point>,
}

impl Menu {
    /// Returns `None` if not even one stone's turns fit beside `other_buttons`.
    pub fn of(position: Position, stage: &PadStage, other_buttons: usize) -> Option<Self> {
        match stage {
            PadStage::Stone => Self::of_all_stones(position, other_buttons),
            PadStage::Direction(chain) => Self::of_chain(position, chain, other_buttons),
            PadStage::Capture(..) => None,
        }
    }

    /// Lists the turns of as many stones as will fit, and prefers the stones that have fewest.
    fn of_all_stones(position: Position, other_buttons: usize) -> Option<Self> {
        let legal = position.turns();
        let turns_of = |stone: Point| legal.iter().filter(move |turn| turn.origin() == stone);
        let mut stones: Vec<_> = position.movable().iter().collect();
        stones.sort_by_key(|&stone| turns_of(stone).count());

        for count in (1..=stones.len()).rev() {
            let (listed, unlisted) = stones.split_at(count);
            let menu = Self {
                turns: listed.iter().copied().flat_map(turns_of).copied().collect(),
                stones: unlisted.to_vec(),
            };
            if menu.fits(other_buttons) {
                return Some(menu);
            }
        }
        None
    }

    /// Lists every turn that goes on from the chain.
    fn of_chain(position: Position, chain: &Chain, other_buttons: usize) -> Option<Self> {
        let steps_made = chain.steps().len();
        let mut turns = position.turns();
        turns.retain(|turn| {
            turn.origin() == chain.origin()
                && turn.steps().len() > steps_made
                && turn.steps().take(steps_made).eq(chain.steps())
        });
        if turns.is_empty() {
            return None;
        }

        let menu = Self {
            turns,
            stones: Vec::new(),
        };
        menu.fits(other_buttons + CHAIN_BUTTONS).then_some(menu)
    }

    fn fits(&self, other_buttons: usize) -> bool {
        let turn_rows = self.turns.len().div_ceil(TURNS_PER_ROW);
        let other_rows = (self.stones.len() + other_buttons).div_ceil(Button::PER_ROW);
        turn_rows + other_rows <= MOST_ROWS
    }
}
