//! lobby

mod challenge;
mod seek;
mod sequel;
mod series;

pub use challenge::{Challenge, ChallengeState, Terms};
pub use seek::{ABANDONMENT_MEMORY, Seek, barred_from_seeking_until};
pub use sequel::Sequel;
pub use series::{Series, SeriesLength};
