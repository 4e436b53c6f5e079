//! Tests that the compiled bot loses no game, whatever fails around it. `docs/reliability.md` says
//! how to run them.
#![cfg(unix)]

mod clocks;
mod crashes;
mod database;
mod gateway;
mod limits;
mod machines;
mod operations;
mod places;
mod postgres;
mod races;
mod requests;
mod support;
mod tournaments;
