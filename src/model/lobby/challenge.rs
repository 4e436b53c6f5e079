//! An invitation to play, made in one place.

use std::time::Duration;

use crate::model::{
    ChallengeId, Language, MatchId, Place, Player, Rematch, Stamp, Stamped, Terms, Timestamp,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge {
    pub id: ChallengeId,
    pub stamp: Stamp,
    pub place: Place,
    pub challenger: Player,
    /// With `None`, anyone may accept.
    pub opponent: Option<Player>,
    pub terms: Terms,
    /// The challenger's language. Challenges of format 1 have none.
    pub locale: Option<Language>,
    pub rematch_of: Option<MatchId>,
    pub state: ChallengeState,
    pub created_at: Timestamp,
}

impl Challenge {
    /// A challenge stands for as long as a request for a rematch does.
    pub const LIFETIME: Duration = Rematch::LIFETIME;

    pub const fn reference(&self) -> Stamped<ChallengeId> {
        Stamped {
            id: self.id,
            stamp: self.stamp,
        }
    }

    pub fn expires_at(&self) -> Timestamp {
        self.created_at + Self::LIFETIME
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChallengeState {
    Pending,
    Accepted,
    Declined,
    Withdrawn,
}

impl ChallengeState {
    pub const ALL: [Self; 4] = [
        Self::Pending,
        Self::Accepted,
        Self::Declined,
        Self::Withdrawn,
    ];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Pending => "pending",
            Self::Accepted => "accepted",
            Self::Declined => "declined",
            Self::Withdrawn => "withdrawn",
        }
    }
}
