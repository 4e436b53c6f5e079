//! worker

mod jobs;
mod outbox;

pub use jobs::DueJob;
pub use jobs::Jobs;
pub use outbox::{DueMessage, Outbox};
