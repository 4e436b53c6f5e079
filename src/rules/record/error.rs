//! Why a record cannot be read, and where.

use std::fmt;

use super::{MAX_BYTES, MAX_GAMES, MAX_TAGS, MAX_TURNS, TurnNumber};
use crate::rules::{PositionError, TurnError, UnknownVariant};

/// Where reading stopped, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RecordError {
    /// The game's place in the text, from 1, unless the whole text is at fault.
    pub game: Option<usize>,
    /// The turn's place in the game, from 1. Both sides' turns count: Black's first is turn 2.
    pub turn: Option<usize>,
    /// The same turn as the record numbers it, which is what players are shown.
    pub(crate) number: Option<TurnNumber>,
    /// The start of the text at fault.
    pub text: Option<String>,
    /// What is wrong.
    pub cause: Cause,
}

/// What is wrong with a record.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Cause {
    /// There are neither tags nor turns.
    #[error("there is no game here: no tags and no turns")]
    NoGame,
    /// The bytes are neither UTF-8, nor UTF-16 with a byte-order mark.
    #[error("this is not UTF-8 text; save the file as UTF-8")]
    NotText,
    /// One of the limits is passed.
    #[error(
        "too large: the limits are {} MiB and {MAX_GAMES} games, \
         with {MAX_TURNS} turns and {MAX_TAGS} tags a game",
        MAX_BYTES >> 20
    )]
    TooLarge,
    /// A tag is malformed, or stands twice.
    #[error("a tag is written [Name \"value\"], and stands once in a game")]
    Tag,
    /// A comment is not closed, or may have swallowed turns.
    #[error("it is unclear where this comment ends; write comments between {{ and }}")]
    Comment,
    /// A turn's number does not follow from the one before.
    #[error("this number is out of order; a turn may be missing or repeated")]
    TurnNumber,
    /// A turn follows the end of the game.
    #[error("the game was already over")]
    GameOver,
    /// The result is unknown, or it or the termination contradicts the board or the other.
    #[error("this result or termination is unknown, or does not fit the rest of the game")]
    Result,
    /// A turn is illegal, ambiguous or no turn at all.
    #[error(transparent)]
    Turn(#[from] TurnError),
    /// The `Position` tag holds no position.
    #[error(transparent)]
    Position(#[from] PositionError),
    /// The `Variant` tag names no variant.
    #[error(transparent)]
    Variant(#[from] UnknownVariant),
}

impl Cause {
    /// Makes an error that quotes the start of `text`.
    pub(super) fn about(self, text: &str) -> RecordError {
        RecordError {
            text: Some(excerpt(text)),
            ..self.into()
        }
    }
}

/// The start of the first line, short enough for any message.
pub(super) fn excerpt(text: &str) -> String {
    const LENGTH: usize = 80;
    let mut line = text
        .trim()
        .chars()
        .take_while(|character| !matches!(character, '\n' | '\r'));
    let start: String = line.by_ref().take(LENGTH).collect();
    if start.chars().count() == LENGTH && line.next().is_some() {
        start + "…"
    } else {
        start
    }
}

impl From<Cause> for RecordError {
    fn from(cause: Cause) -> Self {
        Self {
            game: None,
            turn: None,
            number: None,
            text: None,
            cause,
        }
    }
}

impl RecordError {
    pub(super) fn in_game(self, game: usize) -> Self {
        Self {
            game: Some(game),
            ..self
        }
    }

    /// Writes the error as `Display` does, but with the record's own number for the turn:
    /// ``game 2, turn 4... `e5-e4`: ``.
    pub(crate) fn numbered(&self) -> String {
        let Some(number) = self.number else {
            return self.to_string();
        };
        let text_and_cause = Self {
            game: None,
            turn: None,
            ..self.clone()
        };
        match self.game {
            Some(game) => format!("game {game}, turn {number} {text_and_cause}"),
            None => format!("turn {number} {text_and_cause}"),
        }
    }
}

impl fmt::Display for RecordError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let game = self.game.map(|game| format!("game {game}"));
        let turn = self.turn.map(|turn| format!("turn {turn}"));
        let text = self
            .text
            .as_ref()
            .map(|text| format!("`{}`", text.replace(char::is_control, " ")));
        let place: Vec<_> = [game, turn, text].into_iter().flatten().collect();
        if !place.is_empty() {
            write!(f, "{}: ", place.join(", "))?;
        }
        self.cause.fmt(f)
    }
}

impl std::error::Error for RecordError {}
