//! A player who has joined a tournament.

use crate::model::{Player, Timestamp};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entrant {
    pub player: Player,
    /// Their rating on this server, which orders those with the same score for pairing.
    pub rating: i64,
    pub attendance: Attendance,
    /// When they were last known to be there. It is `None` until they turn up.
    pub seen_at: Option<Timestamp>,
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
    /// An organiser disqualified the player, or a moderator banned them.
    Disqualified,
}

impl Attendance {
    pub const ALL: [Self; 4] = [Self::Present, Self::Away, Self::Removed, Self::Disqualified];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Present => "present",
            Self::Away => "away",
            Self::Removed => "removed",
            Self::Disqualified => "disqualified",
        }
    }
}

impl Entrant {
    /// Such a player stands last, and wins no trophy.
    pub const fn is_expelled(&self) -> bool {
        matches!(
            self.attendance,
            Attendance::Removed | Attendance::Disqualified
        )
    }

    pub fn is_present(&self) -> bool {
        self.attendance == Attendance::Present && self.player.identity.is_some()
    }
}
