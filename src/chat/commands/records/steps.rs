//! **Step through**: a game a turn at a time, with the better turns if an analysis found any.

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

/// The board after this many turns.
pub async fn step(
    cx: &Context<'_>,
    reference: GameRef,
    turns: usize,
    notes: Option<&Notes>,
) -> Answer<Draft> {
    let (subject, words) = (Subject::find(cx, Some(reference)).await?, cx.words);
    let (game, audience) = (
        &subject.record.game,
        cx.audience(subject.color_of_asker(cx)),
    );
    let last = game.turns().len();
    let shown = turns.min(last);
    let better = notes
        .map(|notes| subject.better_turns(notes, words))
        .transpose()?
        .unwrap_or_default();
    let draft = match better
        .into_iter()
        .zip(1..)
        .find(|&((index, _), _)| index + 1 == shown)
    {
        Some((note, number)) => {
            cx.host
                .coach()
                .check_open_to_study(&cx.caller, game, subject.stored.as_ref())
                .await?;
            beside_the_better_turn(&subject, audience, note, number)
        }
        None => as_played(&subject, audience, shown),
    };
    let button = |style, label, to: usize| {
        let control = notes.map_or(RecordButton::Step(reference, to), |notes| {
            RecordButton::NotedStep(reference, to, notes.clone())
        });
        Button::new(style, label, &control).enabled_if(to != shown)
    };
    Ok(draft.with_buttons([
        button(Style::Plain, say!(words, "button-first"), 0),
        button(
            Style::Plain,
            say!(words, "button-previous"),
            shown.saturating_sub(1),
        ),
        button(
            Style::Primary,
            say!(words, "button-next"),
            last.min(shown + 1),
        ),
        button(Style::Plain, say!(words, "button-last"), last),
        subject.explore_button(shown, words),
    ]))
}

fn as_played(subject: &Subject, audience: Audience, shown: usize) -> Draft {
    let (game, words) = (&subject.record.game, audience.words);
    let result = words
        .record_result(&subject.record)
        .filter(|_| shown == game.turns().len());
    let lines = [
        shown.checked_sub(1).map_or_else(
            || say!(words, "replay-start"),
            |index| told(subject, audience, index),
        ),
        result
            .as_ref()
            .map(|result| result.text.clone())
            .unwrap_or_default(),
    ];
    let footer = result.unwrap_or_else(|| words.footer(game.positions()[shown], None));
    audience.draft(
        audience.scene_after(game, shown, subject.nameplates(words), footer),
        lines,
    )
}

/// The board before a turning point, with both turns drawn on it.
fn beside_the_better_turn(
    subject: &Subject,
    audience: Audience,
    (index, better): (usize, Turn),
    number: usize,
) -> Draft {
    let (game, words) = (&subject.record.game, audience.words);
    let position = game.positions()[index];
    let scene = Scene {
        suggestion: Some(better),
        mistake: Some(game.turns()[index]),
        ..audience.scene(
            position,
            subject.nameplates(words),
            words.footer(position, None),
        )
    };
    let (turn, takes) = (markup::code(better), words.takes(better.taken()));
    let note = say!(
        words,
        "replay-better",
        number = number,
        turn = turn,
        takes = takes
    );
    audience.draft(scene, [told(subject, audience, index), note])
}

fn told(subject: &Subject, audience: Audience, index: usize) -> String {
    let (game, words) = (&subject.record.game, audience.words);
    let [number, last] =
        [index, game.turns().len() - 1].map(|index| TurnNumber::of(game, index).to_string());
    let (player, turn) = (
        &subject.nameplates(words)[game.positions()[index].side_to_move()],
        game.turns()[index],
    );
    let sentence = if audience.text_board {
        format!(
            "{} {} ({})",
            markup::name(&player.name),
            markup::code(turn),
            words.takes(turn.taken())
        )
    } else {
        board::played(markup::name(&player.name), turn, words)
    };
    format!(
        "{}\n{sentence}",
        say!(words, "replay-turn", number = number, last = last)
    )
}
