//! Tournaments: creating and running them, entering them, and their rounds.
//!
//! - Needs: `matches`, `moderation`.
//! - Hears: that a match ended, which may be one of its games; that its channel was deleted; that
//!   Discord refused a thread.
//! - Schedules: `Job::Tournament`, after every change, which does all that follows from it. It also
//!   ends each wait, and after the end has the threads archived and posts the next that repeats.

mod change;
mod entries;
mod holds;
mod lookup;
mod moving;
mod organising;
mod pauses;
mod results;
mod rounds;
mod threads;

pub use change::Tournaments;
pub use moving::lose_channel;
pub use results::note_result;
pub use rounds::advance;
pub use threads::ThreadStep;
