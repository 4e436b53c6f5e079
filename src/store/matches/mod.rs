//! Matches, with their turns and showings. A match is read whole by one statement, and each change
//! is stored by another, which does nothing if the match's revision has moved on.

mod clocks;
mod decoding;
mod history;
mod ladder;
mod positions;
mod reading;
mod server_matches;
mod showings;
mod transitions;
mod watching;

pub use clocks::{OutageScope, ShownTurn};
pub use history::Viewer;
pub use showings::{read_venue, venue_name};
