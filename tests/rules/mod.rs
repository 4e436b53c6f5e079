//! The rules, through the library's public interface.

mod encodings;
mod endings;
mod games;
mod invariants;
mod openings;
mod perft;
mod plain;
mod positions;
mod properties;
mod record_errors;
mod records;
mod typed_turns;
mod vela;

use fanorona_bot::rules::{Game, Position, Variant};

fn position(text: &str) -> Position {
    Position::parse(text, Variant::Standard).unwrap()
}

/// Plays the blank-separated `turns`.
fn play(start: Position, turns: &str) -> Game {
    let mut game = Game::new(start);
    for text in turns.split_whitespace() {
        let turn = game.position().parse_turn(text).unwrap();
        game.try_play(turn).unwrap();
    }
    game
}

/// The fields of each row of a table in `tests/data`.
fn rows(table: &str) -> impl Iterator<Item = Vec<&str>> {
    table
        .lines()
        .filter(|line| !line.starts_with('#'))
        .map(|line| line.split('\t').collect())
}
