//! The messages about tournaments.

pub mod game;
pub mod news;
pub mod parts;
mod picture;
pub mod standings;
