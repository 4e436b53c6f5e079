//! Proofs that no game is lost, through the compiled bot. `docs/reliability.md` says how to run them.
#![cfg(unix)]
#![expect(clippy::unwrap_used, reason = "a test's helpers fail as the test does")]

#[path = "../standin/mod.rs"]
mod standin;

mod crashes;
mod database;
mod gateway;
mod machines;
mod operations;
mod places;
mod races;
mod requests;
mod support;
