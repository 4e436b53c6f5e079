//! Where games are played: channels, servers with their settings and news, and the shards that
//! serve them.

mod news;
mod place;
mod server;
mod shard;

pub use news::News;
pub use place::{Place, Venue};
pub use server::{Server, ServerSettings};
pub use shard::{Shard, ShardKey, ShardRange};
