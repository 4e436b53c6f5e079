use crate::{
    chat::{
        Access, Button, Command, Parameter, ParameterKind, Style,
        board::Audience,
        context::{Context, Halt, Outcome},
        control::Control,
        markup,
        pad::{Pad, Path, Progress, Stage, Target},
        phrases::side,
    },
    engine::{Difficulty, Puzzle},
    host::PuzzleRequest,
    model::PuzzleId,
    render::Scene,
    rules::Turn,
};

pub const PUZZLE: Command = Command {
    name: "puzzle",
    access: Access::Anywhere,
    parameters: &[
        Parameter::new("difficulty", ParameterKind::Choice(|| Difficulty::ALL.map(Difficulty::name).to_vec())),
        Parameter::new("answer", ParameterKind::Text),
    ],
    run: |cx| Box::pin(command(cx)),
};

async fn command(cx: &Context<'_>) -> Outcome {
    let Some(text) = cx.text("answer") else {
        let difficulty = cx.text("difficulty").and_then(Difficulty::from_name);
        return open(cx, difficulty.map_or(PuzzleRequest::Daily, PuzzleRequest::Fresh)).await;
    };
    let puzzle = cx.host.current_puzzle(&cx.caller).await?;
    // Without examples of legal turns, which could give the answer away.
    let progress = Progress::typed(puzzle.position, text).map_err(|error| Halt::Told(cx.words.turn_error(&error)))?;
    advance(cx, puzzle, progress).await
}

pub async fn open(cx: &Context<'_>, request: PuzzleRequest) -> Outcome {
    let puzzle = cx.host.open_puzzle(&cx.caller, request).await?;
    let news = if request == PuzzleRequest::Daily { say!(cx.words, "puzzle-daily") } else { String::new() };
    Ok(cx.show(pad(cx, puzzle, &news).draft(Stage::Stone)))
}

pub async fn tap(cx: &Context<'_>, id: PuzzleId, path: &Path) -> Outcome {
    let puzzle = Puzzle::find(id).ok_or_else(|| cx.unknown_button())?;
    advance(cx, puzzle, Progress::along(puzzle.position, path).map_err(|_| cx.unknown_button())?).await
}

pub async fn give_up(cx: &Context<'_>, id: PuzzleId) -> Outcome {
    judge(cx, Puzzle::find(id).ok_or_else(|| cx.unknown_button())?, None).await
}

async fn advance(cx: &Context<'_>, puzzle: &Puzzle, progress: Progress) -> Outcome {
    match progress {
        Progress::Asking(stage) => Ok(cx.show(pad(cx, puzzle, "").draft(stage))),
        Progress::Whole(turn) => judge(cx, puzzle, Some(turn)).await,
    }
}

async fn judge(cx: &Context<'_>, puzzle: &Puzzle, answer: Option<Turn>) -> Outcome {
    let (words, (solved, progress)) = (cx.words, cx.host.try_puzzle(&cx.caller, puzzle, answer).await?);
    let verdict = match answer {
        Some(turn) if solved => say!(words, "puzzle-solved", turn = markup::code(turn)),
        Some(turn) => {
            return Ok(
                cx.show(pad(cx, puzzle, &say!(words, "puzzle-wrong", turn = markup::code(turn))).draft(Stage::Stone))
            );
        }
        None => say!(words, "puzzle-solution", turn = markup::code(puzzle.solution)),
    };
    let audience = Audience::private(cx, Some(puzzle.position.side_to_move()));
    let scene = audience.scene(puzzle.position, words.side_nameplates(), words.footer(puzzle.position, None));
    let scene = Scene { suggestion: Some(answer.unwrap_or(puzzle.solution)), ..scene };
    let progress =
        say!(words, "puzzle-progress", solved = progress.solved, streak = progress.streak, best = progress.best_streak);
    let buttons = Difficulty::ALL.map(|difficulty| {
        let style = if difficulty == puzzle.difficulty { Style::Primary } else { Style::Plain };
        Button::new(style, Parameter::choice_label(difficulty.name(), words), &Control::Puzzle(difficulty))
    });
    Ok(cx.show(audience.draft(scene, [verdict, progress, say!(words, "puzzle-another")]).with_buttons(buttons)))
}

fn pad(cx: &Context, puzzle: &Puzzle, news: &str) -> Pad {
    let (words, color) = (cx.words, puzzle.position.side_to_move());
    let difficulty = Parameter::choice_label(puzzle.difficulty.name(), words);
    let task = say!(words, "puzzle-task", id = puzzle.id.0, difficulty = difficulty, side = side(color));
    Pad {
        heading: format!("{news}\n{task}").trim_start().into(),
        extra_buttons: vec![Button::new(Style::Plain, say!(words, "button-solution"), &Control::Solution(puzzle.id))],
        ..Pad::new(Target::Puzzle(puzzle.id), puzzle.position, Audience::private(cx, Some(color)))
    }
}
