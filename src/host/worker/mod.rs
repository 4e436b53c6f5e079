//! What happens with nobody asking: jobs that fall due, messages that are still to be sent, old
//! boards, and expiry. It stands above the features, and hands each its own work.

mod expiry;
mod jobs;
mod old_boards;
mod outbox;

pub use expiry::Expiry;
pub use jobs::{DueJob, Jobs};
pub use outbox::{DueMessage, Outbox};
