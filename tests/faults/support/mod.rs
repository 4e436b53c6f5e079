//! A bot to break, games to play on it, and a look at what it has stored.

mod audit;
mod database;
mod relay;
mod rig;
mod table;

use std::{io::Write, process::Output};

use fanorona_bot::rules::Color;

pub use database::Database;
pub use relay::{Link, Relay};
pub use rig::{Rig, options, send_with_dead_token};
pub use table::{Table, has_button};

use crate::standin::{Message, Place};
pub use crate::timing::{PATIENCE, eventually, now, pause, pause_until};

/// The pattern of an interaction's first response.
pub const CALLBACKS: &str = "POST /interactions/*/callback";
/// The pattern of a message to any channel.
pub const CHANNEL_POSTS: &str = "POST /channels/*/messages";

/// Discord's number for the first response that defers a command.
pub const DEFERRED: u64 = 5;
/// Discord's number for the first response that defers a button's press.
pub const SILENTLY_DEFERRED: u64 = 6;

#[track_caller]
pub fn assert_says(message: &Message, text: &str) {
    let content = &message.content;
    assert!(content.contains(text), "{text:?} is not in {content:?}");
}

#[track_caller]
pub fn assert_flag_fell(result: &Message, table: &Table, loser: Color) {
    let name = &table.players[usize::from(loser == Color::Black)].name;
    assert_says(result, &format!("**{name}** ran out of time"));
}

/// The pattern of a message to this channel.
pub fn posts_to(place: Place) -> String {
    format!("POST /channels/{}/messages", place.channel)
}

/// Asserts whether the command succeeded, and returns its standard output and error.
#[track_caller]
pub fn said(output: &Output, success: bool) -> String {
    let text = String::from_utf8_lossy(&[&output.stdout[..], &output.stderr].concat()).into_owned();
    assert_eq!(output.status.success(), success, "{text}");
    text
}

/// Prints even if the test passes, in which case the harness would hide a `println!`.
pub fn note(text: &str) {
    let thread = std::thread::current();
    let line = format!("{}: {text}\n", thread.name().unwrap_or("test"));
    std::io::stderr().write_all(line.as_bytes()).unwrap();
}
