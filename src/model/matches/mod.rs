//! matches

mod action;
mod clock;
mod consequences;
mod game_number;
mod level;
mod offer;
mod premoves;
mod seat;
mod showing;
mod state;
mod time_control;
mod transition;
mod typed_time;

pub use action::{Action, ActionError};
pub use clock::Clock;
pub use consequences::LEASE;
pub use level::Level;
pub use offer::{Offer, OfferKind, Rematch};
pub use premoves::{PremoveError, Premoves};
pub use seat::Seat;
pub use showing::{Presence, Showing, ShowingNumber};
pub use state::Match;
pub use time_control::TimeControl;
pub use transition::Transition;
pub use typed_time::{TimeControlError, read_span};
