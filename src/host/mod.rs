//! What players do, and what happens to them: a folder for each feature, and one transaction for
//! each act.
//!
//! Each feature's `mod.rs` lists what it needs, what it hears and what it schedules. Imports point
//! down: from `worker` and `results`, which hand events to the features, through the features, to
//! `runtime`.

mod lobby;
mod matches;
mod moderation;
mod people;
mod places;
mod ratings;
mod results;
mod runtime;
mod study;
#[cfg(test)]
mod tests;
mod tournaments;
mod worker;

pub use lobby::{ChallengeOutcome, ReadyOutcome, SeekOutcome, StartOutcome};
pub use matches::{Lookout, OfferResult, PlainSight, PlayResult, Watching};
pub use moderation::{FoundPlayer, RulingOutcome};
pub use people::{PageKeys, PageSecret, SignedIn};
pub use places::{Bulletin, PlaceNews, Podium, Story};
pub use ratings::{Champions, Leaderboard, Profile};
pub use runtime::{
    Acted, Arrival, Caller, Delivery, Failure, Page, PageVisit, Refusal, Result, Rights, Surface,
    TimeSource, WorkPermit, system_time,
};
pub use study::{PositionReport, PuzzleRequest, PuzzleScore, PuzzleStep, PuzzleVerdict};
pub use tournaments::ThreadStep;
pub use worker::{DueJob, DueMessage};

pub use crate::store::Trophy;
use crate::{engine::Searchers, model::Timestamp, store::Store};
use runtime::Runtime;

/// The way to each feature.
pub struct Host {
    runtime: Runtime,
    surveys: study::SurveyCache,
    reviews: study::ReviewCache,
}

impl Host {
    pub fn new(store: Store, searchers: Searchers, time: TimeSource) -> Self {
        Self {
            runtime: Runtime::new(store, searchers, time, results::follow_result),
            surveys: study::SurveyCache::default(),
            reviews: study::ReviewCache::default(),
        }
    }

    pub fn now(&self) -> Timestamp {
        self.runtime.now()
    }

    pub const fn blocks(&self) -> people::Blocks<'_> {
        people::Blocks {
            runtime: &self.runtime,
        }
    }

    pub const fn clocks(&self) -> matches::Clocks<'_> {
        matches::Clocks {
            runtime: &self.runtime,
        }
    }

    pub const fn coach(&self) -> study::Coach<'_> {
        study::Coach {
            runtime: &self.runtime,
        }
    }

    pub const fn computer(&self) -> matches::Computer<'_> {
        matches::Computer {
            runtime: &self.runtime,
        }
    }

    pub const fn expiry(&self) -> worker::Expiry<'_> {
        worker::Expiry {
            runtime: &self.runtime,
        }
    }

    pub const fn explorer(&self) -> study::Explorer<'_> {
        study::Explorer {
            runtime: &self.runtime,
            surveys: &self.surveys,
        }
    }

    pub const fn identify_turns(&self) -> runtime::IdentifyTurns<'_> {
        runtime::IdentifyTurns {
            runtime: &self.runtime,
        }
    }

    pub const fn jobs(&self) -> worker::Jobs<'_> {
        worker::Jobs {
            runtime: &self.runtime,
        }
    }

    pub const fn lessons(&self) -> study::Lessons<'_> {
        study::Lessons {
            runtime: &self.runtime,
        }
    }

    pub const fn lobby(&self) -> lobby::Lobby<'_> {
        lobby::Lobby {
            runtime: &self.runtime,
        }
    }

    pub const fn lookup(&self) -> matches::Lookup<'_> {
        matches::Lookup {
            runtime: &self.runtime,
        }
    }

    pub const fn matches(&self) -> matches::Matches<'_> {
        matches::Matches {
            runtime: &self.runtime,
        }
    }

    pub const fn moderation(&self) -> moderation::Moderation<'_> {
        moderation::Moderation {
            runtime: &self.runtime,
        }
    }

    pub const fn newsroom(&self) -> places::Newsroom<'_> {
        places::Newsroom {
            runtime: &self.runtime,
        }
    }

    pub const fn outbox(&self) -> worker::Outbox<'_> {
        worker::Outbox {
            runtime: &self.runtime,
        }
    }

    pub const fn page_keys(&self) -> PageKeys<'_> {
        PageKeys {
            runtime: &self.runtime,
        }
    }

    pub const fn pastes(&self) -> study::Pastes<'_> {
        study::Pastes {
            runtime: &self.runtime,
        }
    }

    pub const fn people(&self) -> people::People<'_> {
        people::People {
            runtime: &self.runtime,
        }
    }

    pub const fn places(&self) -> places::Places<'_> {
        places::Places {
            runtime: &self.runtime,
        }
    }

    pub const fn puzzles(&self) -> study::Puzzles<'_> {
        study::Puzzles {
            runtime: &self.runtime,
        }
    }

    pub const fn rematches(&self) -> lobby::Rematches<'_> {
        lobby::Rematches {
            runtime: &self.runtime,
        }
    }

    pub const fn reviews(&self) -> study::Reviews<'_> {
        study::Reviews {
            coach: self.coach(),
            cache: &self.reviews,
        }
    }

    pub const fn seeks(&self) -> lobby::Seeks<'_> {
        lobby::Seeks {
            runtime: &self.runtime,
        }
    }

    pub const fn standings(&self) -> ratings::Standings<'_> {
        ratings::Standings {
            runtime: &self.runtime,
        }
    }

    pub const fn tournaments(&self) -> tournaments::Tournaments<'_> {
        tournaments::Tournaments {
            runtime: &self.runtime,
        }
    }

    pub const fn watching(&self) -> Watching<'_> {
        Watching {
            runtime: &self.runtime,
        }
    }
}
