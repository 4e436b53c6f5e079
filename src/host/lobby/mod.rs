//! lobby

mod challenges;
mod seeks;
pub mod series;
mod strangers;

pub use challenges::Lobby;
pub use challenges::{ChallengeOutcome, StartOutcome};
pub use seeks::{SeekOutcome, Seeks};
