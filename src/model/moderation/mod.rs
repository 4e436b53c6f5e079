//! What moderators and organisers decide, which makes up a server's moderation log.

mod ruling;

pub use ruling::{RuledEvent, Ruling, Sanction};
