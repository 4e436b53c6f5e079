//! Game records: tags, numbered turns and a result, in the shape of chess's PGN.
//!
//! ```
//! use fanorona_bot::rules::record;
//!
//! let records = record::read_str("[white “Voahangy”] e2e3 f4e5e4 {a chain} 1–0")?;
//! assert_eq!(records[0].players.white.as_deref(), Some("Voahangy"));
//! assert!(records[0].to_string().ends_with("1. e2-e3A f4-e5W-e4A 1-0\n"));
//! # Ok::<(), record::RecordError>(())
//! ```

mod draft;
mod encoding;
mod error;
mod score;
mod tag;
mod tokens;
mod turns;
mod word;
mod write;

pub use error::{Cause, RecordError};
pub use score::Score;

use super::{ByColor, Game, Outcome};
use draft::Draft;
use tokens::Tokens;

/// The largest text or file that is read.
pub const MAX_BYTES: usize = 16 << 20;

/// The most games in one text or file.
pub const MAX_GAMES: usize = 100_000;

/// The most turns in one game. The rules end every game sooner, after 43 × 100 turns at most.
pub const MAX_TURNS: usize = 5000;

/// The most tags in one game.
pub const MAX_TAGS: usize = 100;

/// A game with what is known about it. `Display` writes the canonical form, which ends in a line break.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Record {
    /// The players' names, which may hold any character.
    pub players: ByColor<Option<String>>,
    /// When it was played, such as `2026.12.25`.
    pub date: Option<String>,
    /// The clock's setting, such as `10+5`.
    pub time_control: Option<String>,
    /// The start and the turns.
    pub game: Game,
    /// How it ended. A record that was read may give a result without a cause; see [`score`](Self::score).
    pub outcome: Option<Outcome>,
    /// The result as read, where there is no `outcome` to hold it.
    bare_score: Score,
    other_tags: Vec<(String, String)>,
}

impl Record {
    /// A record without names, whose outcome is what the board says.
    pub fn new(game: Game) -> Self {
        Self {
            players: ByColor::default(),
            date: None,
            time_control: None,
            outcome: game.outcome(),
            game,
            bare_score: Score::Open,
            other_tags: Vec::new(),
        }
    }

    /// That of the `outcome`, or else the result that was read without a cause.
    pub fn score(&self) -> Score {
        self.outcome.map_or(self.bare_score, Score::from)
    }

    /// The names and values of the tags that were read and have no field here. They are written back.
    pub fn other_tags(&self) -> &[(String, String)] {
        &self.other_tags
    }
}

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
        match Draft::take(&mut tokens).and_then(|draft| draft.map(Draft::into_record).transpose()) {
            Ok(Some(_)) if records.len() == MAX_GAMES => return Err(Cause::TooLarge.into()),
            Ok(record) => records.extend(record),
            Err(error) => return Err(RecordError { game: Some(records.len() + 1), ..error }),
        }
    }
    if records.is_empty() { Err(Cause::NoGame.into()) } else { Ok(records) }
}
