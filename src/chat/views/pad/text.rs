//! A pad's question and, for those who go by notation, what each key would take.

use super::{
    choices::PadKey,
    stage::{PadStage, TurnProgress},
    view::Pad,
};
use crate::{
    chat::words::markup,
    render::BoardChoice,
    rules::{Role, Step},
};

impl Pad {
    pub(super) fn question(&self, stage: &PadStage, keys: &[PadKey]) -> String {
        let mut sentences = Vec::new();
        if *stage == PadStage::Start {
            sentences.extend(self.obligation());
        }
        if self.uses_notation(stage) {
            sentences.extend(self.turn_so_far(stage));
            sentences.push(self.question_in_words(stage, keys));
        } else {
            sentences.push(self.question_by_number(stage, keys));
        }
        sentences.join(" ")
    }

    fn question_by_number(&self, stage: &PadStage, keys: &[PadKey]) -> String {
        let words = self.audience.words;
        let steps: Vec<_> = keys.iter().filter_map(|key| key.choice.step()).collect();
        let captures = steps.iter().filter(|step| step.capture.is_some()).count();
        if stage.turn_so_far().is_some() {
            say!(words, "pad-tap-more")
        } else if steps.is_empty() {
            say!(words, "pad-tap-stone")
        } else if captures == steps.len() {
            say!(words, "pad-tap-victims")
        } else if captures == 0 {
            say!(words, "pad-tap-point")
        } else {
            say!(words, "pad-tap-point-or-victims")
        }
    }

    fn question_in_words(&self, stage: &PadStage, keys: &[PadKey]) -> String {
        let words = self.audience.words;
        match stage {
            PadStage::Start if keys.iter().any(|key| key.choice.step().is_some()) => {
                say!(words, "pad-step")
            }
            PadStage::Start => say!(words, "pad-stone"),
            PadStage::Direction(chain) if chain.turn().is_some() => say!(words, "pad-go-on"),
            PadStage::Direction(chain) => {
                say!(words, "pad-direction", point = chain.at().to_string())
            }
            PadStage::Capture(..) => say!(words, "pad-capture"),
        }
    }

    fn turn_so_far(&self, stage: &PadStage) -> Option<String> {
        let words = self.audience.words;
        let turn = stage.turn_so_far()?;
        Some(say!(
            words,
            "pad-so-far",
            turn = markup::code(turn),
            takes = words.takes(turn.taken())
        ))
    }

    /// The rule, if any, for which the pad offers fewer steps than the board has room for.
    pub fn obligation(&self) -> Option<String> {
        let words = self.audience.words;
        let position = self.position;
        match position.role() {
            Some(Role::Taker) => Some(say!(words, "pad-must-take")),
            Some(Role::Giver) => Some(say!(words, "pad-must-give")),
            None if position.variant().must_capture() && !position.capturers().is_empty() => {
                Some(say!(words, "pad-must-capture"))
            }
            None => None,
        }
    }

    /// A line for each key that captures, with the turn that it leads to.
    pub(super) fn describe_captures(&self, stage: &PadStage, keys: &[PadKey]) -> Vec<String> {
        let mut lines = Vec::new();
        for key in keys {
            let Some(step) = key.choice.step().filter(|step| step.capture.is_some()) else {
                continue;
            };
            // An answer about how to capture also plays any steps that were typed after that one.
            let turn = match TurnProgress::along(self.position, &key.path) {
                Ok(TurnProgress::Whole(turn)) => Some(turn),
                _ => self.turn_after(stage, step),
            };
            if let Some(turn) = turn {
                let remark = self.audience.words.remark(self.position, turn);
                lines.push(format!("{} {remark}", markup::code(turn)));
            }
        }
        lines
    }

    /// What the picture's numbers stand for, as its alt text tells it.
    pub(super) fn describe_numbers(&self, keys: &[PadKey]) -> String {
        let mut entries = Vec::new();
        for (key, number) in keys.iter().zip(1..) {
            entries.push(match key.choice {
                BoardChoice::Stone(point) => format!("{number}: {point}"),
                BoardChoice::Step(step) => format!("{number}: {}", step_name(step)),
            });
        }
        say!(
            self.audience.words,
            "alt-choices",
            choices = entries.join(", ")
        )
    }
}

/// One step in notation, such as `e2-e3A`.
pub(super) fn step_name(step: Step) -> String {
    let way = step.capture.map(|capture| capture.letter().to_string());
    format!("{}-{}{}", step.from, step.to, way.unwrap_or_default())
}
