//! Reading a typed line of premoves.

use crate::{
    chat::{
        commands::kit::{Answer, Rejection},
        words::Words,
    },
    rules::{Game, Turn, record},
};

/// Reads the text as a record that starts from the game's position, so any record's notation works.
pub fn read_line(words: Words, game: &Game, text: &str) -> Answer<Vec<Turn>> {
    let position = game.position();
    let as_record = format!(
        "[Variant \"{}\"]\n[Position \"{position}\"]\n\n{text}",
        position.variant()
    );
    let records = record::read_str(&as_record).map_err(|mut error| {
        // The player typed a line, and knows of no record with numbered games.
        error.game = None;
        Rejection::Because(words.record_refusal(&error))
    })?;
    match &records[..] {
        [only] => Ok(only.game.turns().to_vec()),
        _ => Err(Rejection::Because(say!(words, "premove-unanswered"))),
    }
}
