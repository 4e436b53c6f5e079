//! The pad on which a step of a puzzle is asked.

use crate::{
    chat::{
        commands::kit::Context,
        controls::{Path, PuzzleButton},
        effects::{Button, Style},
        views::pad::Pad,
        words::{Words, markup, side},
    },
    engine::Puzzle,
    host::PuzzleStep,
};

pub fn pad(cx: &Context, question: PuzzleStep, news: impl IntoIterator<Item = String>) -> Pad {
    let (
        words,
        PuzzleStep {
            puzzle,
            step,
            position,
        },
    ) = (cx.words, question);
    let solver = position.side_to_move();
    let last_turn = (2 * step).checked_sub(1).and_then(|index| {
        puzzle
            .line
            .positions()
            .nth(index)
            .zip(puzzle.reply(step - 1))
    });
    let reply = last_turn.map(|(_, turn)| {
        let player = say!(words, "line-side", side = side(!solver));
        say!(
            words,
            "puzzle-reply",
            player = player,
            turn = markup::code(turn),
            takes = words.takes(turn.taken())
        )
    });
    let difficulty = words.choice(puzzle.difficulty.name());
    let task = say!(
        words,
        "puzzle-task",
        id = puzzle.id.0,
        difficulty = difficulty,
        side = side(solver)
    );
    let steps =
        (puzzle.steps > 1).then(|| say!(words, "puzzle-steps", found = step, steps = puzzle.steps));
    Pad {
        heading: news
            .into_iter()
            .chain(reply)
            .chain([task])
            .chain(steps)
            .collect::<Vec<_>>()
            .join("\n"),
        extra_buttons: vec![solution_button(puzzle, words)],
        last_turn,
        ..Pad::new(
            |path| tap(question, path),
            position,
            cx.audience(Some(solver)),
        )
    }
}

pub const fn tap(question: PuzzleStep, path: Path) -> PuzzleButton {
    match question.step {
        0 => PuzzleButton::Tap(question.puzzle.id, path),
        step => PuzzleButton::LaterTap(question.puzzle.id, step, path),
    }
}

pub fn solution_button(puzzle: &Puzzle, words: Words) -> Button {
    Button::new(
        Style::Plain,
        say!(words, "button-solution"),
        &PuzzleButton::Solution(puzzle.id),
    )
}
