//! What a server's moderators decide: who is banned from its games, and the log of their rulings.

mod bans;
mod rulings;
