//! Swiss and round-robin tournaments: their state, pairing and standings. People change one through
//! `entries.rs` and `organising.rs`, and it moves on by itself through `rounds.rs`.

mod direct_encounter;
mod encounter;
mod ending;
mod entrant;
mod entries;
mod error;
#[cfg(any(test, feature = "internals"))]
mod example;
mod fixture;
mod look_ahead;
mod news;
mod organising;
mod pause;
mod plan;
mod recurrence;
mod rivals;
mod round_robin;
mod rounds;
mod scores;
mod standings;
#[cfg(test)]
mod standings_tests;
mod start_time;
mod swiss;
#[cfg(test)]
mod tests;
mod tie_breaks;
mod tournament;
mod waits;
mod zones;

pub use encounter::Encounter;
pub use entrant::{Attendance, Entrant};
pub use error::TournamentError;
pub use fixture::{Claim, Fixture, FixtureEnding, FixtureResult};
pub use news::TournamentNews;
pub use organising::OrganiserAct;
pub use pause::{Pause, PauseCause};
pub use plan::{Format, Legs, Plan, Repeat, Room};
pub use scores::Placing;
pub use start_time::{StartError, StartMoment, read_start};
pub use tournament::{
    Bye, Cancellation, CheckIn, EarlyEnd, Lineage, Phase, TieBreakRules, Tournament,
};
