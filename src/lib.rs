//! Fanorona, the national board game of Madagascar, and a Discord bot that hosts it.
//!
//! The library offers the game's [`rules`], and the `fanorona` command as [`main`].

pub mod rules;

mod chat;
mod cli;
mod console;
mod discord;
mod engine;
mod host;
#[cfg_attr(
    feature = "internals",
    expect(
        missing_docs,
        clippy::missing_errors_doc,
        reason = "`internals` is no API"
    )
)]
mod model;
mod render;
mod store;
mod web;

pub use cli::main;

/// For this package's own tests and benchmarks. Nothing in it is promised.
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals {
    pub mod model {
        pub use crate::model::*;
    }

    pub mod render {
        pub use crate::render::*;
    }
}
