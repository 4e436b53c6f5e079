//! What is wrong with a time, a turn, a position or a record, in the player's language.

use super::{Words, markup};
use crate::{
    model::TimeControlError,
    rules::{
        Capture, Position, PositionError, StepError, Turn, TurnError, Variant,
        record::{self, Cause, RecordError},
    },
};

/// The most turns that a refusal lists.
const MOST_EXAMPLES: usize = 4;

impl Words {
    pub(in crate::chat) fn time_refusal(self, error: &TimeControlError, typed: &str) -> String {
        let typed = markup::quote(typed);
        match error {
            TimeControlError::Ambiguous => say!(self, "time-ambiguous", typed = typed),
            TimeControlError::OutOfRange => say!(self, "time-out-of-range", typed = typed),
            TimeControlError::Unreadable => say!(self, "bad-time", typed = typed),
        }
    }

    /// The rule that was broken, and what can be played instead.
    pub(in crate::chat) fn turn_refusal(self, error: &TurnError, position: Position) -> String {
        let cause = self.turn_error(error);
        let legal = position.completions("");
        let examples = say!(self, "turn-examples", turns = first_few(&legal));
        format!("{cause}\n{examples}")
    }

    pub(in crate::chat) fn turn_error(self, error: &TurnError) -> String {
        match error {
            TurnError::Empty => say!(self, "turn-empty"),
            TurnError::NotATurn => say!(self, "turn-garbled"),
            TurnError::NoSuchPoint(name) => {
                say!(self, "step-off-board", point = markup::escape(name))
            }
            TurnError::Illegal(error) => self.step_error(*error),
            TurnError::Blocked(point) => say!(self, "turn-blocked", point = point.to_string()),
            TurnError::NoOpeningHere => say!(self, "turn-no-opening-here"),
            TurnError::Ambiguous(turns) => say!(self, "turn-ambiguous", turns = first_few(turns)),
        }
    }

    pub(in crate::chat) fn step_error(self, error: StepError) -> String {
        match error {
            StepError::OffBoard(point) => say!(self, "step-off-board", point = point.to_string()),
            StepError::NoStone(point) => say!(self, "step-no-stone", point = point.to_string()),
            StepError::OpponentsStone(point) => {
                say!(self, "step-opponents-stone", point = point.to_string())
            }
            StepError::Occupied(point) => say!(self, "step-occupied", point = point.to_string()),
            StepError::NotAdjacent(from, to) => {
                say!(
                    self,
                    "step-not-adjacent",
                    from = from.to_string(),
                    to = to.to_string()
                )
            }
            StepError::WeakPoint(point) => say!(self, "step-weak-point", point = point.to_string()),
            StepError::NothingToTake(Capture::Approach, point) => {
                say!(self, "step-no-approach", point = point.to_string())
            }
            StepError::NothingToTake(Capture::Withdrawal, point) => {
                say!(self, "step-no-withdrawal", point = point.to_string())
            }
            StepError::MustCapture => say!(self, "step-must-capture"),
            StepError::SameDirection(point) => {
                say!(self, "step-same-direction", point = point.to_string())
            }
            StepError::Revisited(point) => say!(self, "step-revisited", point = point.to_string()),
            StepError::AfterPaika => say!(self, "step-after-paika"),
            StepError::ChainMustCapture(point) => {
                say!(self, "step-chain-must-capture", point = point.to_string())
            }
            StepError::OneStepOnly => say!(self, "step-one-only"),
            StepError::OneStepWhileGiving => say!(self, "step-one-while-giving"),
            StepError::TakerMustCapture => say!(self, "step-taker-must-capture"),
            StepError::GiverTakesNothing => say!(self, "step-giver-takes-nothing"),
            StepError::NothingOffered => say!(self, "step-nothing-offered"),
        }
    }

    /// What is wrong with the position, and an example of a good one.
    pub(in crate::chat) fn position_refusal(
        self,
        error: &PositionError,
        variant: Variant,
    ) -> String {
        let cause = self.position_error(error);
        let start = markup::code(variant.start());
        let example = say!(self, "position-example", position = start);
        format!("{cause}\n{example}")
    }

    fn position_error(self, error: &PositionError) -> String {
        match *error {
            PositionError::RankCount(found) => say!(self, "position-ranks", found = found),
            PositionError::RankWidth {
                rank,
                found,
                expected,
            } => {
                say!(
                    self,
                    "position-width",
                    rank = rank,
                    found = found,
                    expected = expected
                )
            }
            PositionError::Character(character) => {
                say!(
                    self,
                    "position-character",
                    character = markup::quote(&character.to_string())
                )
            }
            PositionError::SideToMove => say!(self, "position-side"),
            PositionError::TooManyStones(most) => say!(self, "position-too-many", most = most),
            PositionError::Empty => say!(self, "position-empty"),
            PositionError::Misplaced(point) => {
                say!(self, "step-off-board", point = point.to_string())
            }
        }
    }

    pub(in crate::chat) fn record_refusal(self, error: &RecordError) -> String {
        let cause = match &error.cause {
            Cause::NoGame => say!(self, "record-no-game"),
            Cause::NotText => say!(self, "record-not-text"),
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

        let place = self.place_in_record(error);
        if place.is_empty() {
            cause
        } else {
            say!(self, "record-unreadable", place = place, cause = cause)
        }
    }

    /// The game and the turn at which reading stopped, as far as they are known.
    fn place_in_record(self, error: &RecordError) -> String {
        // The turn's number stands right before its text, as in the record.
        let mut turn = Vec::new();
        if let Some(number) = error.number {
            turn.push(say!(self, "record-turn", number = number.to_string()));
        }
        if let Some(text) = &error.text {
            turn.push(markup::quote(text));
        }

        let mut place = Vec::new();
        if let Some(number) = error.game {
            place.push(say!(self, "record-game", number = number));
        }
        if !turn.is_empty() {
            place.push(turn.join(" "));
        }
        place.join(", ")
    }
}

fn first_few(turns: &[Turn]) -> String {
    let examples: Vec<_> = turns.iter().take(MOST_EXAMPLES).map(markup::code).collect();
    examples.join(", ")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        model::{Language, MatchId, TimeControl},
        rules::Color,
    };

    fn every_language() -> impl Iterator<Item = Words> {
        Language::ALL.into_iter().map(Words::new)
    }

    #[test]
    fn a_worded_time_control_is_read_back() {
        let times = "10+5 1+0 90+30 1440+3600 90s+1 10s 1m 90m 1h 1d 14d";
        for words in every_language() {
            for time in times.split(' ') {
                let control: TimeControl = time.parse().unwrap();
                let worded = words.time_control(control);
                assert_eq!(worded.parse(), Ok(control), "{time} in {words:?}");
            }
        }
    }

    #[test]
    fn a_worded_game_number_is_read_back() {
        for words in every_language() {
            let worded = say!(words, "record-game", number = 1234);
            assert_eq!(MatchId::from_typed(&worded), Some(MatchId(1234)));
        }
    }

    #[test]
    fn the_pads_labels_are_read_back_in_a_turn() {
        let start = Variant::Standard.start();
        for words in every_language() {
            let approach = say!(words, "button-approach", count = 1);
            let withdrawal = say!(words, "button-withdrawal", count = 1);
            assert!(
                !withdrawal.starts_with('A'),
                "A must not suggest {withdrawal}"
            );

            for (label, notation) in [(approach, "d3-e3A"), (withdrawal, "d3-e3W")] {
                let turn = start.parse_turn(notation).unwrap();
                let first_word = label.split(' ').next().unwrap();
                for typed in [
                    format!("d3e3 {label}"),
                    format!("d3e3 {first_word}"),
                    format!("{turn}, {}", words.takes(turn.taken())),
                ] {
                    assert_eq!(start.parse_turn(&typed), Ok(turn), "{typed}");
                }
            }

            let ended = format!("e2e3 {}", say!(words, "button-end-turn"));
            assert!(start.parse_turn(&ended).is_ok(), "{ended}");
        }
    }

    #[test]
    fn a_worded_side_to_move_is_read_back() {
        for words in every_language() {
            for side in Color::ALL {
                let typed = format!("9/9/9/9/W7B {}", words.to_move(side));
                let position = Position::parse(&typed, Variant::Standard).unwrap();
                assert_eq!(position.side_to_move(), side, "{typed}");
            }
        }
    }

    #[test]
    fn a_worded_variant_is_read_back_in_a_record() {
        for words in every_language() {
            for &variant in Variant::ALL {
                let tag = format!("[Variant \"{}\"]", words.variant(variant));
                let records = record::read_str(&tag).unwrap();
                assert_eq!(records[0].game.start(), variant.start());
            }
        }
    }

    #[test]
    fn a_refusal_names_the_cause_and_the_records_own_number() {
        let words = Words::new(Language::ALL[0]);
        for (typed, cause) in [
            ("10", "more than one way"),
            ("15d", "too short or too long"),
            ("soon", "cannot read"),
        ] {
            let error = typed.parse::<TimeControl>().unwrap_err();
            assert!(words.time_refusal(&error, typed).contains(cause), "{typed}");
        }
        for (text, place) in [
            ("4. e2e3 e5e4", "game 1, turn 4... "),
            ("e2e3 f4e5e4 a1a5", "game 1, turn 2. "),
        ] {
            let refusal = words.record_refusal(&record::read_str(text).unwrap_err());
            assert!(refusal.contains(place), "{refusal}");
        }
    }
}
