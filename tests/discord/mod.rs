//! The compiled bot, played through a stand-in for Discord.

mod club;
mod fingers;

mod challenges;
mod clocks;
mod coach;
mod computer;
mod languages;
mod learn;
mod names;
mod offers;
mod pad;
mod payloads;
mod privacy;
mod puzzles;
mod records;
mod refusals;
mod settings;
mod standin_gateway;
mod standin_launch;
mod standin_places;
mod standin_rest;
mod standings;
mod threads;
mod whole_games;
