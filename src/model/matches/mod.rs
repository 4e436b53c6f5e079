//! A match: a game with its seats, clock, offers and the places where it is shown. `state.rs` holds
//! the data, and `apply/` the one way in which it changes.

mod action;
mod apply;
mod clock;
mod event_label;
mod game_number;
mod guarded;
mod notice;
mod offer;
mod premoves;
mod seat;
mod series;
mod showing;
mod state;
mod stoppage;
mod terms;
mod transition;
mod typed_control;
mod typed_time;
mod visitor;

pub use action::{Action, ActionError};
pub use clock::Clock;
pub use event_label::EventLabel;
pub use notice::{AbortCause, Notice};
pub use offer::{Offer, OfferKind, Rematch};
pub use premoves::{PremoveError, Premoves};
pub use seat::Seat;
pub use series::{Readiness, Series, SeriesLength, SeriesWait};
pub use showing::{Presence, Showing, ShowingNumber};
pub use state::Match;
pub use terms::Terms;
pub use transition::Transition;
pub use typed_time::{TimeControlError, read_span};
pub use visitor::Visitor;
