//! places

mod news;
mod servers;

pub use news::NewsChannel;
pub use servers::{read_server, select_server};
