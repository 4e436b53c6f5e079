//! The message about one turning point of an analysis: the turn that was played, and a better one.

use crate::{
    chat::{
        commands::{
            kit::{Answer, Context, Rejection, Response},
            records::Subject,
        },
        controls::{CoachButton, GameRef, Notes},
        effects::{Button, Draft, Style},
        views::line::{LineView, payoff},
        words::{Words, markup},
    },
    engine::{Line, TurningPoint},
    rules::record::TurnNumber,
};

/// Shows a turning point that the analysis only gave a button. `place` is its index in `notes`.
pub async fn open(cx: &Context<'_>, reference: GameRef, place: usize, notes: &Notes) -> Answer {
    let subject = Subject::find(cx, Some(reference)).await?;
    let better_turns = subject.better_turns(notes, cx.words)?;
    let &(index, _) = better_turns.get(place).ok_or_else(|| cx.unknown_button())?;

    let coach = cx.host.coach();
    let game = &subject.record.game;
    let found = coach
        .turning_point(&cx.caller, game, subject.stored.as_ref(), index)
        .await?;
    let Some(point) = found else {
        return Err(Rejection::Because(say!(cx.words, "analysis-outdated")));
    };
    Ok(Response::reply(draft(cx, &subject, &point, place, notes)))
}

pub fn draft(
    cx: &Context,
    subject: &Subject,
    point: &TurningPoint,
    place: usize,
    notes: &Notes,
) -> Draft {
    let words = cx.words;
    let game = &subject.record.game;
    let players = subject.nameplates(words);
    let better = LineView {
        line: &point.line,
        game,
        after: point.index,
        audience: cx.audience(subject.color_of_caller(cx)),
    };
    let refutation = LineView {
        line: &point.refutation,
        ..better
    };

    let heading = say!(
        words,
        "turning-point",
        number = place + 1,
        turn = TurnNumber::of(game, point.index).to_string(),
        player = markup::name(&players[point.side].name),
        played = markup::code(game.turns()[point.index]),
        better = markup::code(point.better)
    );
    let lines = [
        heading,
        summary(&point.line, words),
        better.notation(),
        summary(&point.refutation, words),
        refutation.notation(),
    ];

    let own_note = Notes::new(game, &[(point.index, point.better)]);
    let retry = CoachButton::Retry(subject.reference, own_note);
    better.draft(players, lines).with_buttons([
        Button::new(Style::Primary, say!(words, "button-retry"), &retry),
        step_through_button(words, subject, point.index + 1, notes),
        subject.explore_button(point.index, words),
    ])
}

/// Says what a line's first turn leads to.
fn summary(line: &Line, words: Words) -> String {
    let turn = markup::code(line.turns[0]);
    let payoff = payoff(line, words);
    say!(words, "turning-point-line", turn = turn, payoff = payoff)
}

/// A button that steps through the game with the analysis's notes, from after this many turns.
pub fn step_through_button(words: Words, subject: &Subject, turns: usize, notes: &Notes) -> Button {
    let walk = CoachButton::Walk(subject.reference, turns, notes.clone());
    Button::new(Style::Plain, say!(words, "button-step-through"), &walk)
}
