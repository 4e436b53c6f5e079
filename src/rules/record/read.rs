//! Reads all the games of a text that is in memory.

use super::{
    Cause, MAX_BYTES, MAX_GAMES, Record, RecordError, TitledRecord, encoding::TextDecoder,
    raw_game::RawGame, tokens::Tokens,
};

/// Reads a file as [`read_str`] reads a text. It must be UTF-8, with or without a byte-order mark,
/// or UTF-16 with one.
///
/// # Errors
/// As for [`read_str`], and [`Cause::NotText`] for any other encoding or a single invalid byte.
pub fn read_bytes(bytes: &[u8]) -> Result<Vec<Record>, RecordError> {
    if bytes.len() > MAX_BYTES {
        return Err(Cause::TooLarge.into());
    }
    let text = TextDecoder::new().decode(bytes, true)?;
    read_games(&text).map(without_titles)
}

/// Reads one game or more. Only titles and comments are left out.
///
/// # Errors
/// Names the first game and turn that is illegal or unclear. A text without a game is an
/// error too.
pub fn read_str(text: &str) -> Result<Vec<Record>, RecordError> {
    read_titled(text).map(without_titles)
}

/// Reads as [`read_str`] does, and tells which titles were left out.
pub(crate) fn read_titled(text: &str) -> Result<Vec<TitledRecord>, RecordError> {
    if text.len() > MAX_BYTES {
        return Err(Cause::TooLarge.into());
    }
    read_games(text)
}

fn without_titles(games: Vec<TitledRecord>) -> Vec<Record> {
    games.into_iter().map(|game| game.record).collect()
}

fn read_games(text: &str) -> Result<Vec<TitledRecord>, RecordError> {
    let mut tokens = Tokens::new(text);
    let mut records = Vec::new();
    while !tokens.is_empty() {
        let game_number = records.len() + 1;
        let in_this_game = |error: RecordError| error.in_game(game_number);
        let Some(game) = RawGame::take(&mut tokens).map_err(in_this_game)? else {
            continue;
        };
        let record = game.into_record().map_err(in_this_game)?;
        if game_number > MAX_GAMES {
            return Err(Cause::TooLarge.into());
        }
        records.push(record);
    }

    if records.is_empty() {
        return Err(Cause::NoGame.into());
    }
    Ok(records)
}
