//! What a solver is told when a try is over.

use super::question::{pad, solution_button, tap};
use crate::{
    chat::{
        commands::kit::Context,
        controls::{ExploreButton, Path, PuzzleButton},
        effects::{Button, Draft, Style},
        views::{
            line::{Branch, payoff},
            pad::Stage,
        },
        words::{Words, markup},
    },
    engine::{Difficulty, Line, Puzzle, PuzzleTheme},
    host::{PuzzleScore, PuzzleStep},
    model::PuzzleProgress,
    rules::{Game, Turn},
};

/// The whole line, for someone who ended it with `answer`, or gave up.
pub fn solution(cx: &Context, puzzle: &Puzzle, answer: Option<Turn>, score: PuzzleScore) -> Draft {
    let (words, game, mut line) = (cx.words, Game::new(puzzle.position), puzzle.line.clone());
    let (payoff, count) = (payoff(&line, words), puzzle.steps);
    let verdict = if let Some(turn) = answer {
        // They may have come to the same position by another path.
        line.turns[2 * (puzzle.steps - 1)] = turn;
        say!(
            words,
            "puzzle-solved",
            turn = markup::code(turn),
            payoff = payoff
        )
    } else {
        let turns: Vec<_> = (0..count)
            .filter_map(|step| puzzle.solution_at(step))
            .map(markup::code)
            .collect();
        say!(
            words,
            "puzzle-solution",
            turns = turns.join(", "),
            count = count,
            payoff = payoff
        )
    };
    let branch = Branch {
        line: &line,
        game: &game,
        after: 0,
        audience: cx.audience(Some(line.side)),
    };
    let lines = [
        verdict,
        branch.notation(),
        about(puzzle, score.puzzle_rating, words),
        progress_line(words, score.progress, score.before),
        if score.before.is_none() {
            say!(words, "puzzle-not-counted")
        } else {
            String::new()
        },
    ];
    let by_difficulty = Difficulty::ALL.map(|difficulty| {
        Button::new(
            Style::Plain,
            words.choice(difficulty.name()),
            &PuzzleButton::Fresh(difficulty),
        )
    });
    let next = next_button(Style::Primary, words);
    let explore = Button::new(
        Style::Plain,
        say!(words, "button-explore"),
        &ExploreButton::Puzzle(puzzle.id),
    );
    branch
        .draft(words.side_nameplates(), lines)
        .with_buttons([next, explore])
        .with_buttons(by_difficulty)
}

pub fn wrong(
    cx: &Context,
    question: PuzzleStep,
    turn: Turn,
    refutation: Option<&Line>,
    score: PuzzleScore,
) -> Draft {
    let (
        words,
        PuzzleStep {
            puzzle,
            step,
            position,
        },
    ) = (cx.words, question);
    let why = refutation.map_or_else(
        || say!(words, "puzzle-unrefuted"),
        |line| payoff(line, words),
    );
    let verdict = say!(words, "puzzle-wrong", turn = markup::code(turn), why = why);
    let progress = score
        .before
        .map(|before| progress_line(words, score.progress, Some(before)));
    let Some(line) = refutation else {
        return pad(cx, question, [verdict].into_iter().chain(progress)).draft(Stage::Stone);
    };
    let (game, audience) = (
        Game::new(puzzle.position),
        cx.audience(Some(position.side_to_move())),
    );
    let branch = Branch {
        line,
        game: &game,
        after: 2 * step,
        audience,
    };
    let lesson = is_greedy(question, turn).then(|| say!(words, "puzzle-greedy"));
    let lines = [verdict, branch.notation()]
        .into_iter()
        .chain(lesson)
        .chain([say!(words, "puzzle-try-again")]);
    branch
        .draft(words.side_nameplates(), lines.chain(progress))
        .with_buttons([
            Button::new(
                Style::Primary,
                say!(words, "button-retry"),
                &tap(question, Path::default()),
            ),
            solution_button(puzzle, words),
            next_button(Style::Plain, words),
        ])
}

/// Whether it is a largest capture, where the solution is not. Said before a try, that would rule answers out.
fn is_greedy(question: PuzzleStep, turn: Turn) -> bool {
    let taken = turn.taken().len();
    question
        .puzzle
        .solution_at(question.step)
        .is_some_and(|solution| solution.taken().len() < taken)
        && question
            .position
            .turns()
            .iter()
            .all(|other| other.taken().len() <= taken)
}

/// With the change in the rating, if it has just changed from `before`.
pub fn progress_line(words: Words, progress: PuzzleProgress, before: Option<f64>) -> String {
    let rating = match (
        progress.rating.map(|rating| rating.value.round() as i64),
        before,
    ) {
        (Some(now), Some(before)) => format!("{now} ({:+})", now - before.round() as i64),
        (Some(now), None) => now.to_string(),
        (None, _) => "none".into(),
    };
    let PuzzleProgress {
        solved,
        streak,
        best_streak,
        ..
    } = progress;
    say!(
        words,
        "puzzle-progress",
        solved = solved,
        streak = streak,
        best = best_streak,
        rating = rating
    )
}

fn about(puzzle: &Puzzle, rating: f64, words: Words) -> String {
    let difficulty = words.choice(puzzle.difficulty.name());
    let name = say!(
        words,
        "puzzle-rated",
        id = puzzle.id.0,
        difficulty = difficulty,
        rating = rating.round()
    );
    let themes = puzzle.themes.iter().map(|theme| match theme {
        PuzzleTheme::Sacrifice => say!(words, "puzzle-theme-sacrifice"),
        PuzzleTheme::ShortChain => say!(words, "puzzle-theme-short-chain"),
        PuzzleTheme::QuietTrap => say!(words, "puzzle-theme-quiet-trap"),
        PuzzleTheme::ExactEnding => say!(words, "puzzle-theme-exact-ending"),
        PuzzleTheme::NotLargestCapture => say!(words, "puzzle-theme-smaller-capture"),
    });
    [name]
        .into_iter()
        .chain(themes)
        .collect::<Vec<_>>()
        .join(" · ")
}

fn next_button(style: Style, words: Words) -> Button {
    Button::new(
        style,
        say!(words, "button-next-puzzle"),
        &PuzzleButton::Next,
    )
}
