//! All state, in SQLite or PostgreSQL, through one body of SQL.
//!
//! `db` is the machinery at the bottom. Each feature's folder adds its queries to [`Session`], and
//! `admin` on top opens, upgrades, backs up and copies whole databases.
//!
//! A match needs no named lock: a change is stored if the match's `revision` is still the one that
//! was read. Whatever else an act touches, it names as a [`Lock`] when its transaction begins.
//!
//! Some statements hold arithmetic that changes no value, to steer the planner:
//! - `column + 0` keeps it from using an index on that column.
//! - `+$1`, or `$1 || ''` for text, hides a bound value. Otherwise SQLite plans a join afresh each
//!   time that it runs, in case the value changes the plan, which takes longer than the query.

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

pub use admin::{DAYS_COPIES_ARE_KEPT, Restoration, back_up, examine};
pub use db::{Location, Lock, Schema, Session, Store, StoreError, make_private};
pub use matches::{OutageScope, ShownTurn, Viewer};
pub use moderation::VoidableGame;
pub use people::KnownNames;
pub use places::NewsChannel;
pub use ratings::{GlobalGame, LedgerEntry, LedgerGame, MonthScore, PoolRating, RatedSide};
pub use runtime::{Heartbeat, OutboxEntry, PostedBoard};
pub use tournaments::{TournamentTitle, Trophy};
