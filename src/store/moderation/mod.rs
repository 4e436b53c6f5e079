//! What a server's moderators decide: who is banned from its games, which games are void, and the
//! log of their rulings.

mod bans;
mod rulings;
mod voids;

pub use voids::VoidableGame;
