//! All state, in SQLite or PostgreSQL, through one body of SQL.
//!
//! SQLite has one writer at a time. On PostgreSQL, writers take their locks in this order, and so
//! never deadlock: [`Lock::Lobby`], rows of `matches`, [`Lock::Ratings`], anything else. Only the
//! holder of the lobby may lock more than one match.
//!
//! Whatever locks a match or changes its clock raises its `revision`. So an ordinary turn needs no lock beforehand:
//! it is stored if the revision is still the one that was read.
//!
//! SQLite plans a join afresh each time that it runs, in case a bound value changes the plan, and that
//! takes longer than the query. Those that every turn runs hide their values as `+$1`.

/// A statement with its values bound, in the order of `$1`, `$2` and so on.
macro_rules! sql {
    ($text:expr $(, $value:expr)* $(,)?) => {
        sqlx::query::<sqlx::Any>($text)$(.bind($value))*
    };
}

/// The columns that [`players::read_player`] takes, from the table with this alias.
macro_rules! player_columns {
    ($t:literal) => {
        concat!(
            $t,
            ".id, ",
            $t,
            ".user_id, ",
            $t,
            ".name, ",
            $t,
            ".account, ",
            $t,
            ".theme, ",
            $t,
            ".language, ",
            $t,
            ".flip, ",
            $t,
            ".pings, ",
            $t,
            ".text_board, ",
            $t,
            ".challenges, ",
            $t,
            ".global_leaderboard, ",
            $t,
            ".hidden"
        )
    };
}

/// The columns that [`servers::read_server`] takes, from the table with the alias `s`.
macro_rules! server_columns {
    () => {
        "s.id, s.guild_id, s.theme, s.language, s.time_control, s.always_threads, s.channels, s.removed_at"
    };
}

mod backup;
mod batch;
mod challenges;
mod columns;
mod connect;
mod copy;
mod deadlines;
mod error;
mod history;
mod leaderboard;
mod location;
mod matches;
mod offers;
mod owed;
mod pastes;
mod players;
mod puzzles;
mod ratings;
mod schema;
mod servers;
mod session;
mod sqlite_file;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod turns;
mod upgrade;
mod use_lock;

pub use backup::{back_up, examine, restore};
pub use connect::Store;
pub use error::{Result, StoreError};
pub use history::Viewer;
pub use location::Location;
pub use owed::Debt;
pub use schema::Schema;
pub use session::{Lock, Session};
