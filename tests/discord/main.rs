//! The compiled bot, played through a stand-in for Discord.
#![expect(clippy::unwrap_used, reason = "a test's helpers fail as the test does")]

mod club;
mod fingers;
#[path = "../standin/mod.rs"]
mod standin;

mod challenges;
mod clocks;
mod coach;
mod computer;
mod languages;
mod learn;
mod names;
mod offers;
mod pad;
mod privacy;
mod puzzles;
mod records;
mod refusals;
mod settings;
mod standin_gateway;
mod standin_launch;
mod standin_rest;
mod standings;
mod threads;
mod whole_games;
