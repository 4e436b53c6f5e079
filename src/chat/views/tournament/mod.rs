//! The messages about tournaments.

pub mod game;
pub mod news;
pub mod parts;
mod pause;
mod picture;
pub mod standings;
