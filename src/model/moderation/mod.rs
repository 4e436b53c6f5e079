//! Moderators' rulings on games and players, which make up a server's moderation log.

mod ruling;

pub use ruling::{Ruling, Sanction};
