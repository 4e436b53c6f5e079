//! Servers and channels: their settings, their news, and their coming and going.
//!
//! - Needs: `matches`, `tournaments`.
//! - Hears: that a server added or removed the bot, used it or has an outage; that a channel was
//!   deleted or locked; expiry, at which servers that no longer use the bot are purged.
//! - Schedules: `Job::News`, for each server that has a news channel.

mod channels;
mod membership;
mod newsroom;
mod purge;
mod servers;

pub use membership::note_seen;
pub use newsroom::{Bulletin, Newsroom, Podium, Story, publish_news};
pub use purge::expire;
pub use servers::{PlaceNews, Places};
