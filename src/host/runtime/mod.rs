//! runtime

mod arrivals;
mod caller;
mod delivery;
mod failure;
mod permits;
mod reservations;
mod state;

pub use arrivals::Arrival;
pub use caller::{Caller, Rights};
pub use delivery::{Acted, Delivery, Receipt};
pub use failure::{Failure, Refusal, Result};
pub use permits::WorkPermit;
pub use reservations::{Reservation, Work};
pub use state::{Shared, TimeSource, system_time};
