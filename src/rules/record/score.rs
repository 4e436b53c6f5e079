//! A game's result, in the ways that records write it.

use crate::rules::{Color, Outcome, Termination};

/// The result as a record writes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Score {
    /// `*`: the game is unfinished, or was aborted.
    Open,
    /// `1/2-1/2`.
    Draw,
    /// `1-0` or `0-1`.
    Win(Color),
}

impl Score {
    /// Reads a result that stands among the turns.
    pub(super) fn parse(text: &str) -> Option<Self> {
        // This is longer than any result, so the rest of a long word need not be read.
        const MAX_CHARS: usize = 10;
        let plain: String = text
            .trim_end_matches(['.', ',', ';'])
            .chars()
            .filter(|character| !character.is_whitespace())
            .map(|character| match character {
                '‐'..='―' | '−' | ':' => '-',
                _ => character,
            })
            .take(MAX_CHARS)
            .collect();
        match plain.as_str() {
            "*" => Some(Self::Open),
            "1/2-1/2" | "½-½" | "0.5-0.5" => Some(Self::Draw),
            "1-0" => Some(Self::Win(Color::White)),
            "0-1" => Some(Self::Win(Color::Black)),
            _ => None,
        }
    }

    /// Reads `White wins with 5 pieces`, with which Eppstein's applet ends a game, at the start of
    /// `text`. It also returns that sentence.
    pub(super) fn parse_sentence(text: &str) -> Option<(Self, &str)> {
        let (winner, count) = match text.strip_prefix("White wins with ") {
            Some(count) => (Color::White, count),
            None => (Color::Black, text.strip_prefix("Black wins with ")?),
        };
        let rest = count
            .trim_start_matches(|digit: char| digit.is_ascii_digit())
            .strip_prefix(" pieces")?;
        Some((Self::Win(winner), &text[..text.len() - rest.len()]))
    }

    /// Reads a `Result` tag. It can hold nothing but a result, so more spellings are safe there.
    pub(super) fn parse_tag(value: &str) -> Option<Self> {
        match value.trim().to_lowercase().as_str() {
            "" | "?" | "??" | "???" | "?-?" | "-" | "–" | "—" | "unknown" | "unfinished"
            | "ongoing" => Some(Self::Open),
            "1/2" | "½" | "=" | "0,5-0,5" | "draw" | "nulle" | "partie nulle" | "tablas"
            | "ady sahala" => Some(Self::Draw),
            "white wins" | "les blancs gagnent" | "ganan las blancas" | "ny fotsy no nandresy" => {
                Some(Self::Win(Color::White))
            }
            "black wins" | "les noirs gagnent" | "ganan las negras" | "ny mainty no nandresy" => {
                Some(Self::Win(Color::Black))
            }
            value => Self::parse(value),
        }
    }

    pub(super) const fn as_str(self) -> &'static str {
        match self {
            Self::Open => "*",
            Self::Draw => "1/2-1/2",
            Self::Win(Color::White) => "1-0",
            Self::Win(Color::Black) => "0-1",
        }
    }
}

impl From<Outcome> for Score {
    fn from(outcome: Outcome) -> Self {
        match outcome.winner {
            _ if outcome.termination == Termination::Aborted => Self::Open,
            Some(winner) => Self::Win(winner),
            None => Self::Draw,
        }
    }
}
