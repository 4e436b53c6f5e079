//! A pad's question, and the lines that say what each key would take.

use super::{
    menu::Menu,
    stage::{PadStage, TurnProgress},
    view::Pad,
};
use crate::{
    chat::words::markup,
    rules::{Capture, Role, Step, Turn},
};

impl Pad {
    pub(super) fn question(&self, stage: &PadStage, menu: Option<&Menu>) -> String {
        let words = self.audience.words;
        let so_far = stage.turn_so_far();

        let mut sentences = Vec::new();
        if *stage == PadStage::Stone && !self.is_lesson() {
            sentences.extend(self.obligation());
        }
        if let Some(turn) = so_far {
            let takes = words.takes(turn.taken());
            sentences.push(say!(
                words,
                "pad-so-far",
                turn = markup::code(turn),
                takes = takes
            ));
        }
        sentences.push(match (stage, menu) {
            (PadStage::Direction(_), _) if so_far.is_some() => say!(words, "pad-go-on"),
            (_, Some(menu)) if menu.stones.is_empty() => say!(words, "pad-turn"),
            (_, Some(_)) => say!(words, "pad-turn-or-stone"),
            (PadStage::Stone, None) => say!(words, "pad-stone"),
            (PadStage::Direction(chain), None) => {
                say!(words, "pad-direction", point = chain.at().to_string())
            }
            (PadStage::Capture(..), None) => say!(words, "pad-capture"),
        });
        sentences.join(" ")
    }

    /// The rule, if any, for which the pad offers fewer steps than the board has room for.
    fn obligation(&self) -> Option<String> {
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

    /// A line for each of the menu's turns that captures.
    pub(super) fn describe_menu(&self, menu: &Menu) -> Vec<String> {
        let captures = menu.turns.iter().filter(|turn| !turn.taken().is_empty());
        captures.map(|&turn| self.describe_turn(turn)).collect()
    }

    /// A line for each of the steps that captures, and for each longer turn that an answer plays.
    pub(super) fn describe_steps(&self, stage: &PadStage, steps: &[Step]) -> Vec<String> {
        let mut lines = Vec::new();
        for &step in steps {
            if let Some(capture) = step.capture {
                lines.push(self.describe_capture(step, capture));
            }
        }

        // An answer about how to capture also plays any steps that were typed after that one.
        if let PadStage::Capture(_, ways) = stage {
            for (step, path) in ways {
                if let Ok(TurnProgress::Whole(turn)) = TurnProgress::along(self.position, path)
                    && turn.destination() != step.to
                {
                    lines.push(self.describe_turn(turn));
                }
            }
        }
        lines
    }

    fn describe_turn(&self, turn: Turn) -> String {
        let remark = self.audience.words.remark(self.position, turn);
        format!("{} {remark}", markup::code(turn))
    }

    fn describe_capture(&self, step: Step, capture: Capture) -> String {
        let words = self.audience.words;
        let arrow = self.arrow(step.direction);
        let point = step.to.to_string();
        let takes = words.takes(step.taken);
        match capture {
            Capture::Approach => {
                say!(
                    words,
                    "pad-approach",
                    arrow = arrow,
                    point = point,
                    takes = takes
                )
            }
            Capture::Withdrawal => {
                say!(
                    words,
                    "pad-withdrawal",
                    arrow = arrow,
                    point = point,
                    takes = takes
                )
            }
        }
    }
}
