//! Reads a tournament's starting time as someone typed it, in any of the bot's languages. Every
//! word must be understood, and a text with several readings is refused with all of them.

mod calendar;
mod day;
mod error;
mod moment;
mod read;
#[cfg(test)]
mod tests;
mod time_of_day;
mod words;

pub use error::StartError;
pub use moment::StartMoment;
pub use read::read_start;
