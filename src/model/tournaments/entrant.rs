//! A player who has joined a tournament.

use crate::model::Player;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entrant {
    pub player: Player,
    /// Their rating on this server, which orders those with the same score for pairing.
    pub rating: i64,
    pub attendance: Attendance,
    /// Their place, if it is on the podium.
    pub trophy: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attendance {
    Present,
    /// The player withdrew or missed a game, and can come back.
    Away,
    /// An organiser removed the player for good.
    Removed,
}

impl Attendance {
    pub const ALL: [Self; 3] = [Self::Present, Self::Away, Self::Removed];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Present => "present",
            Self::Away => "away",
            Self::Removed => "removed",
        }
    }
}

impl Entrant {
    pub fn is_present(&self) -> bool {
        self.attendance == Attendance::Present && self.player.identity.is_some()
    }
}
