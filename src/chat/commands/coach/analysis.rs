//! `/analyze` is one message that pages. Its first page is the graph.

use super::{findings::Findings, turning_point};
use crate::{
    chat::{
        commands::{
            kit::{Access, Answer, Command, Context, Rejection, Response},
            records::{PARAMETERS, Subject},
        },
        controls::GameRef,
        effects::{Button, Content, Draft, Figure, Style},
        views::{Audience, proof},
        words::{markup, stone_emoji},
    },
    render::AdvantageChart,
    rules::{ByColor, Color},
};

pub const ANALYZE: Command = Command {
    name: "analyze",
    access: Access::Anywhere,
    acts_on_match: false,
    parameters: PARAMETERS,
    run: |cx| Box::pin(analyze(cx, None)),
};

pub async fn analyze(cx: &Context<'_>, button: Option<GameRef>) -> Answer {
    Ok(Response::reply(first_page(cx, button).await?))
}

pub async fn first_page(cx: &Context<'_>, button: Option<GameRef>) -> Answer<Draft> {
    let words = cx.words;
    let audience = cx.audience(None);
    let findings = Findings::of(cx, Subject::find(cx, button).await?).await?;
    let Findings { subject, review } = &findings;
    let game = &subject.record.game;
    if game.turns().is_empty() {
        return Err(Rejection::Because(say!(words, "analysis-no-turns")));
    }

    let points = &review.turning_points;
    let chart = AdvantageChart {
        title: say!(words, "analysis-chart"),
        sides: ByColor::from_fn(|color| words.color(color)),
        first_to_move: game.start().side_to_move(),
        advantage: review.advantage.clone(),
        marks: points.iter().map(|point| point.index).collect(),
        theme: audience.theme,
    };
    let figure = Figure {
        content: Content::Advantage(chart),
        alt: say!(words, "alt-analysis", count = points.len()),
    };

    let label = say!(words, "button-next");
    let first = findings
        .page(0)
        .map(|page| Button::new(Style::Primary, label, &page));
    let others = [
        findings.step_through_button(0, words),
        subject.explore_button(0, words),
    ];
    Ok(Draft::from_lines(lines(&findings, audience))
        .with_file(figure)
        .with_buttons(first.into_iter().chain(others)))
}

fn lines(findings: &Findings, audience: Audience) -> Vec<String> {
    let Findings { subject, review } = findings;
    let words = audience.words;
    let game = &subject.record.game;
    let players = subject.nameplates(words);

    let count = review.turning_points.len();
    let mut lines = vec![say!(words, "analysis", count = count)];
    for color in Color::ALL {
        let player = format!(
            "{} {}",
            stone_emoji(color),
            markup::name(&players[color].name)
        );
        lines.push(match review.accuracy[color] {
            Some(percent) => say!(
                words,
                "analysis-accuracy",
                player = player,
                percent = percent
            ),
            None => say!(words, "analysis-no-choice", player = player),
        });
    }
    if audience.uses_notation() {
        lines.extend((0..count).map(|place| turning_point::fall(findings, place, words)));
    }
    lines.extend(proof::lost_draw(review.trace, game, words));
    lines.extend(proof::settled(review.trace, game, words));
    lines.extend(subject.warning(words));
    lines
}
