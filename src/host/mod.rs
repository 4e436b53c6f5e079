//! What players do, and what happens to them: a module for each feature, and one transaction for each act.

mod arrivals;
mod bans;
mod blocks;
mod caller;
mod clocks;
mod coach;
mod computer;
mod delivery;
mod explorer;
mod failure;
mod fair_play;
mod jobs;
mod lessons;
mod lobby;
mod lookup;
mod matches;
mod moderation;
mod newsroom;
mod opening_counts;
mod outbox;
mod pastes;
mod people;
mod permits;
mod places;
mod puzzles;
mod ranking;
mod ratings;
mod reservations;
mod seeks;
mod series;
mod shared;
mod standings;
mod start;
mod strangers;
mod surveys;
#[cfg(test)]
mod tests;
mod tournament_results;
mod tournaments;
mod transitions;
mod voiding;

pub use arrivals::Arrival;
pub use caller::{Caller, Rights};
pub use delivery::{Acted, Delivery};
pub use explorer::PositionReport;
pub use failure::{Failure, Refusal, Result};
pub use jobs::DueJob;
pub use lobby::{ChallengeOutcome, StartOutcome};
pub use matches::{OfferResult, PlayResult};
pub use moderation::RulingOutcome;
pub use newsroom::{Bulletin, Podium, Story};
pub use outbox::DueMessage;
pub use permits::WorkPermit;
pub use places::PlaceNews;
pub use puzzles::{PuzzleRequest, PuzzleScore, PuzzleStep, PuzzleVerdict};
pub use seeks::SeekOutcome;
pub use shared::{TimeSource, system_time};
pub use standings::Page;

use crate::{engine::Searchers, model::Timestamp, store::Store};
use shared::Shared;

/// The way to each feature.
pub struct Host(Shared);

macro_rules! features {
    ($($module:ident::$feature:ident),* $(,)?) => {$(
        pub const fn $module(&self) -> $module::$feature<'_> {
            $module::$feature(&self.0)
        }
    )*};
}

impl Host {
    pub fn new(store: Store, searchers: Searchers, time: TimeSource) -> Self {
        Self(Shared::new(store, searchers, time))
    }

    pub fn now(&self) -> Timestamp {
        self.0.now()
    }

    features!(
        blocks::Blocks,
        clocks::Clocks,
        coach::Coach,
        computer::Computer,
        explorer::Explorer,
        jobs::Jobs,
        lessons::Lessons,
        lobby::Lobby,
        lookup::Lookup,
        matches::Matches,
        moderation::Moderation,
        newsroom::Newsroom,
        outbox::Outbox,
        pastes::Pastes,
        people::People,
        places::Places,
        puzzles::Puzzles,
        seeks::Seeks,
        standings::Standings,
        tournaments::Tournaments,
    );
}
