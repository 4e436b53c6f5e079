//! Which turns get a key of their own, so that one tap plays them.

use super::stage::Stage;
use crate::{
    chat::effects::Button,
    rules::{Point, Position, Turn},
};

/// As many as there are arrows in a row, so that a finger has no more ways to miss.
pub const TURNS_PER_ROW: usize = 3;
const ROWS: usize = 5;

/// Whole turns, and the stones whose turns are too many to join them.
pub struct Menu {
    pub turns: Vec<Turn>,
    pub stones: Vec<Point>,
}

impl Menu {
    /// There is none where not even one stone's turns fit beside `other_buttons`.
    pub fn of(position: Position, stage: &Stage, other_buttons: usize) -> Option<Self> {
        let all = position.turns();
        let turns_of = |stone| {
            all.iter()
                .copied()
                .filter(move |turn| turn.origin() == stone)
        };
        match stage {
            Stage::Stone => {
                let mut stones: Vec<_> = position.movable().iter().collect();
                stones.sort_by_key(|&stone| turns_of(stone).count());
                let menus = (1..=stones.len()).rev().map(|listed| Self {
                    turns: stones[..listed]
                        .iter()
                        .copied()
                        .flat_map(turns_of)
                        .collect(),
                    stones: stones[listed..].to_vec(),
                });
                menus.into_iter().find(|menu| menu.fits(other_buttons))
            }
            Stage::Direction(chain) => {
                let made = chain.steps().len();
                let goes_on = |turn: &Turn| {
                    turn.steps().len() > made && turn.steps().take(made).eq(chain.steps())
                };
                let menu = Self {
                    turns: turns_of(chain.origin()).filter(goes_on).collect(),
                    stones: Vec::new(),
                };
                // Back and End turn.
                (!menu.turns.is_empty() && menu.fits(other_buttons + 2)).then_some(menu)
            }
            Stage::Capture(..) => None,
        }
    }

    fn fits(&self, other_buttons: usize) -> bool {
        self.turns.len().div_ceil(TURNS_PER_ROW)
            + (self.stones.len() + other_buttons).div_ceil(Button::PER_ROW)
            <= ROWS
    }
}
