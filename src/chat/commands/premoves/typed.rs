//! A line that is typed as in a record.

use crate::{
    chat::{
        commands::kit::{Answer, Rejection},
        words::Words,
    },
    rules::{Game, Turn, record},
};

/// The record reader does the reading, so whatever a record may hold is taken here too.
pub fn line(words: Words, game: &Game, text: &str) -> Answer<Vec<Turn>> {
    let position = game.position();
    let as_record = format!(
        "[Variant \"{}\"]\n[Position \"{position}\"]\n\n{text}",
        position.variant()
    );
    let records = record::read_str(&as_record)
        .map_err(|error| Rejection::Because(words.record_refusal(&error)))?;
    match &records[..] {
        [only] => Ok(only.game.turns().to_vec()),
        _ => Err(Rejection::Because(say!(words, "premove-unanswered"))),
    }
}
