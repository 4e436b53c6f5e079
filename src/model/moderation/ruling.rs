//! One entry of the moderation log.

use std::time::Duration;

use crate::model::{MatchId, Player, RulingId, Stamp, Stamped, Timestamp};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sanction {
    /// A moderator ended a live game with `/abort`.
    Abort,
    Void,
    Forfeit,
    Ban,
    Unban,
}

impl Sanction {
    pub const ALL: [Self; 5] = [
        Self::Abort,
        Self::Void,
        Self::Forfeit,
        Self::Ban,
        Self::Unban,
    ];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Abort => "abort",
            Self::Void => "void",
            Self::Forfeit => "forfeit",
            Self::Ban => "ban",
            Self::Unban => "unban",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ruling {
    pub id: RulingId,
    pub moderator: Player,
    pub sanction: Sanction,
    pub game: Option<MatchId>,
    /// The player who forfeits, or is banned or unbanned.
    pub player: Option<Player>,
    /// The moderator's own text, which is untrusted.
    pub reason: Option<String>,
    pub at: Timestamp,
}

impl Ruling {
    /// The limit is in characters.
    pub const LONGEST_REASON: usize = 500;
    /// How long a ruling waits to be confirmed.
    pub const CONFIRM_WITHIN: Duration = Duration::from_mins(15);

    pub const fn reference(&self) -> Stamped<RulingId> {
        Stamped {
            id: self.id,
            stamp: Stamp::at(self.at),
        }
    }
}
