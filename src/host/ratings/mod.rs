//! ratings

pub mod ranking;
pub mod settling;
mod standings;
pub mod voiding;

pub use ranking::rank_players_after;
pub use standings::Page;
pub use standings::Standings;
