//! Work on a database as a whole: opening and upgrading it, backing it up, restoring it, and
//! copying it from SQLite to PostgreSQL. No other folder of `store` imports this one.

mod backup;
mod copy;
mod open;
mod restore;
mod sqlite_file;
mod upgrade;

pub use backup::{back_up, examine};
pub use restore::restore;
