//! places

mod newsroom;
mod servers;

pub use newsroom::{Bulletin, Newsroom, Podium, Story};
pub use servers::{PlaceNews, Places};
