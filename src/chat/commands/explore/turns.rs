//! **All turns**: every legal turn, with what is known of it and a key that plays it.

use super::{findings, study::Study};
use crate::{
    chat::{
        commands::kit::{Answer, Context},
        controls::ExploreButton,
        effects::{Button, Style},
        words::{markup, side},
    },
    engine::{Prospect, Survey},
    host::PositionReport,
    model::ResultCounts,
    rules::Turn,
};

/// So many of the longest turns fit in one message, and their keys in three rows.
const TURNS_PER_PAGE: usize = 9;
const KEYS_PER_ROW: usize = 3;
const LONGEST_LABEL: usize = 80;

struct Entry {
    turn: Turn,
    prospect: Option<Prospect>,
    is_in_book: bool,
    results: ResultCounts,
}

pub async fn show(cx: &Context<'_>, study: &Study, page: usize) -> Answer {
    let (words, findings) = (
        cx.words,
        cx.host.explorer().examine(&cx.caller, &study.game).await?,
    );
    let entries = entries(study, &findings);
    let pages = entries.len().div_ceil(TURNS_PER_PAGE);
    let page = page.min(pages.saturating_sub(1));
    let shown = entries
        .chunks(TURNS_PER_PAGE)
        .nth(page)
        .ok_or_else(|| cx.unknown_button())?;

    let mover = side(study.position().side_to_move());
    let mut lines = vec![say!(
        words,
        "explore-all-turns",
        side = mover,
        count = entries.len()
    )];
    lines.extend(findings.survey.is_none().then(|| say!(words, "queue-full")));
    lines.extend(shown.iter().map(|entry| described(study, entry)));
    lines.extend((pages > 1).then(|| say!(words, "page", number = page + 1, pages = pages)));

    let key = |entry: &Entry| {
        let label: String = entry.turn.to_string().chars().take(LONGEST_LABEL).collect();
        study.key(Style::Success, label, entry.turn)
    };
    let to =
        |label, page| Button::new(Style::Plain, label, &ExploreButton::Turns(study.spot, page));
    let paging = [
        to(say!(words, "button-previous"), page.saturating_sub(1)).enabled_if(page > 0),
        to(say!(words, "button-next"), page + 1).enabled_if(page + 1 < pages),
    ];
    let draft = shown
        .chunks(KEYS_PER_ROW)
        .fold(study.page(lines), |draft, row| {
            draft.with_buttons(row.iter().map(key))
        });
    Ok(cx.show(
        draft.with_buttons(
            [study.back_button()]
                .into_iter()
                .chain(paging.into_iter().filter(|_| pages > 1)),
        ),
    ))
}

/// The candidates come first, and proven losses last. Between them are the book, and then the commonest.
fn entries(study: &Study, findings: &PositionReport) -> Vec<Entry> {
    let nothing = Survey::default();
    let Survey {
        best,
        verdicts,
        book,
        ..
    } = findings.survey.as_ref().unwrap_or(&nothing);
    let judged = || {
        best.iter()
            .map(|candidate| (candidate.turn, candidate.prospect))
            .chain(verdicts.iter().copied())
    };
    let entry = |turn| Entry {
        turn,
        prospect: judged()
            .find(|&(other, _)| other == turn)
            .map(|(_, prospect)| prospect),
        is_in_book: book.contains(&turn),
        results: findings
            .played
            .iter()
            .find(|&&(other, _)| other == turn)
            .map(|&(_, own)| own)
            .unwrap_or_default(),
    };
    let mut entries: Vec<_> = study
        .position()
        .turns()
        .into_iter()
        .filter(|_| !study.is_over())
        .map(entry)
        .collect();
    entries.sort_by_key(|entry| {
        let place = best
            .iter()
            .position(|candidate| candidate.turn == entry.turn)
            .unwrap_or(best.len());
        (
            place,
            entry.prospect.unwrap_or(Prospect::Chances(1)).order(),
            !entry.is_in_book,
            -entry.results.games(),
        )
    });
    entries
}

fn described(study: &Study, entry: &Entry) -> String {
    let words = study.audience.words;
    let count = entry.turn.taken().len();
    let parts = [
        Some(say!(
            words,
            "explore-turn",
            turn = markup::code(entry.turn),
            count = count
        )),
        entry
            .prospect
            .map(|prospect| format!("**{}**", findings::worth(prospect, words))),
        entry.is_in_book.then(|| say!(words, "explore-in-book")),
        (entry.results.games() > 0).then(|| findings::results(entry.results, words)),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}
