//! Conditional lines: if the opponent plays this, I answer that, and so on.

use crate::rules::{Position, Turn};

/// One player's lines. Each begins with the opponent's turn and ends with an answer, and no two
/// answer the same turn differently.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Premoves {
    lines: Vec<Vec<Turn>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PremoveError {
    /// The line does not end with the player's own answer.
    Unanswered,
    Illegal,
    TooLong,
    TooMany,
}

impl Premoves {
    pub const MOST_LINES: usize = 10;
    pub const MOST_TURNS: usize = 8;

    pub fn lines(&self) -> &[Vec<Turn>] {
        &self.lines
    }

    /// Adds a line from `position`. It replaces any line that it extends, or that answers the same
    /// turn differently.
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
        let mut end = position;
        for &turn in &line {
            end = end.try_play(turn).or(Err(PremoveError::Illegal))?;
        }

        if self.lines.iter().any(|other| other.starts_with(&line)) {
            return Ok(());
        }

        let is_kept = |other: &Vec<Turn>| differ_at_opponents_turn(position, other, &line);
        let kept = self.lines.iter().filter(|other| is_kept(other)).count();
        if kept >= Self::MOST_LINES {
            return Err(PremoveError::TooMany);
        }
        self.lines.retain(is_kept);
        self.lines.push(line);
        Ok(())
    }

    /// Returns the answer to the opponent's `turn` from `position`, and keeps only the lines that
    /// go on from there.
    pub fn answer(&mut self, position: Position, turn: Turn) -> Option<Turn> {
        // Positions are compared, because two turns with the same result are one to a player.
        let after = position.play_unchecked(turn);
        self.lines
            .retain(|line| positions_along(position, line).next() == Some(after));
        let answer = self.lines.first().and_then(|line| line.get(1)).copied();

        self.lines.retain(|line| line.len() > 2);
        for line in &mut self.lines {
            line.drain(..2);
        }
        answer
    }
}

/// Whether the first difference between two lines is in one of the opponent's turns.
fn differ_at_opponents_turn(start: Position, one: &[Turn], other: &[Turn]) -> bool {
    let first_difference = positions_along(start, one)
        .zip(positions_along(start, other))
        .position(|(left, right)| left != right);
    first_difference.is_some_and(|index| index.is_multiple_of(2))
}

/// The position after each turn of `line`.
fn positions_along(start: Position, line: &[Turn]) -> impl Iterator<Item = Position> {
    line.iter().scan(start, |position, &turn| {
        *position = position.play_unchecked(turn);
        Some(*position)
    })
}
