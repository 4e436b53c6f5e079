//! What players do, and what happens to them: a module for each feature, and one transaction for each act.

mod lobby;
mod matches;
mod moderation;
mod people;
mod places;
mod ratings;
mod runtime;
mod study;
#[cfg(test)]
mod tests;
mod tournaments;
mod worker;

pub use lobby::{ChallengeOutcome, SeekOutcome, StartOutcome};
pub use matches::{OfferResult, PlayResult};
pub use moderation::RulingOutcome;
pub use places::{Bulletin, PlaceNews, Podium, Story};
pub use ratings::Page;
pub use runtime::{
    Acted, Arrival, Caller, Delivery, Failure, Refusal, Result, Rights, TimeSource, WorkPermit,
    system_time,
};
pub use study::{PositionReport, PuzzleRequest, PuzzleScore, PuzzleStep, PuzzleVerdict};
pub use worker::{DueJob, DueMessage};

use crate::{engine::Searchers, model::Timestamp, store::Store};
use runtime::Shared;

/// The way to each feature.
pub struct Host(Shared);

impl Host {
    pub fn new(store: Store, searchers: Searchers, time: TimeSource) -> Self {
        Self(Shared::new(store, searchers, time))
    }

    pub fn now(&self) -> Timestamp {
        self.0.now()
    }

    pub const fn blocks(&self) -> people::Blocks<'_> {
        people::Blocks(&self.0)
    }

    pub const fn clocks(&self) -> matches::Clocks<'_> {
        matches::Clocks(&self.0)
    }

    pub const fn coach(&self) -> study::Coach<'_> {
        study::Coach(&self.0)
    }

    pub const fn computer(&self) -> matches::Computer<'_> {
        matches::Computer(&self.0)
    }

    pub const fn explorer(&self) -> study::Explorer<'_> {
        study::Explorer(&self.0)
    }

    pub const fn jobs(&self) -> worker::Jobs<'_> {
        worker::Jobs(&self.0)
    }

    pub const fn lessons(&self) -> study::Lessons<'_> {
        study::Lessons(&self.0)
    }

    pub const fn lobby(&self) -> lobby::Lobby<'_> {
        lobby::Lobby(&self.0)
    }

    pub const fn lookup(&self) -> matches::Lookup<'_> {
        matches::Lookup(&self.0)
    }

    pub const fn matches(&self) -> matches::Matches<'_> {
        matches::Matches(&self.0)
    }

    pub const fn moderation(&self) -> moderation::Moderation<'_> {
        moderation::Moderation(&self.0)
    }

    pub const fn newsroom(&self) -> places::Newsroom<'_> {
        places::Newsroom(&self.0)
    }

    pub const fn outbox(&self) -> worker::Outbox<'_> {
        worker::Outbox(&self.0)
    }

    pub const fn pastes(&self) -> study::Pastes<'_> {
        study::Pastes(&self.0)
    }

    pub const fn people(&self) -> people::People<'_> {
        people::People(&self.0)
    }

    pub const fn places(&self) -> places::Places<'_> {
        places::Places(&self.0)
    }

    pub const fn puzzles(&self) -> study::Puzzles<'_> {
        study::Puzzles(&self.0)
    }

    pub const fn seeks(&self) -> lobby::Seeks<'_> {
        lobby::Seeks(&self.0)
    }

    pub const fn standings(&self) -> ratings::Standings<'_> {
        ratings::Standings(&self.0)
    }

    pub const fn tournaments(&self) -> tournaments::Tournaments<'_> {
        tournaments::Tournaments(&self.0)
    }
}
