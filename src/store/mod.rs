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

mod admin;
mod db;
mod lobby;
mod matches;
mod moderation;
mod people;
mod places;
mod ratings;
mod runtime;
mod study;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod tournaments;

pub use admin::{back_up, examine, restore};
pub use db::{Location, Lock, Result, Schema, Session, Store, StoreError};
pub use matches::Viewer;
pub use places::NewsChannel;
pub use ratings::{LedgerEntry, LedgerGame, PoolRating};
pub use runtime::{OutboxEntry, PostedBoard};
pub use tournaments::{TournamentTitle, Trophy};
