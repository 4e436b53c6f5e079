//! tournaments

mod change;
mod entries;
mod lookup;
mod organising;
pub mod results;
mod rounds;

pub use change::Tournaments;
