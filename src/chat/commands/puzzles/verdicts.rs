//! The messages that end a try at a puzzle: the solution, or why an answer is wrong.

use super::question::{pad, solution_button, tap, turns_before};
use crate::{
    chat::{
        commands::kit::Context,
        controls::{ExploreButton, Path, PuzzleButton, ShareButton},
        effects::{Button, Draft, Style},
        views::{
            Audience,
            line::{LineView, payoff},
            pad::PadStage,
        },
        words::{Words, markup},
    },
    engine::{Difficulty, Line, Puzzle},
    host::{PuzzleScore, PuzzleStep},
    model::PuzzleProgress,
    rules::{Game, Turn},
};

/// How a solver comes to see the solution.
#[derive(Clone, Copy)]
pub enum TryEnd {
    /// Holds their last turn.
    Solved(Turn),
    WinsToo,
    GaveUp,
}

/// Shows the whole line.
pub fn solution(cx: &Context, puzzle: &Puzzle, end: TryEnd, score: PuzzleScore) -> Draft {
    let words = cx.words;
    let mut line = puzzle.line.clone();
    if let TryEnd::Solved(turn) = end {
        // The solver's own last turn is shown, as it may reach the same position by another path.
        line.turns[turns_before(puzzle.steps - 1)] = turn;
    }
    let game = Game::new(puzzle.position);
    let branch = LineView {
        line: &line,
        game: &game,
        after: 0,
        audience: cx.audience_of_turn(line.side),
    };

    let mut lines = vec![
        solution_heading(puzzle, end, branch.audience),
        branch.notation(),
        format!("-# {}", description(puzzle, score.puzzle_rating, words)),
        progress_line(words, score.progress, score.before),
    ];
    if let Some(days) = score.day_streak {
        lines.push(say!(words, "puzzle-day-streak", count = days));
    }
    if score.before.is_none() {
        lines.push(say!(words, "puzzle-not-counted"));
    }

    let explore = ExploreButton::Puzzle(puzzle.id);
    let mut first_row = vec![
        next_button(Style::Primary, words),
        Button::new(Style::Plain, say!(words, "button-explore"), &explore),
    ];
    first_row.extend(cx.share_button(&ShareButton::Puzzle(puzzle.id)));
    let mut second_row = other_puzzles(score, words);
    second_row.push(Button::new(
        Style::Plain,
        say!(words, "button-themes"),
        &PuzzleButton::Themes,
    ));
    branch
        .draft(words.side_nameplates(), lines)
        .with_buttons(first_row)
        .with_buttons(second_row)
}

/// Leads to the day's other puzzle while that is unsolved, and else to each difficulty.
fn other_puzzles(score: PuzzleScore, words: Words) -> Vec<Button> {
    if let Some(Puzzle { difficulty, .. }) = score.other_daily {
        let label = say!(words, "button-daily", difficulty = difficulty.name());
        return vec![Button::new(
            Style::Plain,
            label,
            &PuzzleButton::DailyOf(*difficulty),
        )];
    }
    let by_difficulty = Difficulty::ALL.map(|difficulty| {
        let label = words.choice(difficulty.name());
        Button::new(Style::Plain, label, &PuzzleButton::Fresh(difficulty))
    });
    by_difficulty.into()
}

fn solution_heading(puzzle: &Puzzle, end: TryEnd, audience: Audience) -> String {
    let words = audience.words;
    let payoff = payoff(&puzzle.line, words);
    match end {
        TryEnd::Solved(_) => return say!(words, "puzzle-solved", payoff = payoff),
        TryEnd::WinsToo => return say!(words, "puzzle-wins-too"),
        TryEnd::GaveUp => {}
    }
    if !audience.uses_notation() {
        return say!(words, "puzzle-solution-by-eye", payoff = payoff);
    }

    let turns: Vec<_> = (0..puzzle.steps)
        .filter_map(|step| puzzle.solution_at(step))
        .map(markup::code)
        .collect();
    say!(
        words,
        "puzzle-solution",
        turns = turns.join(", "),
        count = puzzle.steps,
        payoff = payoff
    )
}

/// Shows the line that refutes a wrong turn. If there is none, it asks again at once.
pub fn wrong(
    cx: &Context,
    question: PuzzleStep,
    turn: Turn,
    refutation: Option<&Line>,
    score: PuzzleScore,
) -> Draft {
    let words = cx.words;
    let why = match refutation {
        Some(line) => payoff(line, words),
        None => say!(words, "puzzle-unrefuted"),
    };
    let mut lines = vec![say!(words, "puzzle-wrong", why = why)];
    let rating_change = score
        .before
        .map(|before| progress_line(words, score.progress, Some(before)));

    let Some(line) = refutation else {
        lines.extend(rating_change);
        return pad(cx, question, lines).draft(&PadStage::Start);
    };

    let game = Game::new(question.puzzle.position);
    let branch = LineView {
        line,
        game: &game,
        after: turns_before(question.step),
        audience: cx.audience_of_turn(question.position.side_to_move()),
    };
    lines.push(branch.notation());
    if is_greedy(question, turn) {
        lines.push(say!(words, "puzzle-greedy"));
    }
    lines.extend(rating_change);

    let retry = tap(question, Path::default());
    branch.draft(words.side_nameplates(), lines).with_buttons([
        Button::new(Style::Primary, say!(words, "button-retry"), &retry),
        solution_button(question.puzzle, words),
        next_button(Style::Plain, words),
    ])
}

/// Whether `turn` is a largest capture while the solution takes less. The solver is told so only
/// after such a try, as it would otherwise rule answers out.
fn is_greedy(question: PuzzleStep, turn: Turn) -> bool {
    let Some(solution) = question.puzzle.solution_at(question.step) else {
        return false;
    };
    let taken = turn.taken().len();
    let legal = question.position.turns();
    solution.taken().len() < taken && legal.iter().all(|other| other.taken().len() <= taken)
}

/// A solver's totals and rating, with its change if it has just changed from `before`.
pub fn progress_line(words: Words, progress: PuzzleProgress, before: Option<f64>) -> String {
    let current = progress.rating.map(|rating| rating.value.round() as i64);
    let rating = match (current, before) {
        (Some(now), Some(before)) => format!("{now} ({:+})", now - before.round() as i64),
        (Some(now), None) => now.to_string(),
        (None, _) => "none".into(),
    };
    say!(
        words,
        "puzzle-progress",
        solved = progress.solved,
        streak = progress.streak,
        best = progress.best_streak,
        rating = rating
    )
}

/// The puzzle's number, difficulty, rating and themes.
fn description(puzzle: &Puzzle, rating: f64, words: Words) -> String {
    let difficulty = words.choice(puzzle.difficulty.name());
    let name = say!(
        words,
        "puzzle-rated",
        id = puzzle.id.0,
        difficulty = difficulty,
        rating = rating.round()
    );
    let themes = puzzle
        .themes
        .iter()
        .map(|theme| words.choice(theme.name()).to_lowercase());
    let mut parts = vec![name];
    parts.extend(themes);
    parts.join(" · ")
}

fn next_button(style: Style, words: Words) -> Button {
    Button::new(
        style,
        say!(words, "button-next-puzzle"),
        &PuzzleButton::Next,
    )
}
