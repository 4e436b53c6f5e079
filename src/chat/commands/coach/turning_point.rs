//! The two pages about a turning point: the mistake with its punishment, and the better turn.

use super::findings::Findings;
use crate::{
    chat::{
        commands::kit::Context,
        controls::CoachButton,
        effects::{Button, Draft, Style},
        views::line::{LineView, payoff},
        words::{Words, markup},
    },
    engine::Line,
    rules::{Color, record::TurnNumber},
};

/// It gives nothing of the better turn away, so that **Try again** is a real try.
pub fn mistake(cx: &Context, findings: &Findings, place: usize) -> Draft {
    let words = cx.words;
    let points = &findings.review.turning_points;
    let refutation = &points[place].refutation;
    let punishment = say!(
        words,
        "turning-point-mistake",
        payoff = payoff(refutation, words)
    );

    let game = findings.subject.reference;
    let note = findings.notes(&points[place..=place]);
    let retry = CoachButton::Retry(game, note.clone());
    let better = CoachButton::Better(game, note);
    let lines = [fall(findings, place, words), punishment];
    animation(cx, findings, place, refutation, lines).with_buttons([
        Button::new(Style::Primary, say!(words, "button-retry"), &retry),
        Button::new(Style::Plain, say!(words, "button-better-turn"), &better),
        findings.next_button(place, Style::Plain, words),
    ])
}

pub fn better_turn(cx: &Context, findings: &Findings, place: usize) -> Draft {
    let words = cx.words;
    let point = &findings.review.turning_points[place];
    let text = say!(
        words,
        "turning-point-better",
        number = place + 1,
        payoff = payoff(&point.line, words)
    );
    animation(cx, findings, place, &point.line, [text]).with_buttons([
        findings.next_button(place, Style::Primary, words),
        findings.step_through_button(point.index + 1, words),
        findings.subject.explore_button(point.index, words),
    ])
}

fn animation(
    cx: &Context,
    findings: &Findings,
    place: usize,
    line: &Line,
    lines: impl IntoIterator<Item = String>,
) -> Draft {
    let subject = &findings.subject;
    let branch = LineView {
        line,
        game: &subject.record.game,
        after: findings.review.turning_points[place].index,
        audience: cx.audience(subject.color_of_caller(cx)),
    };
    branch.draft(
        subject.nameplates(cx.words),
        lines.into_iter().chain([branch.notation()]),
    )
}

/// Says whose turn it was, and what it cost them.
pub fn fall(findings: &Findings, place: usize, words: Words) -> String {
    let subject = &findings.subject;
    let points = &findings.review.turning_points;
    let point = &points[place];
    say!(
        words,
        "analysis-fall",
        number = place + 1,
        count = points.len(),
        turn = TurnNumber::of(&subject.record.game, point.index).to_string(),
        player = markup::name(&subject.nameplates(words)[point.side].name),
        before = chances(point.before, point.side),
        after = chances(point.after, point.side)
    )
}

/// Turns White's advantage, from -1 to 1, into one side's share of the graph, in percent.
fn chances(advantage: f32, side: Color) -> u8 {
    let own = if side == Color::White {
        advantage
    } else {
        -advantage
    };
    (50.0 * (1.0 + own)).round() as u8
}
