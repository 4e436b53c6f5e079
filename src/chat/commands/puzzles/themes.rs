//! The choice of a theme for the next puzzles.

use crate::{
    chat::{
        controls::PuzzleButton,
        effects::{Button, Draft, Style},
        words::Words,
    },
    model::PuzzleTheme,
};

const THEMES_IN_A_ROW: usize = 2;

pub fn ask_theme(words: Words) -> Draft {
    let mut draft = Draft::new(say!(words, "puzzle-ask-theme"));
    for row in PuzzleTheme::ALL.chunks(THEMES_IN_A_ROW) {
        draft = draft.with_buttons(row.iter().map(|&theme| {
            let label = words.choice(theme.name());
            Button::new(Style::Plain, label, &PuzzleButton::Themed(theme))
        }));
    }
    let mixed = say!(words, "button-mixed");
    draft.with_buttons([Button::new(Style::Primary, mixed, &PuzzleButton::Mixed)])
}
