//! **All turns** lists every legal turn, with what is known of it and a button that plays it.

use super::{
    evaluation::{prospect_text, results_text},
    study::Study,
};
use crate::{
    chat::{
        commands::kit::{Answer, Context},
        controls::ExploreButton,
        effects::{Button, Style},
        views::proof::{self, MARK},
        words::{Words, markup, side},
    },
    engine::{Prospect, Survey},
    host::PositionReport,
    model::ResultCounts,
    render::TURN_LETTERS,
    rules::{Opening, Turn},
};

/// This many of the longest turns fit in one message, and their buttons in three rows.
const TURNS_PER_PAGE: usize = 9;
const TURNS_PER_ROW: usize = 3;
/// Discord's limit on the characters of a button's label.
const LONGEST_LABEL: usize = 80;
/// A turn that nothing has judged is sorted as if it were only just better than a proven loss.
const UNJUDGED: Prospect = Prospect::Chances(1);

pub struct ListedTurn {
    pub turn: Turn,
    prospect: Option<Prospect>,
    is_proved: bool,
    is_in_book: bool,
    results: ResultCounts,
}

pub async fn show(cx: &Context<'_>, study: &Study, page: usize) -> Answer {
    let words = cx.words;
    let report = study.examine(cx).await?;
    let turns = sorted(study, &report);
    let is_by_eye = !study.audience.uses_notation();
    let per_page = if is_by_eye {
        TURN_LETTERS.len()
    } else {
        TURNS_PER_PAGE
    };
    let pages = turns.len().div_ceil(per_page);
    let page = page.min(pages.saturating_sub(1));
    let Some(shown) = turns.chunks(per_page).nth(page) else {
        return Err(cx.unknown_button());
    };

    let mover = side(study.position().side_to_move());
    let title = say!(
        words,
        "explore-all-turns",
        side = mover,
        count = turns.len()
    );
    let mut lines = vec![title];
    if report.survey.is_none() {
        lines.push(say!(words, "queue-full"));
    }
    if is_by_eye {
        lines.extend(lettered_lines(study, shown, true));
        let trace = report.survey.as_ref().map(|survey| survey.trace);
        lines.extend(trace.and_then(|trace| proof::lost_draw(trace, &study.game, words)));
    } else {
        lines.extend(shown.iter().map(|listed| line_in_notation(study, listed)));
    }
    if pages > 1 {
        lines.push(say!(words, "page", number = page + 1, pages = pages));
    }

    let draft = if is_by_eye {
        let keys = std::iter::zip(TURN_LETTERS, shown)
            .map(|(letter, listed)| study.turn_button(Style::Success, letter.into(), listed.turn));
        let drawn = shown.iter().map(|listed| listed.turn).collect();
        study.with_lettered(drawn, lines).with_buttons(keys)
    } else {
        shown
            .chunks(TURNS_PER_ROW)
            .fold(study.page(lines), |draft, row| {
                draft.with_buttons(row.iter().map(|listed| play_button(study, listed.turn)))
            })
    };
    Ok(cx.show(draft.with_buttons(navigation(study, page, pages))))
}

fn play_button(study: &Study, turn: Turn) -> Button {
    let label = turn.to_string().chars().take(LONGEST_LABEL).collect();
    study.turn_button(Style::Success, label, turn)
}

fn navigation(study: &Study, page: usize, pages: usize) -> Vec<Button> {
    let words = study.audience.words;
    let go_to =
        |label, page| Button::new(Style::Plain, label, &ExploreButton::Turns(study.spot, page));

    let mut row = vec![study.back_button()];
    if pages > 1 {
        let previous = page.saturating_sub(1);
        row.push(go_to(say!(words, "button-previous"), previous).enabled_if(page > 0));
        row.push(go_to(say!(words, "button-next"), page + 1).enabled_if(page + 1 < pages));
    }
    row
}

/// The engine's best turns come first, and proven losses last. Among turns that are otherwise
/// equal, those in the book come first, and then the most played.
pub fn sorted(study: &Study, report: &PositionReport) -> Vec<ListedTurn> {
    if study.is_over() {
        return Vec::new();
    }
    let empty = Survey::default();
    let survey = report.survey.as_ref().unwrap_or(&empty);

    let mut turns = Vec::new();
    for turn in study.position().turns() {
        let played = report.played.iter().find(|&&(other, _)| other == turn);
        turns.push(ListedTurn {
            turn,
            prospect: known_prospect(survey, turn),
            is_proved: survey
                .best
                .iter()
                .any(|best| best.turn == turn && best.is_proved),
            is_in_book: survey.book.contains(&turn),
            results: played.map(|&(_, results)| results).unwrap_or_default(),
        });
    }

    turns.sort_by_key(|listed| {
        let place = survey.best.iter().position(|best| best.turn == listed.turn);
        (
            place.unwrap_or(survey.best.len()),
            listed.prospect.unwrap_or(UNJUDGED).order(),
            !listed.is_in_book,
            -listed.results.games(),
        )
    });
    turns
}

/// What the search says of a turn, or else what the endgame tables say.
fn known_prospect(survey: &Survey, turn: Turn) -> Option<Prospect> {
    if let Some(candidate) = survey.best.iter().find(|best| best.turn == turn) {
        return Some(candidate.prospect);
    }
    let verdict = survey.verdicts.iter().find(|&&(other, _)| other == turn);
    verdict.map(|&(_, prospect)| prospect)
}

/// A line for each turn that is lettered on the board.
pub fn lettered_lines(study: &Study, turns: &[ListedTurn], with_results: bool) -> Vec<String> {
    let words = study.audience.words;
    let line = |(letter, listed): (&str, &ListedTurn)| {
        let name = match Opening::of(study.position(), listed.turn) {
            Some(opening) => opening.to_string(),
            None => say!(words, "explore-takes", count = listed.turn.taken().len()),
        };
        describe(format!("**{letter}** {name}"), listed, with_results, words)
    };
    std::iter::zip(TURN_LETTERS, turns).map(line).collect()
}

fn line_in_notation(study: &Study, listed: &ListedTurn) -> String {
    let words = study.audience.words;
    let turn = markup::code(listed.turn);
    let name = say!(
        words,
        "explore-turn",
        turn = turn,
        count = listed.turn.taken().len()
    );
    describe(name, listed, true, words)
}

fn describe(name: String, listed: &ListedTurn, with_results: bool, words: Words) -> String {
    let mut parts = vec![name];
    if let Some(prospect) = listed.prospect {
        parts.push(format!("**{}**", prospect_text(prospect, words)));
    }
    if listed.is_proved {
        parts.push(format!("{MARK} {}", say!(words, "proved")));
    }
    if listed.is_in_book {
        parts.push(say!(words, "explore-in-book"));
    }
    if with_results && listed.results.games() > 0 {
        parts.push(results_text(listed.results, words));
    }
    parts.join(" · ")
}
