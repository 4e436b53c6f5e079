//! Swiss and round-robin tournaments: their state, pairing and standings. People change one through
//! `changes.rs`, and it moves on by itself through `rounds.rs`.

mod changes;
mod encounter;
mod entrant;
#[cfg(any(test, feature = "internals"))]
mod example;
mod fixture;
mod news;
mod pause;
mod plan;
mod round_robin;
mod rounds;
mod standings;
mod start_time;
mod swiss;
#[cfg(test)]
mod tests;
mod tournament;
mod zones;

pub use changes::TournamentError;
pub use encounter::Encounter;
pub use entrant::{Attendance, Entrant};
pub use fixture::{Fixture, FixtureResult};
pub use news::TournamentNews;
pub use pause::{Pause, PauseCause};
pub use plan::{Format, Legs, Plan, Room};
pub use standings::Placing;
pub use start_time::{StartError, read_start};
pub use tournament::{Bye, Cancellation, EarlyEnd, Phase, Tournament};
