//! moderation

mod bans;
mod rulings;
