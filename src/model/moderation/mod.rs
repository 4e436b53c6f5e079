//! moderation

mod ruling;

pub use ruling::{Ruling, Sanction};
