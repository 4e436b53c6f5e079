//! The main message of the analysis board: what is known of the position, and a pad to play on.

use super::{
    evaluation,
    overview::{self, Detail},
    set_up,
    study::Study,
};
use crate::{
    chat::{
        commands::kit::{Answer, Context, Rejection},
        controls::{ExploreButton, ExplorerSpot, Path},
        effects::{Button, Content, Draft, Figure, Style},
        views::pad::{Pad, PadStage, TurnProgress},
        words::markup,
    },
    host::PositionReport,
    render::Evaluation,
    rules::Turn,
};

/// Discord's limit on the characters of a message.
const LONGEST_TEXT: usize = 2000;
/// Discord's limit on the rows of buttons under a message.
const MOST_ROWS: usize = 5;

pub async fn show(cx: &Context<'_>, study: &Study) -> Answer {
    let report = cx.host.explorer().examine(&cx.caller, &study.game).await?;
    Ok(cx.show(draft(study, &report)))
}

/// Handles a tap on the pad. One in the middle of a turn is answered without a search.
pub async fn tap(cx: &Context<'_>, study: &Study, path: &Path) -> Answer {
    let position = study.position();
    let progress = TurnProgress::along(position, path)
        .map_err(|error| Rejection::Because(cx.words.turn_refusal(&error, position)))?;
    match progress {
        TurnProgress::Asking(PadStage::Start) => show(cx, study).await,
        TurnProgress::Asking(stage) => Ok(cx.show(pad(study, study.heading()).draft(&stage))),
        TurnProgress::Whole(turn) => play(cx, study, turn).await,
    }
}

async fn play(cx: &Context<'_>, study: &Study, turn: Turn) -> Answer {
    let explorer = cx.host.explorer();
    let mut game = study.game.clone();
    game.try_play(turn).map_err(|_| cx.unknown_button())?;
    // This refuses a position from a live game, so it must come before the turn is stored.
    let report = explorer.examine(&cx.caller, &game).await?;

    let spot = study.spot;
    let (tree, cursor) = match study.tree.follow(spot.cursor, turn) {
        Some(cursor) => (study.tree.clone(), cursor),
        None => {
            explorer
                .add_turn(&cx.caller, spot.board, spot.cursor, turn)
                .await?
        }
    };
    let next = Study::new(cx, ExplorerSpot { cursor, ..spot }, tree)?;
    Ok(cx.show(draft(&next, &report)))
}

/// The board, with as much detail as one message holds.
pub fn draft(study: &Study, report: &PositionReport) -> Draft {
    let mut draft = Detail::FULLEST_FIRST
        .into_iter()
        .map(|detail| draft_with_detail(study, report, detail))
        .find(|draft| draft.text.chars().count() <= LONGEST_TEXT)
        .unwrap_or_else(|| draft_with_detail(study, report, Detail::NONE));
    draft.file = draft.file.map(|figure| with_bar(figure, study, report));
    draft
}

fn draft_with_detail(study: &Study, report: &PositionReport, detail: Detail) -> Draft {
    let navigation = navigation(study, report);
    let mut lines = vec![study.heading()];
    if let Some(outcome) = study.game.outcome() {
        let ending = study.audience.words.ending_in(study.position(), outcome);
        lines.push(format!("**{ending}**"));
        return study.draft(study.audience, lines).with_buttons(navigation);
    }

    lines.extend(overview::lines(study, report, detail));
    lines.extend(continuations_line(study, detail));
    let mut draft = pad(study, lines.join("\n")).draft(&PadStage::Start);
    if draft.rows.len() < MOST_ROWS {
        return draft.with_buttons(navigation);
    }

    // More than twenty stones can move, so no row is free. Only the first and the last navigation
    // button are shown, after the last stone.
    let mut last_row = draft.rows.pop().unwrap_or_default();
    last_row.extend(navigation.first().cloned());
    last_row.extend(navigation.last().cloned());
    draft.with_buttons(last_row)
}

fn pad(study: &Study, heading: String) -> Pad {
    let game = &study.game;
    let last_index = game.turns().len().checked_sub(1);
    let tap = |path| ExploreButton::Tap(study.spot, path);
    Pad {
        heading,
        last_turn: last_index.map(|index| (game.positions()[index], game.turns()[index])),
        ..Pad::new(tap, study.position(), study.audience)
    }
}

/// Says where **Forward** leads, and what else has been tried in this position.
fn continuations_line(study: &Study, detail: Detail) -> Option<String> {
    if detail.rows == 0 {
        return None;
    }
    let &next = study.ahead.first()?;

    let tried = study.tree.tried(study.spot.cursor);
    let others = tried.into_iter().rev().filter(|&turn| turn != next);
    let others: Vec<_> = others.take(detail.rows).map(markup::code).collect();
    Some(say!(
        study.audience.words,
        "explore-ways-on",
        turn = markup::code(next),
        count = others.len(),
        others = others.join(", ")
    ))
}

fn navigation(study: &Study, report: &PositionReport) -> Vec<Button> {
    let words = study.audience.words;
    let spot = study.spot;
    let plain = |label, control| Button::new(Style::Plain, label, &control);

    let mut row = Vec::new();
    if study.tree.is_empty() {
        row.push(set_up::button(study));
    } else {
        let played = spot.cursor.turns;
        let back = ExploreButton::Show(spot.after(played.saturating_sub(1)));
        let forward = ExploreButton::Show(spot.after(played + 1));
        row.push(plain(say!(words, "button-back"), back).enabled_if(played > 0));
        row.push(plain(say!(words, "button-forward"), forward).enabled_if(!study.ahead.is_empty()));
    }

    if !study.is_over() {
        row.push(best_turn_button(study, report));
        let all_turns = ExploreButton::Turns(spot, 0);
        row.push(plain(say!(words, "button-all-turns"), all_turns));
    }
    row.push(plain(say!(words, "button-more"), ExploreButton::More(spot)));
    row
}

/// Plays the engine's choice. If the engine was too busy to give one, the button asks it again.
fn best_turn_button(study: &Study, report: &PositionReport) -> Button {
    let words = study.audience.words;
    if let Some(survey) = &report.survey
        && let Some(best) = survey.best.first()
    {
        return study.turn_button(Style::Primary, say!(words, "button-best-turn"), best.turn);
    }
    let show_again = ExploreButton::Show(study.spot);
    Button::new(Style::Primary, say!(words, "button-retry"), &show_again)
}

/// Adds the evaluation bar to the board's picture, if there is an evaluation.
fn with_bar(figure: Figure, study: &Study, report: &PositionReport) -> Figure {
    let Some(balance) = evaluation::balance(study, report) else {
        return figure;
    };
    let Content::Board(scene) = figure.content else {
        return figure;
    };
    Figure {
        alt: format!("{} {}", figure.alt, balance.sentence),
        content: Content::Evaluation(Box::new(Evaluation {
            scene: *scene,
            white_percent: balance.white_percent,
            labels: balance.labels,
        })),
    }
}
