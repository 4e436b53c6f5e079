//! What is wrong with a turn, a position or a record, in the player's language.

use super::{Words, markup};
use crate::rules::{
    Capture, Position, PositionError, StepError, Turn, TurnError, Variant,
    record::{self, Cause, RecordError},
};

const EXAMPLES: usize = 4;

impl Words {
    /// The rule that was broken, and what can be played instead.
    pub(super) fn turn_refusal(self, error: &TurnError, position: Position) -> String {
        let examples: Vec<_> = position.completions("").into_iter().take(EXAMPLES).collect();
        format!("{}\n{}", self.turn_error(error), say!(self, "turn-examples", turns = listed(&examples)))
    }

    pub(super) fn turn_error(self, error: &TurnError) -> String {
        match error {
            TurnError::Empty => say!(self, "turn-empty"),
            TurnError::NotATurn => say!(self, "turn-garbled"),
            TurnError::NoSuchPoint(name) => say!(self, "step-off-board", point = markup::escape(name)),
            TurnError::Illegal(error) => self.step_error(*error),
            TurnError::Blocked(point) => say!(self, "turn-blocked", point = point.to_string()),
            TurnError::Ambiguous(turns) => {
                say!(self, "turn-ambiguous", turns = listed(&turns[..turns.len().min(EXAMPLES)]))
            }
        }
    }

    pub(super) fn step_error(self, error: StepError) -> String {
        match error {
            StepError::OffBoard(point) => say!(self, "step-off-board", point = point.to_string()),
            StepError::NoStone(point) => say!(self, "step-no-stone", point = point.to_string()),
            StepError::OpponentsStone(point) => say!(self, "step-opponents-stone", point = point.to_string()),
            StepError::Occupied(point) => say!(self, "step-occupied", point = point.to_string()),
            StepError::NotAdjacent(from, to) => {
                say!(self, "step-not-adjacent", from = from.to_string(), to = to.to_string())
            }
            StepError::WeakPoint(point) => say!(self, "step-weak-point", point = point.to_string()),
            StepError::NothingToTake(Capture::Approach, point) => {
                say!(self, "step-no-approach", point = point.to_string())
            }
            StepError::NothingToTake(Capture::Withdrawal, point) => {
                say!(self, "step-no-withdrawal", point = point.to_string())
            }
            StepError::MustCapture => say!(self, "step-must-capture"),
            StepError::SameDirection(point) => say!(self, "step-same-direction", point = point.to_string()),
            StepError::Revisited(point) => say!(self, "step-revisited", point = point.to_string()),
            StepError::AfterPaika => say!(self, "step-after-paika"),
            StepError::ChainMustCapture(point) => say!(self, "step-chain-must-capture", point = point.to_string()),
            StepError::OneStepOnly => say!(self, "step-one-only"),
        }
    }

    pub(super) fn position_refusal(self, error: &PositionError, variant: Variant) -> String {
        format!(
            "{}\n{}",
            self.position_error(error),
            say!(self, "position-example", position = markup::code(variant.start()))
        )
    }

    fn position_error(self, error: &PositionError) -> String {
        match *error {
            PositionError::RankCount(found) => say!(self, "position-ranks", found = found),
            PositionError::RankWidth { rank, found, expected } => {
                say!(self, "position-width", rank = rank, found = found, expected = expected)
            }
            PositionError::Character(character) => {
                say!(self, "position-character", character = markup::quote(&character.to_string()))
            }
            PositionError::SideToMove => say!(self, "position-side"),
            PositionError::TooManyStones(most) => say!(self, "position-too-many", most = most),
            PositionError::Empty => say!(self, "position-empty"),
            PositionError::Misplaced(point) => say!(self, "step-off-board", point = point.to_string()),
        }
    }

    pub(super) fn record_refusal(self, error: &RecordError) -> String {
        let cause = match &error.cause {
            Cause::NoGame | Cause::NotText => say!(self, "record-no-game"),
            Cause::TooLarge => say!(self, "record-too-large", turns = record::MAX_TURNS),
            Cause::Tag => say!(self, "record-tag"),
            Cause::Comment => say!(self, "record-comment"),
            Cause::TurnNumber => say!(self, "record-turn-number"),
            Cause::GameOver => say!(self, "record-game-over"),
            Cause::Result => say!(self, "record-result"),
            Cause::Turn(error) => self.turn_error(error),
            Cause::Position(error) => self.position_error(error),
            Cause::Variant(_) => say!(self, "record-variant"),
        };
        let place = [
            error.game.map(|number| say!(self, "record-game", number = number)),
            error.turn.map(|number| say!(self, "record-turn", number = number)),
            error.text.as_deref().map(markup::quote),
        ];
        let place: Vec<_> = place.into_iter().flatten().collect();
        if place.is_empty() { cause } else { say!(self, "record-unreadable", place = place.join(", "), cause = cause) }
    }
}

fn listed(turns: &[Turn]) -> String {
    turns.iter().map(markup::code).collect::<Vec<_>>().join(", ")
}
