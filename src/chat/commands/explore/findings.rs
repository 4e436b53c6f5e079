//! What is known of a position, in words.

use super::study::Study;
use crate::{
    chat::{
        views::proof::{self, MARK},
        words::{Words, markup, side},
    },
    engine::{Candidate, Prospect},
    host::PositionReport,
    model::ResultCounts,
    rules::{ByColor, Color, Turn},
};

/// The bar in text has this many cells.
const CELLS: usize = 10;

/// How much is said. **All turns** has whatever a crowded message leaves out.
#[derive(Clone, Copy)]
pub struct Detail {
    candidates: usize,
    /// Turns of each candidate's sequel.
    sequel: usize,
    lists_verdicts: bool,
    /// Entries of each other list.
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

/// Who is ahead, if the best turn is played.
pub struct Balance {
    pub white_percent: u8,
    pub labels: ByColor<String>,
    /// Plain text.
    pub sentence: String,
}

pub fn balance(study: &Study, findings: &PositionReport) -> Option<Balance> {
    let (words, mover) = (study.audience.words, study.position().side_to_move());
    let survey = findings.survey.as_ref()?;
    let prospect = survey.best.first()?.prospect;
    let prospect = survey
        .trace
        .result
        .map_or(prospect, |proved| prospect.settled(proved, mover));
    let percent = ByColor::from_fn(|color| {
        if color == mover {
            prospect.percent()
        } else {
            100 - prospect.percent()
        }
    });
    let verdict = |winner: Color, length: Option<usize>| {
        say!(
            words,
            "explore-won",
            side = side(winner),
            length = length.unwrap_or(0)
        )
    };
    let sentence = match prospect {
        Prospect::Win(length) => verdict(mover, length),
        Prospect::Loss(length) => verdict(!mover, length),
        Prospect::Draw => say!(words, "explore-drawn"),
        Prospect::Chances(_) => say!(
            words,
            "explore-chances",
            white = percent.white,
            black = percent.black
        ),
    };
    let labels = ByColor::from_fn(|color| match prospect {
        Prospect::Win(length) | Prospect::Loss(length) => worth(Prospect::Win(length), words),
        Prospect::Draw => worth(prospect, words),
        Prospect::Chances(_) => worth(Prospect::Chances(percent[color]), words),
    });
    Some(Balance {
        white_percent: percent.white,
        labels,
        sentence,
    })
}

pub fn lines(study: &Study, findings: &PositionReport, detail: Detail) -> Vec<String> {
    let (words, mover) = (study.audience.words, side(study.position().side_to_move()));
    let trace = findings
        .survey
        .as_ref()
        .map(|survey| survey.trace)
        .unwrap_or_default();
    let mut lines = Vec::from_iter(balance(study, findings).map(|balance| {
        let white = (usize::from(balance.white_percent) * CELLS + 50) / 100;
        let bar = format!("{}{} ", "⬜".repeat(white), "⬛".repeat(CELLS - white));
        let mark = trace
            .result
            .map(|_| format!(" {MARK} {}", say!(words, "proved")))
            .unwrap_or_default();
        format!(
            "-# {}{}{mark}",
            if study.audience.text_board { "" } else { &bar },
            balance.sentence
        )
    }));
    lines.extend(proof::lost_draw(trace, &study.game, words).filter(|_| detail.rows > 0));
    match &findings.survey {
        None => lines.push(say!(words, "queue-full")),
        Some(survey) => {
            lines
                .extend((detail.candidates > 0).then(|| say!(words, "explore-best", side = mover)));
            let best = survey.best.iter().take(detail.candidates).zip(1..);
            lines.extend(
                best.map(|(candidate, place)| {
                    format!("{place}. {}", told(study, candidate, detail))
                }),
            );
            // The candidates may have said it all.
            let is_news = |&(turn, _): &(Turn, Prospect)| {
                survey.best.iter().all(|candidate| candidate.turn != turn)
            };
            if detail.lists_verdicts && survey.verdicts.iter().any(is_news) {
                lines.extend(verdicts(&survey.verdicts, words));
            }
            if detail.rows > 0 && !survey.book.is_empty() {
                let turns: Vec<_> = survey.book.iter().map(markup::code).collect();
                lines.push(say!(words, "explore-book", turns = turns.join(", ")));
            }
        }
    }
    if detail.rows > 0 && !findings.played.is_empty() {
        let games: i64 = findings
            .played
            .iter()
            .map(|(_, results)| results.games())
            .sum();
        lines.push(say!(words, "explore-played", games = games));
        let played = findings.played.iter().take(detail.rows);
        lines.extend(
            played.map(|&(turn, own)| format!("{} {}", markup::code(turn), results(own, words))),
        );
    }
    lines
}

/// For someone who does not see the board, each turn names the stones that it takes.
fn told(study: &Study, candidate: &Candidate, detail: Detail) -> String {
    let words = study.audience.words;
    let name = |turn: &Turn| {
        if study.audience.text_board {
            format!("{} ({})", markup::code(turn), words.takes(turn.taken()))
        } else {
            markup::code(turn)
        }
    };
    let sequel: Vec<_> = candidate
        .sequel
        .iter()
        .take(detail.sequel)
        .map(name)
        .collect();
    say!(
        words,
        "explore-candidate",
        turn = if candidate.is_proved {
            format!("{} {MARK}", name(&candidate.turn))
        } else {
            name(&candidate.turn)
        },
        worth = worth(candidate.prospect, words),
        count = sequel.len(),
        sequel = sequel.join(" ")
    )
}

/// A row for each kind of result.
fn verdicts(verdicts: &[(Turn, Prospect)], words: Words) -> Vec<String> {
    let kinds = verdicts
        .chunk_by(|(_, one), (_, next)| one.percent() == next.percent())
        .map(|turns| {
            let alike = turns
                .chunk_by(|(_, one), (_, next)| one == next)
                .map(|turns| {
                    let names: Vec<_> = turns.iter().map(|(turn, _)| markup::code(turn)).collect();
                    format!("**{}** {}", worth(turns[0].1, words), names.join(" "))
                });
            alike.collect::<Vec<_>>().join(" · ")
        });
    [say!(words, "explore-tables")]
        .into_iter()
        .chain(kinds)
        .collect()
}

/// Plain text.
pub fn worth(prospect: Prospect, words: Words) -> String {
    match prospect {
        Prospect::Win(length) => say!(words, "explore-win", length = length.unwrap_or(0)),
        Prospect::Draw => say!(words, "explore-draw"),
        Prospect::Loss(length) => say!(words, "explore-loss", length = length.unwrap_or(0)),
        Prospect::Chances(percent) => say!(words, "explore-percent", percent = percent),
    }
}

pub fn results(results: ResultCounts, words: Words) -> String {
    let games = results.games();
    let [white, draws, black] = [results.white_wins, results.draws, results.black_wins]
        .map(|part| (100 * part + games / 2) / games.max(1));
    say!(
        words,
        "explore-results",
        games = games,
        white = white,
        draws = draws,
        black = black
    )
}
