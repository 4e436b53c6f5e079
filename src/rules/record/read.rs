//! Reads a text that is held whole.

use super::{
    Cause, MAX_BYTES, MAX_GAMES, Record, RecordError, encoding, raw_game::RawGame, tokens::Tokens,
};

/// Reads a file in UTF-8, UTF-16 or Windows-1252, as [`read_str`] reads a text.
///
/// # Errors
/// As for [`read_str`], and if the bytes are not text.
pub fn read_bytes(bytes: &[u8]) -> Result<Vec<Record>, RecordError> {
    if bytes.len() > MAX_BYTES {
        return Err(Cause::TooLarge.into());
    }
    read_games(&encoding::decode(bytes).ok_or(Cause::NotText)?)
}

/// Reads one game or more. Only titles and comments are left out.
///
/// # Errors
/// Names the first game and turn that is illegal or unclear. A text without a game is an error too.
pub fn read_str(text: &str) -> Result<Vec<Record>, RecordError> {
    if text.len() > MAX_BYTES {
        return Err(Cause::TooLarge.into());
    }
    read_games(text)
}

fn read_games(text: &str) -> Result<Vec<Record>, RecordError> {
    let (mut tokens, mut records) = (Tokens::new(text), Vec::new());
    while !tokens.is_empty() {
        match RawGame::take(&mut tokens).and_then(|game| game.map(RawGame::into_record).transpose())
        {
            Ok(Some(_)) if records.len() == MAX_GAMES => return Err(Cause::TooLarge.into()),
            Ok(record) => records.extend(record),
            Err(error) => {
                return Err(RecordError {
                    game: Some(records.len() + 1),
                    ..error
                });
            }
        }
    }
    if records.is_empty() {
        Err(Cause::NoGame.into())
    } else {
        Ok(records)
    }
}
