//! How people come to play each other: challenges, seeks, rematches and series, and games against
//! the computer.
//!
//! - Needs: `matches`.
//! - Hears: that a match ended, which may be an abandonment or lead to a series' next game; expiry,
//!   of challenges, seeks and abandonments.
//! - Schedules: `Job::Seek`, to look again for an opponent, or to suspend or close the seek;
//!   `Job::SeriesWait`, to end a series whose players do not come back.

mod abandonments;
mod challenges;
mod checks;
mod computer_games;
mod expiry;
mod pairing;
mod rematches;
mod seating;
mod seek_states;
mod seeks;
mod series;
mod strangers;

pub use abandonments::note_abandonment;
pub use challenges::{ChallengeOutcome, Lobby};
pub use expiry::expire;
pub use pairing::look_again;
pub use rematches::Rematches;
pub use seating::StartOutcome;
pub use seeks::{SeekOutcome, Seeks};
pub use series::{ReadyOutcome, continue_series, give_up_waiting};
