//! The compiled bot, played through a stand-in for Discord.
#![expect(clippy::unwrap_used, reason = "a test's helpers fail as the test does")]

#[path = "../standin/mod.rs"]
mod standin;

mod standin_gateway;
mod standin_launch;
mod standin_rest;
