//! Our client for Discord's gateway, the WebSocket on which events arrive.
//!
//! `service` starts a task for each shard. `shard` opens one `connection` after another, and each
//! connection speaks the protocol over a `socket` and hands what happens to `events`.

mod connection;
mod disconnect;
mod events;
mod heartbeat;
mod identify;
mod lookout;
mod packet;
mod service;
mod shard;
mod silence;
mod socket;

pub use service::Gateway;
