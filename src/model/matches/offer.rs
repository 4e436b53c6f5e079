//! Offers of a draw, a takeback, a resignation or a rematch.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::{
    model::{OfferId, Timestamp, common::ColorName},
    rules::Color,
};

/// A proposal that needs the opponent's consent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offer {
    pub id: OfferId,
    pub kind: OfferKind,
    #[serde(with = "ColorName")]
    pub by: Color,
    /// A declined offer is kept, so that it cannot be repeated in the same position.
    pub declined: bool,
}

impl Offer {
    /// A draw is offered with one's turn, so it stands until the opponent answers or moves.
    pub fn outlasts_a_turn_by(self, mover: Color) -> bool {
        self.kind == OfferKind::Draw && self.by == mover && !self.declined
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum OfferKind {
    Draw,
    Takeback,
    /// Only the computer asks before it resigns, as its opponent may want to finish.
    Resignation,
}

/// The state of a request for a rematch between two people in different places.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Rematch {
    Asked {
        #[serde(with = "ColorName")]
        by: Color,
        at: Timestamp,
    },
    Agreed,
}

impl Rematch {
    /// How long a request waits for the other player.
    pub const LIFETIME: Duration = Duration::from_hours(24);
}
