//! Proofs that no game is lost, through the compiled bot. `docs/reliability.md` says how to run them.
#![cfg(unix)]

mod crashes;
mod database;
mod gateway;
mod machines;
mod operations;
mod places;
mod races;
mod requests;
mod support;
mod tournaments;
