//! What is wrong with a time, a turn, a position or a record, in the player's language.

use super::{Words, markup};
use crate::{
    model::TimeControlError,
    rules::{
        Capture, Position, PositionError, StepError, Turn, TurnError, Variant,
        record::{self, Cause, RecordError},
    },
};

const EXAMPLES: usize = 4;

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
        let examples: Vec<_> = position
            .completions("")
            .into_iter()
            .take(EXAMPLES)
            .collect();
        format!(
            "{}\n{}",
            self.turn_error(error),
            say!(self, "turn-examples", turns = listed(&examples))
        )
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
            TurnError::Ambiguous(turns) => {
                say!(
                    self,
                    "turn-ambiguous",
                    turns = listed(&turns[..turns.len().min(EXAMPLES)])
                )
            }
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

    pub(in crate::chat) fn position_refusal(
        self,
        error: &PositionError,
        variant: Variant,
    ) -> String {
        format!(
            "{}\n{}",
            self.position_error(error),
            say!(
                self,
                "position-example",
                position = markup::code(variant.start())
            )
        )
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
        // The turn's number stands right before its text, as in the record.
        let turn = error
            .number
            .map(|number| say!(self, "record-turn", number = number.to_string()));
        let turn: Vec<_> = [turn, error.text.as_deref().map(markup::quote)]
            .into_iter()
            .flatten()
            .collect();
        let game = error
            .game
            .map(|number| say!(self, "record-game", number = number));
        let place = [game, (!turn.is_empty()).then(|| turn.join(" "))];
        let place: Vec<_> = place.into_iter().flatten().collect();
        if place.is_empty() {
            cause
        } else {
            say!(
                self,
                "record-unreadable",
                place = place.join(", "),
                cause = cause
            )
        }
    }
}

fn listed(turns: &[Turn]) -> String {
    turns
        .iter()
        .map(markup::code)
        .collect::<Vec<_>>()
        .join(", ")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        model::{Language, MatchId, TimeControl},
        rules::Color,
    };

    #[test]
    fn the_bots_own_wording_is_read_back() {
        let start = Variant::Standard.start();
        for words in Language::ALL.map(Words::new) {
            for time in [
                "10+5",
                "1+0",
                "90+30",
                "1440+3600",
                "90s+1",
                "10s",
                "1m",
                "90m",
                "1h",
                "1d",
                "14d",
            ] {
                let control: TimeControl = time.parse().unwrap();
                assert_eq!(
                    words.time_control(control).parse(),
                    Ok(control),
                    "{time} in {words:?}"
                );
            }
            assert_eq!(
                MatchId::from_typed(&say!(words, "record-game", number = 1234)),
                Some(MatchId(1234))
            );
            let labels = [
                say!(words, "button-approach", count = 1),
                say!(words, "button-withdrawal", count = 1),
            ];
            for (label, name) in labels.iter().zip(["d3-e3A", "d3-e3W"]) {
                let turn = start.parse_turn(name).unwrap();
                let word = label.split(' ').next().unwrap();
                for typed in [
                    format!("d3e3 {label}"),
                    format!("d3e3 {word}"),
                    format!("{turn}, {}", words.takes(turn.taken())),
                ] {
                    assert_eq!(start.parse_turn(&typed), Ok(turn), "{typed}");
                }
            }
            assert!(
                !labels[1].starts_with('A'),
                "A must not suggest {}",
                labels[1]
            );
            assert!(
                start
                    .parse_turn(&format!("e2e3 {}", say!(words, "button-end-turn")))
                    .is_ok()
            );
            for (name, side) in [("white", Color::White), ("black", Color::Black)] {
                let typed = format!("9/9/9/9/W7B {}", say!(words, "side-to-move", side = name));
                assert_eq!(
                    Position::parse(&typed, Variant::Standard)
                        .map(|position| position.side_to_move()),
                    Ok(side)
                );
            }
            for &variant in Variant::ALL {
                let records =
                    record::read_str(&format!("[Variant \"{}\"]", words.variant(variant))).unwrap();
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
            assert!(
                words
                    .time_refusal(&typed.parse::<TimeControl>().unwrap_err(), typed)
                    .contains(cause),
                "{typed}"
            );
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
