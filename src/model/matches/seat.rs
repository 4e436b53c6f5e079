//! Who plays one side of a match.

use crate::model::{Player, Rung, UserId};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Seat {
    Human(Player),
    Computer(Rung),
}

impl Seat {
    pub const fn player(&self) -> Option<&Player> {
        match self {
            Self::Human(player) => Some(player),
            Self::Computer(_) => None,
        }
    }

    pub const fn rung(&self) -> Option<Rung> {
        match self {
            Self::Human(_) => None,
            Self::Computer(rung) => Some(*rung),
        }
    }

    pub fn user(&self) -> Option<UserId> {
        self.player()?.user()
    }
}
