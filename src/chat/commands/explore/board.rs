//! The analysis board itself: the pad, under what is known of its position.

use super::{
    findings::{self, Detail},
    set_up,
    study::Study,
};
use crate::{
    chat::{
        commands::kit::{Answer, Context, Rejection},
        controls::{ExploreButton, Path, Spot},
        effects::{Button, Content, Draft, Figure, Style},
        views::pad::{Pad, Progress, Stage},
        words::markup,
    },
    host::PositionReport,
    render::Evaluation,
    rules::Turn,
};

const LONGEST_TEXT: usize = 2000;
const MOST_ROWS: usize = 5;

pub async fn show(cx: &Context<'_>, study: &Study) -> Answer {
    Ok(cx.show(draft(
        study,
        &cx.host.explorer().examine(&cx.caller, &study.game).await?,
    )))
}

/// The taps on the way to a turn wait for no search.
pub async fn tap(cx: &Context<'_>, study: &Study, path: &Path) -> Answer {
    let progress = Progress::along(study.position(), path);
    match progress
        .map_err(|error| Rejection::Because(cx.words.turn_refusal(&error, study.position())))?
    {
        Progress::Asking(Stage::Stone) => show(cx, study).await,
        Progress::Asking(stage) => Ok(cx.show(pad(study, study.heading()).draft(stage))),
        Progress::Whole(turn) => play(cx, study, turn).await,
    }
}

/// A turn that the guard refuses is not stored.
async fn play(cx: &Context<'_>, study: &Study, turn: Turn) -> Answer {
    let (explorer, spot, mut game) = (cx.host.explorer(), study.spot, study.game.clone());
    game.try_play(turn).map_err(|_| cx.unknown_button())?;
    let findings = explorer.examine(&cx.caller, &game).await?;
    let (tree, cursor) = match study.tree.follow(spot.cursor, turn) {
        Some(cursor) => (study.tree.clone(), cursor),
        None => {
            explorer
                .add_turn(&cx.caller, spot.board, spot.cursor, turn)
                .await?
        }
    };
    Ok(cx.show(draft(
        &Study::new(cx, Spot { cursor, ..spot }, tree)?,
        &findings,
    )))
}

/// With as much detail as one message holds.
pub fn draft(study: &Study, findings: &PositionReport) -> Draft {
    let mut drafts = Detail::FULLEST_FIRST
        .into_iter()
        .map(|detail| worded(study, findings, detail));
    let fitting = drafts.find(|draft| draft.text.chars().count() <= LONGEST_TEXT);
    let mut draft = fitting.unwrap_or_else(|| worded(study, findings, Detail::NONE));
    draft.file = draft.file.map(|figure| with_bar(figure, study, findings));
    draft
}

fn worded(study: &Study, findings: &PositionReport, detail: Detail) -> Draft {
    let (words, row) = (study.audience.words, navigation(study, findings));
    if let Some(outcome) = study.game.outcome() {
        let lines = [
            study.heading(),
            format!("**{}**", words.ending_in(study.position(), outcome)),
        ];
        return study.draft(study.audience, lines).with_buttons(row);
    }
    let lines = [study.heading()]
        .into_iter()
        .chain(findings::lines(study, findings, detail));
    let heading = lines
        .chain(ways_on(study, detail))
        .collect::<Vec<_>>()
        .join("\n");
    // The pad leaves room for a full row, which then stands apart, so that its buttons stay where they are.
    let spacers = vec![study.back_button(); Button::PER_ROW];
    let mut draft = Pad {
        extra_buttons: spacers,
        ..pad(study, heading)
    }
    .draft(Stage::Stone);
    for _ in 0..Button::PER_ROW {
        draft.rows.last_mut().and_then(Vec::pop);
        draft.rows.pop_if(|row| row.is_empty());
    }
    if draft.rows.len() < MOST_ROWS {
        return draft.with_buttons(row);
    }
    // Over twenty stones can move. The outermost buttons join the last of them.
    let (first, last) = (row.first().cloned(), row.last().cloned());
    let stones = draft.rows.pop().unwrap_or_default();
    draft.with_buttons(stones.into_iter().chain(first).chain(last))
}

fn pad(study: &Study, heading: String) -> Pad {
    let game = &study.game;
    Pad {
        heading,
        last_turn: game
            .turns()
            .last()
            .map(|&turn| (game.positions()[game.turns().len() - 1], turn)),
        ..Pad::new(
            |path| ExploreButton::Tap(study.spot, path),
            study.position(),
            study.audience,
        )
    }
}

/// Where **Forward** leads, and what else has been tried here.
fn ways_on(study: &Study, detail: Detail) -> Option<String> {
    let (words, &next) = (
        study.audience.words,
        study.ahead.first().filter(|_| detail.rows > 0)?,
    );
    let others = study
        .tree
        .tried(study.spot.cursor)
        .into_iter()
        .filter(|&turn| turn != next);
    let others: Vec<_> = others.rev().take(detail.rows).map(markup::code).collect();
    Some(say!(
        words,
        "explore-ways-on",
        turn = markup::code(next),
        count = others.len(),
        others = others.join(", ")
    ))
}

fn navigation(study: &Study, findings: &PositionReport) -> Vec<Button> {
    let (words, spot, played) = (study.audience.words, study.spot, study.spot.cursor.turns);
    let to =
        |label, turns| Button::new(Style::Plain, label, &ExploreButton::Show(spot.after(turns)));
    let mut row = if study.tree.is_empty() {
        vec![set_up::button(study)]
    } else {
        vec![
            to(say!(words, "button-back"), played.saturating_sub(1)).enabled_if(played > 0),
            to(say!(words, "button-forward"), played + 1).enabled_if(!study.ahead.is_empty()),
        ]
    };
    let best = findings
        .survey
        .as_ref()
        .and_then(|survey| survey.best.first());
    row.extend((!study.is_over()).then(|| match best {
        Some(best) => study.key(Style::Primary, say!(words, "button-best-turn"), best.turn),
        None => Button::new(
            Style::Primary,
            say!(words, "button-retry"),
            &ExploreButton::Show(spot),
        ),
    }));
    let all = Button::new(
        Style::Plain,
        say!(words, "button-all-turns"),
        &ExploreButton::Turns(spot, 0),
    );
    row.extend((!study.is_over()).then_some(all));
    row.push(Button::new(
        Style::Plain,
        say!(words, "button-more"),
        &ExploreButton::More(spot),
    ));
    row
}

fn with_bar(figure: Figure, study: &Study, findings: &PositionReport) -> Figure {
    match (figure.content, findings::balance(study, findings)) {
        (Content::Board(scene), Some(balance)) => Figure {
            alt: format!("{} {}", figure.alt, balance.sentence),
            content: Content::Evaluation(Box::new(Evaluation {
                scene: *scene,
                white_percent: balance.white_percent,
                labels: balance.labels,
            })),
        },
        (content, _) => Figure { content, ..figure },
    }
}
