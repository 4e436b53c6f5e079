//! Tournaments: creating and running them, entering them, and their rounds.
//!
//! - Needs: `matches`.
//! - Hears: that a match ended, which may be one of its games; that its channel was deleted; that
//!   Discord refused a thread.
//! - Schedules: `Job::Tournament`, after every change, which does all that follows from it. It also
//!   ends a pause, and has the threads archived after the end.

mod change;
mod entries;
mod holds;
mod lookup;
mod organising;
mod pauses;
mod results;
mod rounds;
mod threads;

pub use change::Tournaments;
pub use organising::cancel_tournaments_in;
pub use results::note_result;
pub use rounds::advance;
pub use threads::ThreadStep;
