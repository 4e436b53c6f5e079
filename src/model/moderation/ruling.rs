//! One entry of the moderation log.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::model::{MatchId, Player, Points, RulingId, Stamp, Stamped, Timestamp, TournamentId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sanction {
    /// A moderator ended a live game with `/abort`.
    Abort,
    Void,
    /// All of a player's games on the server are void.
    VoidAll,
    Forfeit,
    Ban,
    Unban,
    /// An organiser set what a game counts as. The sanctions that follow are organisers' too.
    Result,
    Remove,
    Disqualify,
    Edit,
    Cancel,
}

impl Sanction {
    pub const ALL: [Self; 11] = [
        Self::Abort,
        Self::Void,
        Self::Forfeit,
        Self::Ban,
        Self::Unban,
        Self::VoidAll,
        Self::Result,
        Self::Remove,
        Self::Disqualify,
        Self::Edit,
        Self::Cancel,
    ];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Abort => "abort",
            Self::Void => "void",
            Self::Forfeit => "forfeit",
            Self::Ban => "ban",
            Self::Unban => "unban",
            Self::VoidAll => "void-all",
            Self::Result => "result",
            Self::Remove => "remove",
            Self::Disqualify => "disqualify",
            Self::Edit => "edit",
            Self::Cancel => "cancel",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ruling {
    pub id: RulingId,
    pub moderator: Player,
    pub sanction: Sanction,
    pub game: Option<MatchId>,
    /// The player whom it is against, or whose ban it lifts.
    pub player: Option<Player>,
    pub event: Option<RuledEvent>,
    /// The moderator's own text, which is untrusted.
    pub reason: Option<String>,
    pub at: Timestamp,
}

/// The tournament that a ruling is about. It is stored as JSON, so a released name must keep its
/// meaning.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RuledEvent {
    pub id: TournamentId,
    pub name: String,
    /// What the game was set to: White's points, and then Black's.
    pub score: Option<[Points; 2]>,
}

impl Ruling {
    /// The limit is in characters.
    pub const LONGEST_REASON: usize = 500;
    /// How long a ruling waits to be confirmed.
    pub const CONFIRM_WITHIN: Duration = Duration::from_mins(15);

    /// A ruling that names nothing yet, and has no id until it is stored.
    pub const fn new(moderator: Player, sanction: Sanction, at: Timestamp) -> Self {
        Self {
            id: RulingId(0),
            moderator,
            sanction,
            game: None,
            player: None,
            event: None,
            reason: None,
            at,
        }
    }

    pub const fn reference(&self) -> Stamped<RulingId> {
        Stamped {
            id: self.id,
            stamp: Stamp::at(self.at),
        }
    }
}
