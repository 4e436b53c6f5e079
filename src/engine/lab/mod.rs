//! The tools that run, measure and improve the engine.

mod collection;
mod contestant;
mod fit;
mod hunt;
mod ladder;
mod match_score;
mod matches;
mod mending;
mod mining;
mod network_file;
mod openings;
mod other_wins;
mod program;
mod protocol;
pub mod samples;
mod self_play;
mod trainer;
mod vela_play;

pub use collection::{Collection, check_puzzles};
pub use fit::{Epoch, fit};
pub use hunt::{Hunt, HuntGame};
pub use ladder::{LadderGames, measure_ladder};
pub use matches::MatchTerms;
pub use mending::Mender;
pub use mining::Wanted;
pub use network_file::load_network;
pub use openings::grow_book;
pub use program::TurnLimit;
pub use protocol::speak_uci;
pub use self_play::SelfPlay;
