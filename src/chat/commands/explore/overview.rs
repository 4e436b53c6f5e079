//! The text above the analysis board: the evaluation, the best turns, and what others have played.

use super::{
    evaluation::{balance, prospect_text, results_text},
    study::Study,
};
use crate::{
    chat::{
        views::proof::{self, MARK},
        words::{Words, markup, side},
    },
    engine::{Candidate, Prospect, Survey},
    host::PositionReport,
    rules::Turn,
};

/// The width of the evaluation bar that is made of emoji.
const BAR_CELLS: usize = 10;

/// How much the text says. **All turns** has whatever a crowded message leaves out.
#[derive(Clone, Copy)]
pub struct Detail {
    /// How many of the best turns are listed.
    candidates: usize,
    /// How many turns are shown after each of those.
    sequel: usize,
    /// Whether the results from the endgame tables are listed.
    lists_verdicts: bool,
    /// How many entries each other list has. With 0, those lists are left out.
    pub rows: usize,
}

impl Detail {
    pub const NONE: Self = Self {
        candidates: 0,
        sequel: 0,
        lists_verdicts: false,
        rows: 0,
    };
    pub const FULLEST_FIRST: [Self; 5] = [
        Self {
            candidates: 3,
            sequel: 5,
            lists_verdicts: true,
            rows: 5,
        },
        Self {
            candidates: 3,
            sequel: 2,
            lists_verdicts: true,
            rows: 3,
        },
        Self {
            candidates: 3,
            sequel: 1,
            lists_verdicts: false,
            rows: 2,
        },
        Self {
            candidates: 3,
            ..Self::NONE
        },
        Self {
            candidates: 1,
            ..Self::NONE
        },
    ];
}

pub fn lines(study: &Study, report: &PositionReport, detail: Detail) -> Vec<String> {
    let words = study.audience.words;
    let trace = report
        .survey
        .as_ref()
        .map(|survey| survey.trace)
        .unwrap_or_default();

    let mut lines = Vec::new();
    if let Some(balance) = balance(study, report) {
        let mut parts = vec!["-#".to_owned()];
        // A screen reader would read out every cell of the bar.
        if !study.audience.text_board {
            parts.push(bar(balance.white_percent));
        }
        parts.push(balance.sentence);
        if trace.result.is_some() {
            parts.push(format!("{MARK} {}", say!(words, "proved")));
        }
        lines.push(parts.join(" "));
    }
    if detail.rows > 0 {
        lines.extend(proof::lost_draw(trace, &study.game, words));
    }

    match &report.survey {
        Some(survey) => lines.extend(engine_lines(study, survey, detail)),
        None => lines.push(say!(words, "queue-full")),
    }
    if detail.rows > 0 && !report.played.is_empty() {
        lines.extend(played_lines(report, detail, words));
    }
    lines
}

fn bar(white_percent: u8) -> String {
    // Adding 50 rounds to the nearest cell.
    let white = (usize::from(white_percent) * BAR_CELLS + 50) / 100;
    format!("{}{}", "⬜".repeat(white), "⬛".repeat(BAR_CELLS - white))
}

/// What the search, the endgame tables and the opening book say.
fn engine_lines(study: &Study, survey: &Survey, detail: Detail) -> Vec<String> {
    let words = study.audience.words;
    let mut lines = Vec::new();
    if detail.candidates > 0 {
        let mover = side(study.position().side_to_move());
        lines.push(say!(words, "explore-best", side = mover));
    }
    for (candidate, place) in survey.best.iter().take(detail.candidates).zip(1..) {
        let text = candidate_text(study, candidate, detail);
        lines.push(format!("{place}. {text}"));
    }

    // The tables' verdicts add nothing if they are all about the best turns.
    let is_among_best = |turn: Turn| survey.best.iter().any(|best| best.turn == turn);
    let has_other_verdicts = survey
        .verdicts
        .iter()
        .any(|&(turn, _)| !is_among_best(turn));
    if detail.lists_verdicts && has_other_verdicts {
        lines.extend(verdict_lines(&survey.verdicts, words));
    }

    if detail.rows > 0 && !survey.book.is_empty() {
        let turns: Vec<_> = survey.book.iter().map(markup::code).collect();
        lines.push(say!(words, "explore-book", turns = turns.join(", ")));
    }
    lines
}

/// The commonest turns in finished games, and how those games ended.
fn played_lines(report: &PositionReport, detail: Detail, words: Words) -> Vec<String> {
    let played = &report.played;
    let games: i64 = played.iter().map(|(_, results)| results.games()).sum();

    let mut lines = vec![say!(words, "explore-played", games = games)];
    for &(turn, results) in played.iter().take(detail.rows) {
        let results = results_text(results, words);
        lines.push(format!("{} {results}", markup::code(turn)));
    }
    lines
}

fn candidate_text(study: &Study, candidate: &Candidate, detail: Detail) -> String {
    let words = study.audience.words;
    // For someone who does not see the board, each turn names the stones that it takes.
    let name = |turn: &Turn| {
        if study.audience.text_board {
            format!("{} ({})", markup::code(turn), words.takes(turn.taken()))
        } else {
            markup::code(turn)
        }
    };

    let mut turn = name(&candidate.turn);
    if candidate.is_proved {
        turn = format!("{turn} {MARK}");
    }
    let sequel: Vec<_> = candidate
        .sequel
        .iter()
        .take(detail.sequel)
        .map(name)
        .collect();
    say!(
        words,
        "explore-candidate",
        turn = turn,
        worth = prospect_text(candidate.prospect, words),
        count = sequel.len(),
        sequel = sequel.join(" ")
    )
}

/// A line each for the wins, the draws and the losses. Turns of the same length share a label.
/// The `verdicts` must be sorted.
fn verdict_lines(verdicts: &[(Turn, Prospect)], words: Words) -> Vec<String> {
    let mut lines = vec![say!(words, "explore-tables")];
    for same_result in verdicts.chunk_by(|(_, one), (_, next)| one.percent() == next.percent()) {
        let mut groups = Vec::new();
        for same_length in same_result.chunk_by(|(_, one), (_, next)| one == next) {
            let (_, prospect) = same_length[0];
            let label = prospect_text(prospect, words);
            let turns: Vec<_> = same_length
                .iter()
                .map(|(turn, _)| markup::code(turn))
                .collect();
            groups.push(format!("**{label}** {}", turns.join(" ")));
        }
        lines.push(groups.join(" · "));
    }
    lines
}
