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
    rules::{Position, Turn},
};

/// The pad for one step, under any `news` about the last answer.
pub fn pad(cx: &Context, question: PuzzleStep, news: impl IntoIterator<Item = String>) -> Pad {
    let words = cx.words;
    let PuzzleStep {
        puzzle,
        step,
        position,
    } = question;
    let solver = position.side_to_move();
    let last_turn = last_reply(question);

    let mut heading: Vec<_> = news.into_iter().collect();
    let audience = cx.audience_of_turn(solver);
    if audience.uses_notation()
        && let Some((_, turn)) = last_turn
    {
        heading.push(say!(
            words,
            "puzzle-reply",
            player = say!(words, "line-side", side = side(!solver)),
            turn = markup::code(turn),
            takes = words.takes(turn.taken())
        ));
    }
    heading.push(say!(
        words,
        "puzzle-task",
        id = puzzle.id.0,
        difficulty = words.choice(puzzle.difficulty.name()),
        side = side(solver)
    ));
    if puzzle.steps > 1 {
        heading.push(say!(
            words,
            "puzzle-steps",
            found = step,
            steps = puzzle.steps
        ));
    }

    Pad {
        heading: heading.join("\n"),
        extra_buttons: vec![solution_button(puzzle, words)],
        last_turn,
        ..Pad::new(|path| tap(question, path), position, audience)
    }
}

/// How many turns of a puzzle's line come before this step. Each step is a turn and its reply.
pub const fn turns_before(step: usize) -> usize {
    2 * step
}

/// The opponent's reply to the step before this one, with the position in which it was played.
fn last_reply(question: PuzzleStep) -> Option<(Position, Turn)> {
    let previous_step = question.step.checked_sub(1)?;
    let reply_index = turns_before(previous_step) + 1;
    let position = question.puzzle.line.positions().nth(reply_index)?;
    let reply = question.puzzle.reply(previous_step)?;
    Some((position, reply))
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
