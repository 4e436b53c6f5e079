//! The rules of Fanorona: positions, turns, their notation, and how games end.
//!
//! ```
//! use fanorona_bot::rules::{Game, Reading, Variant};
//!
//! let mut game = Game::new(Variant::Standard.start());
//! assert_eq!(game.position().turns().len(), 5);
//!
//! let Reading::Play(turn) = game.position().read("e2 e3") else { panic!("one turn fits") };
//! game.try_play(turn)?;
//! assert_eq!(turn.to_string(), "e2-e3A");
//! # Ok::<(), fanorona_bot::rules::IllegalTurn>(())
//! ```

pub mod record;

mod board;
mod chain;
mod color;
mod completion;
mod direction;
mod game;
mod giving;
mod legal;
mod opening;
mod perft;
mod point;
mod point_set;
mod position;
mod reading;
mod role;
mod setup;
mod step;
mod step_error;
mod symmetry;
mod turn;
mod turn_words;
mod typed;
mod variant;
mod ways;

pub(crate) use board::{Board, Successor};
pub use chain::Chain;
pub use color::{ByColor, Color};
pub use direction::Direction;
pub use game::{Game, Outcome, Termination};
pub use legal::IllegalTurn;
pub use opening::Opening;
pub use perft::perft;
pub use point::Point;
pub use point_set::PointSet;
pub use position::Position;
pub use reading::Reading;
pub(crate) use role::Role;
pub use setup::PositionError;
pub use step::{Capture, Step};
pub use step_error::StepError;
pub(crate) use symmetry::Symmetry;
pub use turn::Turn;
pub(crate) use typed::REMARK;
pub use typed::TurnError;
pub use variant::{UnknownVariant, Variant};
