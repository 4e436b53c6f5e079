//! Who plays one side of a match.

use crate::model::{Level, Player, UserId};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Seat {
    Human(Player),
    Computer(Level),
}

impl Seat {
    pub const fn player(&self) -> Option<&Player> {
        match self {
            Self::Human(player) => Some(player),
            Self::Computer(_) => None,
        }
    }

    pub const fn level(&self) -> Option<Level> {
        match self {
            Self::Human(_) => None,
            Self::Computer(level) => Some(*level),
        }
    }

    pub fn user(&self) -> Option<UserId> {
        self.player()?.user()
    }
}
