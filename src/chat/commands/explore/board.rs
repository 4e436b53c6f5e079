//! The main message of the analysis board: what is known of the position, and a pad to play on.

use super::{
    evaluation,
    overview::{self, Detail},
    set_up,
    study::{Study, examine},
    turns,
};
use crate::{
    chat::{
        commands::kit::{Answer, Context, Rejection},
        controls::{Control, ExploreButton, ExplorerSpot, Path},
        effects::{Button, Content, Draft, Figure, Style},
        views::pad::{Pad, PadStage, TurnProgress},
        words::markup,
    },
    host::PositionReport,
    render::Evaluation,
    rules::Turn,
};

/// Discord's limit on the characters of a message, less room for a line about what a paste left out.
const LONGEST_TEXT: usize = 2000 - 250;
/// Discord's limit on the rows of buttons under a message.
const MOST_ROWS: usize = 5;
const MOST_DRAWN: usize = 3;

pub async fn show(cx: &Context<'_>, study: &Study) -> Answer {
    let report = study.examine(cx).await?;
    Ok(cx.show(draft(study, &report)))
}

/// Handles a tap on the pad. One in the middle of a turn is answered without a search.
pub async fn tap(cx: &Context<'_>, study: &Study, path: &Path) -> Answer {
    let position = study.position();
    let progress = TurnProgress::along(position, path)
        .map_err(|error| Rejection::Because(cx.words.turn_refusal(&error, position)))?;
    match progress {
        TurnProgress::Asking(PadStage::Start) if is_pad_on_board(study) => show(cx, study).await,
        TurnProgress::Asking(stage) => Ok(cx.show(pad(study, study.heading()).draft(&stage))),
        TurnProgress::Whole(turn) => play(cx, study, turn).await,
    }
}

async fn play(cx: &Context<'_>, study: &Study, turn: Turn) -> Answer {
    let explorer = cx.host.explorer();
    let mut game = study.game.clone();
    game.try_play(turn).map_err(|_| cx.unknown_button())?;
    // This refuses a position from a live game, so it must come before the turn is stored.
    let report = examine(cx, &game, study.spot.is_silent).await?;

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

/// One picture cannot hold both the best turns and a pad's numbers, so **Move** leads from one to the
/// other. Those who go by notation get both at once, and a silent board has only the pad.
const fn is_pad_on_board(study: &Study) -> bool {
    study.audience.uses_notation() || study.spot.is_silent
}

pub fn draft(study: &Study, report: &PositionReport) -> Draft {
    let mut draft = if is_pad_on_board(study) || study.is_over() {
        // It has as much detail as one message holds.
        Detail::FULLEST_FIRST
            .into_iter()
            .map(|detail| draft_with_detail(study, report, detail))
            .find(|draft| draft.text.chars().count() <= LONGEST_TEXT)
            .unwrap_or_else(|| draft_with_detail(study, report, Detail::NONE))
    } else {
        best_turns(study, report)
    };
    draft.file = draft.file.map(|figure| with_bar(figure, study, report));
    draft
}

/// The board with its best turns drawn on it, and a short line for each.
fn best_turns(study: &Study, report: &PositionReport) -> Draft {
    let words = study.audience.words;
    let mut lines = vec![study.heading()];
    let mut drawn = Vec::new();
    if let Some(survey) = &report.survey {
        let listed = turns::sorted(study, report);
        let best = &listed[..survey.best.len().min(MOST_DRAWN).min(listed.len())];
        lines.extend(turns::lettered_lines(study, best, false));
        drawn.extend(best.iter().map(|listed| listed.turn));
    } else {
        lines.push(say!(words, "queue-full"));
    }

    let mut draft = study.with_lettered(drawn, lines);
    let mut first_row = Vec::new();
    if study.audience.is_touching() {
        draft.asks = Some(pad(study, String::new()).request());
    } else {
        let open_pad = ExploreButton::Tap(study.spot, Path::default());
        first_row.push(Button::new(
            Style::Primary,
            say!(words, "button-move"),
            &open_pad,
        ));
    }
    draft
        .with_buttons(first_row.into_iter().chain(engine_buttons(study, report)))
        .with_buttons(way_buttons(study).into_iter().chain([more_button(study)]))
}

fn draft_with_detail(study: &Study, report: &PositionReport, detail: Detail) -> Draft {
    let navigation = navigation(study, report);
    let mut lines = vec![study.heading()];
    if let Some(outcome) = study.game.outcome() {
        let ending = study.audience.words.ending_in(study.position(), outcome);
        lines.push(format!("**{ending}**"));
        return study.draft(study.audience, lines).with_buttons(navigation);
    }

    if !study.spot.is_silent {
        lines.extend(overview::lines(study, report, detail));
    }
    if study.audience.uses_notation() {
        lines.extend(continuations_line(study, detail));
    }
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
        way_out: (!is_pad_on_board(study)).then(|| ExploreButton::Show(study.spot).id()),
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
    let mut row = way_buttons(study);
    if !study.is_over() && !study.spot.is_silent {
        row.extend(engine_buttons(study, report));
    }
    row.push(more_button(study));
    row
}

/// **Back** and **Forward**, or **Set up** on a board that has no turns yet.
fn way_buttons(study: &Study) -> Vec<Button> {
    if study.tree.is_empty() {
        return vec![set_up::button(study)];
    }
    let words = study.audience.words;
    let played = study.spot.cursor.turns;
    let go_to = |label, turns| {
        Button::new(
            Style::Plain,
            label,
            &ExploreButton::Show(study.spot.after(turns)),
        )
    };
    vec![
        go_to(say!(words, "button-back"), played.saturating_sub(1)).enabled_if(played > 0),
        go_to(say!(words, "button-forward"), played + 1).enabled_if(!study.ahead.is_empty()),
    ]
}

fn engine_buttons(study: &Study, report: &PositionReport) -> [Button; 2] {
    let label = say!(study.audience.words, "button-all-turns");
    let all_turns = Button::new(Style::Plain, label, &ExploreButton::Turns(study.spot, 0));
    [best_turn_button(study, report), all_turns]
}

fn more_button(study: &Study) -> Button {
    let label = say!(study.audience.words, "button-more");
    Button::new(Style::Plain, label, &ExploreButton::More(study.spot))
}

/// Plays the engine's choice. If the engine was too busy to give one, the button asks it again.
fn best_turn_button(study: &Study, report: &PositionReport) -> Button {
    let words = study.audience.words;
    if let Some(survey) = &report.survey
        && let Some(best) = survey.best.first()
    {
        return study.turn_button(Style::Success, say!(words, "button-best-turn"), best.turn);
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
