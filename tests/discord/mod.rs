//! The compiled bot, played through a stand-in for Discord.

mod club;
mod fingers;

mod challenges;
mod channels;
mod clocks;
mod coach;
mod computer;
mod languages;
mod learn;
mod names;
mod offers;
mod pad;
mod payloads;
mod premoves;
mod privacy;
mod puzzles;
mod records;
mod refusals;
mod seeks;
mod settings;
mod slow_games;
mod standin_gateway;
mod standin_launch;
mod standin_places;
mod standin_rest;
mod standings;
mod threads;
mod unsighted;
mod user_installs;
mod whole_games;
