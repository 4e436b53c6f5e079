//! Every test that uses the library or the binary from outside, in one program, as each more would be built anew.
#![expect(clippy::unwrap_used, reason = "a test's helpers fail as the test does")]

mod architecture;
mod cli;
mod discord;
mod engine;
mod faults;
mod format;
mod rules;
mod standin;
