//! `/puzzle`.

use super::kit::{Access, Answer, Command, Context, Opt, Rejection, choices};
use crate::{
    chat::{
        controls::{Path, PuzzleButton},
        effects::{Button, Style},
        views::pad::{Pad, Progress, Stage},
        words::{markup, side},
    },
    engine::{Difficulty, Puzzle},
    host::PuzzleRequest,
    model::PuzzleId,
    render::Scene,
    rules::Turn,
};

const DIFFICULTY: Opt<Difficulty> = Opt::new("difficulty");
const ANSWER: Opt<String> = Opt::new("answer");

choices!(Difficulty, Difficulty::ALL, Difficulty::name);

pub const PUZZLE: Command = Command {
    name: "puzzle",
    access: Access::Anywhere,
    parameters: &[DIFFICULTY.parameter, ANSWER.parameter],
    run: |cx| Box::pin(command(cx)),
};

pub(super) async fn press(cx: &Context<'_>, button: PuzzleButton) -> Answer {
    match button {
        PuzzleButton::Fresh(difficulty) => open(cx, PuzzleRequest::Fresh(difficulty)).await,
        PuzzleButton::Tap(id, path) => tap(cx, id, &path).await,
        PuzzleButton::Solution(id) => give_up(cx, id).await,
    }
}

async fn command(cx: &Context<'_>) -> Answer {
    let Some(text) = ANSWER.get(cx) else {
        return open(cx, DIFFICULTY.get(cx).map_or(PuzzleRequest::Daily, PuzzleRequest::Fresh)).await;
    };
    let puzzle = cx.host.puzzles().current(&cx.caller).await?;
    // Without examples of legal turns, which could give the answer away.
    let progress =
        Progress::typed(puzzle.position, &text).map_err(|error| Rejection::Because(cx.words.turn_error(&error)))?;
    advance(cx, puzzle, progress).await
}

async fn open(cx: &Context<'_>, request: PuzzleRequest) -> Answer {
    let puzzle = cx.host.puzzles().open(&cx.caller, request).await?;
    let news = if request == PuzzleRequest::Daily { say!(cx.words, "puzzle-daily") } else { String::new() };
    Ok(cx.show(pad(cx, puzzle, &news).draft(Stage::Stone)))
}

async fn tap(cx: &Context<'_>, id: PuzzleId, path: &Path) -> Answer {
    let puzzle = Puzzle::find(id).ok_or_else(|| cx.unknown_button())?;
    advance(cx, puzzle, Progress::along(puzzle.position, path).map_err(|_| cx.unknown_button())?).await
}

async fn give_up(cx: &Context<'_>, id: PuzzleId) -> Answer {
    judge(cx, Puzzle::find(id).ok_or_else(|| cx.unknown_button())?, None).await
}

async fn advance(cx: &Context<'_>, puzzle: &Puzzle, progress: Progress) -> Answer {
    match progress {
        Progress::Asking(stage) => Ok(cx.show(pad(cx, puzzle, "").draft(stage))),
        Progress::Whole(turn) => judge(cx, puzzle, Some(turn)).await,
    }
}

async fn judge(cx: &Context<'_>, puzzle: &Puzzle, answer: Option<Turn>) -> Answer {
    let (words, (solved, progress)) = (cx.words, cx.host.puzzles().answer(&cx.caller, puzzle, answer).await?);
    let verdict = match answer {
        Some(turn) if solved => say!(words, "puzzle-solved", turn = markup::code(turn)),
        Some(turn) => {
            return Ok(
                cx.show(pad(cx, puzzle, &say!(words, "puzzle-wrong", turn = markup::code(turn))).draft(Stage::Stone))
            );
        }
        None => say!(words, "puzzle-solution", turn = markup::code(puzzle.solution)),
    };
    let audience = cx.audience(Some(puzzle.position.side_to_move()));
    let scene = audience.scene(puzzle.position, words.side_nameplates(), words.footer(puzzle.position, None));
    let scene = Scene { suggestion: Some(answer.unwrap_or(puzzle.solution)), ..scene };
    let progress =
        say!(words, "puzzle-progress", solved = progress.solved, streak = progress.streak, best = progress.best_streak);
    let buttons = Difficulty::ALL.map(|difficulty| {
        let style = if difficulty == puzzle.difficulty { Style::Primary } else { Style::Plain };
        Button::new(style, words.choice(difficulty.name()), &PuzzleButton::Fresh(difficulty))
    });
    Ok(cx.show(audience.draft(scene, [verdict, progress, say!(words, "puzzle-another")]).with_buttons(buttons)))
}

fn pad(cx: &Context, puzzle: &Puzzle, news: &str) -> Pad {
    let (words, color) = (cx.words, puzzle.position.side_to_move());
    let difficulty = words.choice(puzzle.difficulty.name());
    let task = say!(words, "puzzle-task", id = puzzle.id.0, difficulty = difficulty, side = side(color));
    Pad {
        heading: format!("{news}\n{task}").trim_start().into(),
        extra_buttons: vec![Button::new(
            Style::Plain,
            say!(words, "button-solution"),
            &PuzzleButton::Solution(puzzle.id),
        )],
        ..Pad::new(|path| PuzzleButton::Tap(puzzle.id, path), puzzle.position, cx.audience(Some(color)))
    }
}
