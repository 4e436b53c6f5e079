//! Fanorona, the national board game of Madagascar, and a Discord bot that hosts it.

pub mod rules;

mod model;
