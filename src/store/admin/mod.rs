//! admin

mod backup;
mod copy;
mod sqlite_file;
pub mod upgrade;
mod use_lock;

pub use backup::{back_up, examine, restore};
pub use upgrade::Prepared;
