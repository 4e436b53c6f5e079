//! The messages about tournaments.

pub mod ending;
pub mod game;
pub mod news;
pub mod parts;
mod pause;
mod picture;
pub mod poster;
mod round;
pub mod standings;
