//! moderation

mod rulings;

pub use rulings::Moderation;
pub use rulings::RulingOutcome;
