//! **Step through** shows a game one turn at a time, with any better turns that an analysis found.

use super::subject::Subject;
use crate::{
    chat::{
        commands::kit::{Answer, Context},
        controls::{GameRef, Notes, RecordButton},
        effects::{Button, Draft, Style},
        views::{Audience, board},
        words::markup,
    },
    render::Scene,
    rules::{Turn, record::TurnNumber},
};

/// The board after this many turns, with buttons to go back and forth.
pub async fn step(
    cx: &Context<'_>,
    reference: GameRef,
    turns: usize,
    notes: Option<&Notes>,
) -> Answer<Draft> {
    let words = cx.words;
    let subject = Subject::find(cx, Some(reference)).await?;
    let audience = cx.audience(subject.color_of_caller(cx));
    let last = subject.record.game.turns().len();
    let shown = turns.min(last);

    let better_turns = match notes {
        Some(notes) => subject.better_turns(notes, words)?,
        None => Vec::new(),
    };
    let turning_point = better_turns
        .iter()
        .position(|&(index, _)| index + 1 == shown);
    let draft = match turning_point {
        Some(place) => {
            subject.check_open_to_study(cx).await?;
            with_better_turn(&subject, audience, better_turns[place], place + 1)
        }
        None => as_played(&subject, audience, shown),
    };

    let button = |style, label, target: usize| {
        let control = match notes {
            Some(notes) => RecordButton::NotedStep(reference, target, notes.clone()),
            None => RecordButton::Step(reference, target),
        };
        Button::new(style, label, &control).enabled_if(target != shown)
    };
    let previous = shown.saturating_sub(1);
    let next = last.min(shown + 1);
    Ok(draft.with_buttons([
        button(Style::Plain, say!(words, "button-first"), 0),
        button(Style::Plain, say!(words, "button-previous"), previous),
        button(Style::Primary, say!(words, "button-next"), next),
        button(Style::Plain, say!(words, "button-last"), last),
        subject.explore_button(shown, words),
    ]))
}

/// The board after `shown` turns. The last one also gives the result.
fn as_played(subject: &Subject, audience: Audience, shown: usize) -> Draft {
    let words = audience.words;
    let game = &subject.record.game;

    let mut lines = vec![match shown.checked_sub(1) {
        Some(index) => describe_turn(subject, audience, index),
        None => say!(words, "replay-start"),
    }];
    let mut footer = words.footer(game.positions()[shown], None);
    if shown == game.turns().len()
        && let Some(result) = words.record_result(&subject.record)
    {
        lines.push(result.text.clone());
        footer = result;
    }

    let scene = audience.scene_after(game, shown, subject.nameplates(words), footer);
    audience.draft(scene, lines)
}

/// The board before a turning point, with both the played and the better turn drawn on it.
fn with_better_turn(
    subject: &Subject,
    audience: Audience,
    (index, better): (usize, Turn),
    number: usize,
) -> Draft {
    let words = audience.words;
    let game = &subject.record.game;
    let position = game.positions()[index];
    let footer = words.footer(position, None);
    let scene = Scene {
        suggestion: Some(better),
        mistake: Some(game.turns()[index]),
        ..audience.scene(position, subject.nameplates(words), footer)
    };

    let note = say!(
        words,
        "replay-better",
        number = number,
        turn = markup::code(better),
        takes = words.takes(better.taken())
    );
    audience.draft(scene, [describe_turn(subject, audience, index), note])
}

/// Two lines: how far into the game the turn at `index` is, and who played what.
fn describe_turn(subject: &Subject, audience: Audience, index: usize) -> String {
    let words = audience.words;
    let game = &subject.record.game;
    let number = TurnNumber::of(game, index).to_string();
    let last = TurnNumber::of(game, game.turns().len() - 1).to_string();
    let heading = say!(words, "replay-turn", number = number, last = last);

    let turn = game.turns()[index];
    let mover = game.positions()[index].side_to_move();
    let player = markup::name(&subject.nameplates(words)[mover].name);
    let sentence = if audience.text_board {
        let takes = words.takes(turn.taken());
        format!("{player} {} ({takes})", markup::code(turn))
    } else {
        board::played(player, turn, words)
    };
    format!("{heading}\n{sentence}")
}
