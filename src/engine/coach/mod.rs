//! The coach: hints, reviews and refutations, each with a line of turns that shows the reason.

mod advice;
mod forecast;
mod line;
mod opinion;
mod review;
#[cfg(test)]
pub(super) mod tests;

pub use advice::Advice;
pub(super) use forecast::Forecast;
pub(super) use line::gains;
pub use line::{Line, Payoff};
pub use review::{Retry, Review, TurningPoint};
