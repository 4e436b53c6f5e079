//! matches

mod history;
mod reading;
mod server_matches;
mod showings;
mod transitions;

pub use history::Viewer;
pub use showings::{read_venue, venue_name};
