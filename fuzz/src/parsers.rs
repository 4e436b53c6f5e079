//! Gives each input to the record, position and typed-turn parsers.
#![no_main]

#[path = "../../tests/rules/invariants.rs"]
mod invariants;

use fanorona_bot::rules::{Position, Variant};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    invariants::record(bytes);
    let text = String::from_utf8_lossy(bytes);
    invariants::position(&text);
    // A position on the first line and a turn on the second, or else an opening turn.
    let set_up = text
        .split_once('\n')
        .and_then(|(first, typed)| Some((Position::parse(first, Variant::Standard).ok()?, typed)));
    let (position, typed) = set_up.unwrap_or((Variant::Standard.start(), &text));
    if typed.len() < 100 {
        invariants::typed_turn(position, typed);
    }
});
