//! The tools that run, measure and improve the engine.

mod collection;
mod fit;
mod matches;
mod mining;
mod network_file;
mod openings;
mod player;
mod protocol;
pub mod samples;
mod self_play;
mod tally;
mod vela_play;

pub use collection::Collection;
pub use fit::{Epoch, fit};
pub use matches::Contest;
pub use network_file::load_network;
pub use openings::grow_book;
pub use player::Allowance;
pub use protocol::speak_uci;
pub use self_play::SelfPlay;
