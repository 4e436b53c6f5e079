//! A pad's buttons, row by row.

use super::{
    choices::PadKey,
    stage::{PadStage, TurnProgress},
    text::step_name,
    view::Pad,
};
use crate::{
    chat::{
        controls::Path,
        effects::{Button, Style},
    },
    render::BoardChoice,
    rules::{Capture, Step},
};

/// A step's key has an arrow, and so a phone has room for only this many in a row.
const STEPS_PER_ROW: usize = 4;
/// Discord's limit on the rows of buttons under a message.
const MOST_ROWS: usize = 5;

impl Pad {
    pub(super) fn rows(&self, stage: &PadStage, keys: &[PadKey]) -> Vec<Vec<Button>> {
        let mut buttons = Vec::new();
        for (key, number) in keys.iter().zip(1..) {
            buttons.push(Button {
                emoji: key.choice.step().map(|step| self.arrow(step.direction)),
                ..self.button(self.label(stage, key.choice, number), &key.path)
            });
        }
        let has_steps = keys.iter().any(|key| key.choice.step().is_some());
        let most_per_row = if has_steps {
            STEPS_PER_ROW
        } else {
            Button::PER_ROW
        };
        // Rows are evened out, unless the last must leave room for the other buttons.
        let per_row = match buttons.len().div_ceil(most_per_row) {
            0 | MOST_ROWS => most_per_row,
            row_count => buttons.len().div_ceil(row_count),
        };
        let mut rows: Vec<_> = buttons.chunks(per_row).map(<[Button]>::to_vec).collect();

        let others = self.other_buttons(stage);
        if rows.len() == MOST_ROWS
            && let Some(last_row) = rows.last_mut()
        {
            last_row.extend(others);
        } else {
            rows.push(others);
        }
        rows
    }

    /// **End turn**, **Back** and the extra buttons.
    pub(super) fn other_buttons(&self, stage: &PadStage) -> Vec<Button> {
        let words = self.audience.words;
        let mut row = Vec::new();
        if let Some(turn) = stage.turn_so_far() {
            let path = Path {
                ends: true,
                ..Path::new(turn.origin(), turn.steps())
            };
            row.push(self.button(say!(words, "button-end-turn"), &path));
        }
        let way_back = self
            .way_back(stage)
            .map(|path| format!("{}{path}", self.id));
        if let Some(id) = way_back.or_else(|| self.way_out.clone()) {
            row.push(Button {
                id,
                label: say!(words, "button-back"),
                emoji: None,
                style: Style::Plain,
                enabled: true,
            });
        }
        row.extend_from_slice(&self.extra_buttons);
        row
    }

    fn label(&self, stage: &PadStage, choice: BoardChoice, number: usize) -> String {
        if !self.uses_notation(stage) {
            return number.to_string();
        }
        match choice {
            BoardChoice::Stone(point) => point.to_string(),
            BoardChoice::Step(step) => self.step_in_words(stage, step),
        }
    }

    fn step_in_words(&self, stage: &PadStage, step: Step) -> String {
        let words = self.audience.words;
        let count = step.taken.len();
        match (stage, step.capture) {
            (_, None) => step_name(step),
            (PadStage::Capture(..), Some(Capture::Approach)) => {
                say!(words, "button-approach", count = count)
            }
            (PadStage::Capture(..), Some(Capture::Withdrawal)) => {
                say!(words, "button-withdrawal", count = count)
            }
            _ => say!(words, "button-step", step = step_name(step), count = count),
        }
    }

    /// Green is for the keys that play the turn, and for no other.
    fn button(&self, label: String, path: &Path) -> Button {
        let style = match TurnProgress::along(self.position, path) {
            Ok(TurnProgress::Whole(_)) => Style::Success,
            _ => Style::Primary,
        };
        Button {
            id: format!("{}{path}", self.id),
            label,
            emoji: None,
            style,
            enabled: true,
        }
    }
}
