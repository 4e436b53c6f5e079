//! runtime

mod job;
mod notice;
mod shard;

pub use job::{Appointment, Job};
pub use notice::{AbortCause, Announcement, Envelope, Notice};
pub use shard::{Shard, ShardKey, ShardRange};
