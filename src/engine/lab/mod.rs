//! The tools that run, measure and improve the engine.

mod collection;
mod fit;
mod hunt;
mod matches;
mod mending;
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
pub use hunt::{Chase, Hunt};
pub use matches::Contest;
pub use mending::Mender;
pub use network_file::load_network;
pub use openings::grow_book;
pub use player::Allowance;
pub use protocol::speak_uci;
pub use self_play::SelfPlay;
