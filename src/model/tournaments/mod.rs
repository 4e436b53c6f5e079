//! tournaments

mod changes;
mod event;
#[cfg(any(test, feature = "internals"))]
mod example;
mod fixture;
mod label;
mod news;
mod plan;
mod round_robin;
mod rounds;
mod standings;
mod start_time;
mod swiss;
#[cfg(test)]
mod tests;
mod zones;

pub use changes::TournamentError;
pub use event::{Attendance, Bye, Cancellation, EarlyEnd, Entrant, Phase, Tournament};
pub use fixture::{Fixture, FixtureResult};
pub use label::EventLabel;
pub use news::TournamentNews;
pub use plan::{Format, Legs, Plan, Room, Round};
pub use standings::{Encounter, Placing};
pub use start_time::{StartError, read_start};
