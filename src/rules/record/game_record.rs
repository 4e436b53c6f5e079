//! A game together with its tags.

use super::score::Score;
use crate::rules::{ByColor, Game, Outcome};

/// A game with what is known about it.
///
/// `Display` writes the canonical form, which ends in a line break.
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
    /// How it ended. A record that was read may give a result without a cause; see
    /// [`score`](Self::score).
    pub outcome: Option<Outcome>,
    /// The result as read, where there is no `outcome` to hold it.
    pub(super) bare_score: Score,
    pub(super) other_tags: Vec<(String, String)>,
}

/// A record, and the title that was left out of it. People may have put names or a result there,
/// and so must be told.
#[derive(Debug, PartialEq)]
pub(crate) struct TitledRecord {
    /// The start of each line.
    pub title: Vec<String>,
    pub record: Record,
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

    pub(crate) fn with_tag(mut self, name: &str, value: String) -> Self {
        self.other_tags.push((name.into(), value));
        self
    }

    /// The result of the `outcome`, or else the result that was read without a cause.
    pub fn score(&self) -> Score {
        self.outcome.map_or(self.bare_score, Score::from)
    }

    /// The names and values of the tags that were read and have no field here. They are written
    /// back. A `Termination` in free text is among them.
    pub fn other_tags(&self) -> &[(String, String)] {
        &self.other_tags
    }
}
