//! `/hint` and `/analyze`.

use super::{
    kit::{Access, Answer, Command, Context, Rejection, Response},
    records::{PARAMETERS, Subject, step_button},
};
use crate::{
    chat::{
        controls::{CoachButton, GameRef},
        effects::{Content, Draft, Effect, Figure},
        views::board,
        words::markup,
    },
    engine::TurningPoint,
    model::Match,
    render::{AdvantageChart, Scene},
    rules::{ByColor, record::TurnNumber},
};

pub const HINT: Command = Command {
    name: "hint",
    access: Access::Anywhere,
    parameters: &[],
    run: |cx| Box::pin(async { hint(cx, cx.host.lookup().live(&cx.caller).await?).await }),
};

pub const ANALYZE: Command = Command {
    name: "analyze",
    access: Access::Anywhere,
    parameters: PARAMETERS,
    run: |cx| Box::pin(analyze(cx, None)),
};

pub(super) async fn press(cx: &Context<'_>, button: CoachButton) -> Answer {
    match button {
        CoachButton::Hint(game) => hint(cx, cx.host.lookup().by_button(&cx.caller, game).await?).await,
        CoachButton::Analyze(game) => analyze(cx, Some(game)).await,
    }
}

async fn hint(cx: &Context<'_>, state: Match) -> Answer {
    let (turn, words, position) = (cx.host.coach().hint(&cx.caller, &state).await?, cx.words, state.game.position());
    let audience = cx.audience(Some(state.side_to_move()));
    let scene = Scene {
        suggestion: Some(turn),
        ..audience.scene(position, words.nameplates(&state), words.footer(position, None))
    };
    let text = say!(words, "hint", turn = markup::code(turn), takes = words.takes(turn.taken()));
    Ok(Response::reply(audience.draft(scene, [text]).with_buttons([board::move_button(&state, words)])))
}

/// The graph, and then a message for each turning point, so that every board is full size on a phone.
async fn analyze(cx: &Context<'_>, button: Option<GameRef>) -> Answer {
    let (subject, words) = (Subject::find(cx, button).await?, cx.words);
    let review = cx.host.coach().review(&cx.caller, &subject.record.game, subject.stored.as_ref()).await?;
    if subject.record.game.turns().is_empty() {
        return Err(Rejection::Because(say!(words, "analysis-no-turns")));
    }
    let (players, count) = (subject.nameplates(words), review.turning_points.len());
    let text = say!(
        words,
        "analysis",
        white = markup::name(&players.white.name),
        black = markup::name(&players.black.name),
        count = count
    );
    let chart = AdvantageChart {
        title: say!(words, "analysis-chart"),
        sides: ByColor::from_fn(|color| words.color(color)),
        advantage: review.advantage,
        marks: review.turning_points.iter().map(|point| point.index).collect(),
        theme: cx.audience(None).theme,
    };
    let graph = Draft::new(text)
        .with_file(Figure { content: Content::Advantage(chart), alt: say!(words, "alt-analysis", count = count) })
        .with_buttons([step_button(words, subject.reference, 0)]);
    let points = review
        .turning_points
        .iter()
        .zip(1..)
        .map(|(point, number)| Effect::Reply(turning_point(cx, &subject, point, number)));
    Ok(points.fold(Response::reply(graph), Response::and))
}

fn turning_point(cx: &Context, subject: &Subject, point: &TurningPoint, number: usize) -> Draft {
    let (words, game, players) = (cx.words, &subject.record.game, subject.nameplates(cx.words));
    let position = game.positions()[point.index];
    let text = say!(
        words,
        "turning-point",
        number = number,
        turn = TurnNumber::of(game, point.index).to_string(),
        player = markup::name(&players[position.side_to_move()].name),
        played = markup::code(game.turns()[point.index]),
        better = markup::code(point.better)
    );
    let audience = cx.audience(subject.color_of_asker(cx));
    let scene =
        Scene { suggestion: Some(point.better), ..audience.scene(position, players, words.footer(position, None)) };
    audience.draft(scene, [text]).with_buttons([step_button(words, subject.reference, point.index + 1)])
}
