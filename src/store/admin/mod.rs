//! Work on a database as a whole: opening and upgrading it, backing it up, restoring it,
//! clearing its files, and copying it from SQLite to PostgreSQL. No other folder of `store` imports
//! this one.

mod backup;
mod copy;
mod erased;
mod kept_copies;
mod layout;
mod leftovers;
mod open;
mod restore;
mod sqlite_file;
mod upgrade;
mod write_check;

pub use backup::{back_up, examine};
pub use kept_copies::DAYS_COPIES_ARE_KEPT;
pub use restore::Restoration;
