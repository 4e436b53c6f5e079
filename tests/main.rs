//! Every test that uses the library or the binary from outside. They are one program, as each
//! further program would have to be compiled and linked by itself.
#![expect(clippy::unwrap_used, reason = "a test's helpers fail as the test does")]

mod architecture;
mod cli;
mod discord;
mod engine;
mod faults;
mod format;
mod rules;
mod standin;
mod timing;
