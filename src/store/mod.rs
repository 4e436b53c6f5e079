//! All state, in SQLite or PostgreSQL, through one body of SQL.
//!
//! A match takes no lock: a change is stored if the match's `revision` is still the one that was read. Whatever else
//! an act touches, it names as a [`Lock`] when its transaction begins.
//!
//! SQLite plans a join afresh each time that it runs, in case a bound value changes the plan, and that
//! takes longer than the query. Those that every turn runs hide their values as `+$1`.

/// A statement with its values bound, in the order of `$1`, `$2` and so on.
macro_rules! sql {
    ($text:expr $(, $value:expr)* $(,)?) => {
        sqlx::query::<sqlx::Any>($text)$(.bind($value))*
    };
}

mod backup;
mod bands;
mod bans;
mod batch;
mod blocks;
mod challenges;
mod columns;
mod connect;
mod copy;
mod erasure;
mod error;
mod explorations;
mod heartbeats;
mod history;
mod jobs;
mod leaderboard;
mod ledger;
mod lessons;
mod location;
mod matches;
mod news;
mod opening_counts;
mod outbox;
mod pastes;
mod players;
mod puzzles;
mod ratings;
mod row;
mod rulings;
mod schema;
mod script;
mod seasons;
mod seeks;
mod server_matches;
mod servers;
mod session;
mod showings;
mod sqlite_file;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod tournaments;
mod traces;
mod transitions;
mod upgrade;
mod use_lock;

pub use backup::{back_up, examine, restore};
pub use connect::Store;
pub use error::{Result, StoreError};
pub use history::Viewer;
pub use ledger::{LedgerEntry, LedgerGame};
pub use location::Location;
pub use news::NewsChannel;
pub use outbox::{OutboxEntry, PostedBoard};
pub use ratings::PoolRating;
pub use schema::Schema;
pub use session::{Lock, Session};
pub use tournaments::{TournamentTitle, Trophy};
