//! Gives each input to the record, position and typed-turn parsers.
#![no_main]

#[path = "../../tests/rules/invariants.rs"]
mod invariants;

use fanorona_bot::rules::{Position, Variant};

/// Longer texts are no turns, and only slow the fuzzer down.
const MAX_TYPED_BYTES: usize = 100;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    invariants::record(bytes);

    let text = String::from_utf8_lossy(bytes);
    invariants::position(&text);

    let (position, typed) = position_and_turn(&text);
    if typed.len() < MAX_TYPED_BYTES {
        invariants::typed_turn(position, typed);
    }
});

/// Takes the first line as a position if it is one. Otherwise the whole text is a first turn.
fn position_and_turn(text: &str) -> (Position, &str) {
    if let Some((first_line, typed)) = text.split_once('\n')
        && let Ok(position) = Position::parse(first_line, Variant::Standard)
    {
        return (position, typed);
    }
    (Variant::Standard.start(), text)
}
