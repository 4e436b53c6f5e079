//! runtime

mod heartbeats;
mod jobs;
mod outbox;

pub use outbox::{OutboxEntry, PostedBoard};
