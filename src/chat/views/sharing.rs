//! What several shared messages have in common.

use super::Audience;
use crate::{
    chat::{
        controls::{Path, PuzzleButton, ShareButton},
        effects::{Button, Draft, Style},
        words::{Words, side},
    },
    engine::Puzzle,
};

pub fn share_button(control: &ShareButton, words: Words) -> Button {
    Button::new(Style::Plain, say!(words, "button-share"), control)
}

/// A puzzle for a whole channel. Its button opens a private pad, so that each reader solves it alone.
pub fn puzzle(puzzle: &Puzzle, heading: String, audience: Audience) -> Draft {
    let words = audience.words;
    let position = puzzle.position;
    let task = say!(
        words,
        "puzzle-task",
        id = puzzle.id.0,
        difficulty = words.choice(puzzle.difficulty.name()),
        side = side(position.side_to_move())
    );
    let footer = words.footer(position, None);
    let scene = audience.scene(position, words.side_nameplates(), footer);
    let open_pad = PuzzleButton::Tap(puzzle.id, Path::default());
    let solve = Button::new(Style::Primary, say!(words, "button-solve"), &open_pad);
    audience.draft(scene, [heading, task]).with_buttons([solve])
}
