//! The machinery that every feature stands on. It knows none of them.

mod arrivals;
mod caller;
mod delivery;
mod failure;
mod identify;
mod page;
mod permits;
mod reach;
mod reservations;
mod retries;
mod searches;
mod state;
mod watchers;

pub use arrivals::Arrival;
pub use caller::{Caller, Rights, Surface};
pub use delivery::{Acted, Delivery, DeliveryReceipt};
pub use failure::{Failure, Refusal, Result};
pub use identify::IdentifyTurns;
pub use page::{PAGE_LENGTH, Page};
pub use permits::WorkPermit;
pub use reservations::{Reservation, Work};
pub use retries::{hand_over, retry_later};
pub use state::{Runtime, TimeSource, system_time};
pub use watchers::PageVisit;
