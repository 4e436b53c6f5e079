//! Conditional lines: if the opponent plays this, I answer that, and so on.

use crate::rules::{Position, Turn};

/// One player's lines. Each begins with the opponent's turn, ends with an answer, and agrees with the others.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Premoves(Vec<Vec<Turn>>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PremoveError {
    /// It does not end with the player's own answer.
    Unanswered,
    Illegal,
    TooLong,
    TooMany,
}

impl Premoves {
    pub const MOST_LINES: usize = 10;
    pub const MOST_TURNS: usize = 8;

    pub fn lines(&self) -> &[Vec<Turn>] {
        &self.0
    }

    /// Adds a line from `position`, in place of any that it extends or that answers the same turn otherwise.
    ///
    /// # Errors
    /// If the line cannot be played, or there is no room for it. Nothing has changed then.
    pub fn add(&mut self, position: Position, line: Vec<Turn>) -> Result<(), PremoveError> {
        if line.is_empty() || !line.len().is_multiple_of(2) {
            return Err(PremoveError::Unanswered);
        }
        if line.len() > Self::MOST_TURNS {
            return Err(PremoveError::TooLong);
        }
        line.iter()
            .try_fold(position, |position, &turn| position.try_play(turn))
            .or(Err(PremoveError::Illegal))?;
        if self.0.iter().any(|other| other.starts_with(&line)) {
            return Ok(());
        }
        let parts_at_an_opponents_turn = |other: &Vec<Turn>| {
            let first_difference =
                std::iter::zip(after_each(position, other), after_each(position, &line))
                    .position(|(theirs, ours)| theirs != ours);
            first_difference.is_some_and(|index| index.is_multiple_of(2))
        };
        if self
            .0
            .iter()
            .filter(|other| parts_at_an_opponents_turn(other))
            .count()
            >= Self::MOST_LINES
        {
            return Err(PremoveError::TooMany);
        }
        self.0.retain(parts_at_an_opponents_turn);
        self.0.push(line);
        Ok(())
    }

    /// The answer to the opponent's `turn` from `position`. Only the lines that go on from there stay.
    pub fn answer(&mut self, position: Position, turn: Turn) -> Option<Turn> {
        // Another way to the same position is the same turn for a player.
        let after = position.play_unchecked(turn);
        self.0
            .retain(|line| after_each(position, line).next() == Some(after));
        let answer = self.0.first().and_then(|line| line.get(1)).copied();
        self.0 = self
            .0
            .iter()
            .filter_map(|line| line.get(2..))
            .filter(|rest| !rest.is_empty())
            .map(Vec::from)
            .collect();
        answer
    }
}

fn after_each(start: Position, line: &[Turn]) -> impl Iterator<Item = Position> {
    line.iter().scan(start, |position, &turn| {
        *position = position.play_unchecked(turn);
        Some(*position)
    })
}
