//! A game as a list of turns, and the ways in which it ends.

use super::{Color, IllegalTurn, Position, Turn};

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Termination {
    /// The loser has no stones.
    AllCaptured,
    /// The loser has no legal turn.
    Blocked,
    /// The same position stood for the third time.
    Repetition,
    /// 100 turns went by without a capture.
    NoCaptures,
    /// The players agreed to a draw.
    Agreement,
    /// The loser gave up.
    Resignation,
    /// The loser's time ran out.
    Timeout,
    /// The game was called off, and has no result.
    Aborted,
}

impl Termination {
    /// Every way to end.
    pub const ALL: &[Self] = &[
        Self::AllCaptured,
        Self::Blocked,
        Self::Repetition,
        Self::NoCaptures,
        Self::Agreement,
        Self::Resignation,
        Self::Timeout,
        Self::Aborted,
    ];

    /// The value of a record's `Termination` tag.
    pub const fn name(self) -> &'static str {
        match self {
            Self::AllCaptured => "all captured",
            Self::Blocked => "blocked",
            Self::Repetition => "repetition",
            Self::NoCaptures => "no captures",
            Self::Agreement => "agreement",
            Self::Resignation => "resignation",
            Self::Timeout => "timeout",
            Self::Aborted => "aborted",
        }
    }

    /// The termination with this [`name`](Self::name), in either letter case.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL
            .iter()
            .copied()
            .find(|termination| termination.name().eq_ignore_ascii_case(name))
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Outcome {
    /// Nobody, after a draw or an abort.
    pub winner: Option<Color>,
    /// The cause.
    pub termination: Termination,
}

/// A starting position and the legal turns played from it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    /// The start, then the position after each turn.
    positions: Vec<Position>,
    turns: Vec<Turn>,
}

impl Game {
    /// A game is drawn after this many turns in a row without a capture.
    pub(crate) const QUIET_LIMIT: usize = 100;
    /// A game is drawn when a position has stood this many times.
    const REPETITION_LIMIT: usize = 3;

    /// A game with no turns yet.
    pub fn new(start: Position) -> Self {
        Self {
            positions: vec![start],
            turns: Vec::new(),
        }
    }

    /// The position before the first turn.
    pub fn start(&self) -> Position {
        self.positions[0]
    }

    /// The position after the last turn.
    pub fn position(&self) -> Position {
        self.positions[self.turns.len()]
    }

    /// The start, then the position after each turn.
    pub fn positions(&self) -> &[Position] {
        &self.positions
    }

    /// The turns played.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// How many turns in a row have just gone by without a capture.
    pub fn quiet_turns(&self) -> usize {
        self.turns
            .iter()
            .rev()
            .take_while(|turn| turn.taken().is_empty())
            .count()
    }

    /// The result, if the board has decided the game.
    pub fn outcome(&self) -> Option<Outcome> {
        let position = self.position();
        let loss = |loser: Color, termination| Outcome {
            winner: Some(!loser),
            termination,
        };
        let draw = |termination| Outcome {
            winner: None,
            termination,
        };

        for side in Color::ALL {
            if position.stones(side).is_empty() {
                return Some(loss(side, Termination::AllCaptured));
            }
        }
        if position.movable().is_empty() {
            return Some(loss(position.side_to_move(), Termination::Blocked));
        }

        // No position from before the last capture can come again.
        let quiet_turns = self.quiet_turns();
        let since_capture = &self.positions[self.turns.len() - quiet_turns..];
        let occurrences = since_capture
            .iter()
            .filter(|&&earlier| earlier == position)
            .count();
        if occurrences >= Self::REPETITION_LIMIT {
            return Some(draw(Termination::Repetition));
        }
        if quiet_turns >= Self::QUIET_LIMIT {
            return Some(draw(Termination::NoCaptures));
        }
        None
    }

    /// Plays `turn`.
    ///
    /// # Errors
    /// If it is not legal, or the game is over. The game is then unchanged.
    pub fn try_play(&mut self, turn: Turn) -> Result<(), IllegalTurn> {
        if self.outcome().is_some() {
            return Err(IllegalTurn(turn));
        }
        self.positions.push(self.position().try_play(turn)?);
        self.turns.push(turn);
        Ok(())
    }

    /// Takes back every turn after the first `turns`.
    pub fn truncate(&mut self, turns: usize) {
        self.turns.truncate(turns);
        self.positions.truncate(self.turns.len() + 1);
    }
}
