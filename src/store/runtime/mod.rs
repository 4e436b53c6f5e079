//! What the host's machinery keeps between runs: messages still to be sent, jobs still to be done,
//! the boards that stand in channels, and the state of the shards.

mod boards;
mod jobs;
mod outbox;
mod shards;

pub use boards::PostedBoard;
pub use outbox::OutboxEntry;
pub use shards::Heartbeat;
