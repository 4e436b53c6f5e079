use std::time::Duration;

use super::Series;
use crate::{
    model::{
        ChallengeId, Language, MatchId, Place, Player, Stamp, Stamped, TimeControl, Timestamp,
    },
    rules::{Color, Position, Turn},
};

/// What a game will be like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    pub start: Position,
    pub time_control: TimeControl,
    pub rated: bool,
    /// The side of whoever proposes it. With none, it is drawn by lot.
    pub color: Option<Color>,
    /// Made for the side to move before the game begins.
    pub first_turn: Option<Turn>,
    pub series: Series,
}

impl Terms {
    /// One game on its own, with the colours drawn by lot.
    pub fn new(start: Position, time_control: TimeControl, rated: bool) -> Self {
        Self {
            start,
            time_control,
            rated,
            color: None,
            first_turn: None,
            series: Series::default(),
        }
    }

    /// Whether two people who ask for these terms can play each other.
    pub fn meet(self, other: Self) -> bool {
        Self {
            color: other.color,
            ..self
        } == other
            && (self.color.is_none() || self.color != other.color)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge {
    pub id: ChallengeId,
    pub stamp: Stamp,
    pub place: Place,
    pub challenger: Player,
    /// With none, anyone may accept.
    pub opponent: Option<Player>,
    pub terms: Terms,
    /// The challenger's. Challenges of format 1 have none.
    pub locale: Option<Language>,
    pub rematch_of: Option<MatchId>,
    pub state: ChallengeState,
    pub created_at: Timestamp,
}

impl Challenge {
    pub const LIFETIME: Duration = Duration::from_hours(24);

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
