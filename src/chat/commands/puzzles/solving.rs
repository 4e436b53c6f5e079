//! Opening a puzzle, and answering it by typing or on the pad.

use super::{
    question::pad,
    themes::ask_theme,
    verdicts::{self, TryEnd},
};
use crate::{
    chat::{
        commands::kit::{Access, Answer, Command, Context, Opt, Rejection, choices},
        controls::{Path, PuzzleButton},
        views::pad::{PadStage, TurnProgress},
    },
    engine::{Difficulty, Puzzle},
    host::{PuzzleRequest, PuzzleStep, PuzzleVerdict},
    model::{PuzzleId, PuzzleTheme},
};

const DIFFICULTY: Opt<Difficulty> = Opt::new("difficulty");
const THEME: Opt<PuzzleTheme> = Opt::new("theme").about("puzzle-theme");
const ANSWER: Opt<String> = Opt::new("answer");

choices!(Difficulty, Difficulty::ALL, Difficulty::name);
choices!(PuzzleTheme, PuzzleTheme::ALL, PuzzleTheme::name);

pub const PUZZLE: Command = Command {
    name: "puzzle",
    access: Access::Anywhere,
    acts_on_match: false,
    parameters: &[DIFFICULTY.parameter, THEME.parameter, ANSWER.parameter],
    run: |cx| Box::pin(command(cx)),
};

pub async fn press(cx: &Context<'_>, button: PuzzleButton) -> Answer {
    match button {
        PuzzleButton::Fresh(difficulty) => {
            open(cx, PuzzleRequest::Fresh(Some(difficulty), None)).await
        }
        PuzzleButton::Daily => open(cx, PuzzleRequest::Daily(None)).await,
        PuzzleButton::DailyOf(difficulty) => open(cx, PuzzleRequest::Daily(Some(difficulty))).await,
        PuzzleButton::Next => open(cx, PuzzleRequest::Next).await,
        PuzzleButton::Themes => Ok(cx.show(ask_theme(cx.words))),
        PuzzleButton::Themed(theme) => open(cx, PuzzleRequest::Fresh(None, Some(theme))).await,
        PuzzleButton::Mixed => open(cx, PuzzleRequest::Fresh(None, None)).await,
        PuzzleButton::Tap(id, path) => tap(cx, id, 0, &path).await,
        PuzzleButton::LaterTap(id, step, path) => tap(cx, id, step, &path).await,
        PuzzleButton::Solution(id) => give_up(cx, id).await,
    }
}

async fn command(cx: &Context<'_>) -> Answer {
    let Some(text) = ANSWER.get(cx) else {
        let request = match (DIFFICULTY.get(cx), THEME.get(cx)) {
            (None, None) => PuzzleRequest::Daily(None),
            (difficulty, theme) => PuzzleRequest::Fresh(difficulty, theme),
        };
        return open(cx, request).await;
    };

    let question = cx.host.puzzles().current(&cx.caller).await?;
    // This refusal gives no examples of legal turns, as they could give the answer away.
    let progress = TurnProgress::typed(question.position, &text)
        .map_err(|error| Rejection::Because(cx.words.turn_error(&error)))?;
    advance(cx, question, progress).await
}

async fn open(cx: &Context<'_>, request: PuzzleRequest) -> Answer {
    let question = cx.host.puzzles().open(&cx.caller, request).await?;
    let news = matches!(request, PuzzleRequest::Daily(_)).then(|| say!(cx.words, "puzzle-daily"));
    Ok(cx.show(pad(cx, question, news).draft(&PadStage::Start)))
}

async fn tap(cx: &Context<'_>, id: PuzzleId, step: usize, path: &Path) -> Answer {
    let found = cx.host.puzzles().by_button(&cx.caller, id, step).await?;
    let question = found.ok_or_else(|| cx.unknown_button())?;
    let progress = TurnProgress::along(question.position, path).map_err(|_| cx.unknown_button())?;
    advance(cx, question, progress).await
}

async fn give_up(cx: &Context<'_>, id: PuzzleId) -> Answer {
    let puzzle = Puzzle::find(id).ok_or_else(|| cx.unknown_button())?;
    let score = cx.host.puzzles().give_up(&cx.caller, puzzle).await?;
    Ok(cx.show(verdicts::solution(cx, puzzle, TryEnd::GaveUp, score)))
}

/// Asks for the rest of the turn, or judges it if it is whole.
async fn advance(cx: &Context<'_>, question: PuzzleStep, progress: TurnProgress) -> Answer {
    let turn = match progress {
        TurnProgress::Asking(stage) => return Ok(cx.show(pad(cx, question, None).draft(&stage))),
        TurnProgress::Whole(turn) => turn,
    };

    let draft = match cx.host.puzzles().answer(&cx.caller, question, turn).await? {
        PuzzleVerdict::Wrong(score, refutation) => {
            verdicts::wrong(cx, question, turn, refutation.as_ref(), score)
        }
        PuzzleVerdict::RightSoFar(next) => {
            let news = say!(cx.words, "puzzle-so-far");
            pad(cx, next, Some(news)).draft(&PadStage::Start)
        }
        PuzzleVerdict::Solved(score) => {
            verdicts::solution(cx, question.puzzle, TryEnd::Solved(turn), score)
        }
        PuzzleVerdict::WinsToo(score) => {
            verdicts::solution(cx, question.puzzle, TryEnd::WinsToo, score)
        }
    };
    Ok(cx.show(draft))
}
