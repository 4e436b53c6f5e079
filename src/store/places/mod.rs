//! Discord servers: their settings, whether the bot is on them, and their news channels.

mod news;
mod servers;

pub use news::NewsChannel;
pub use servers::{read_server, select_server};
