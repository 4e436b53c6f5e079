//! `/analyze` sends a graph, and then a message for each turning point, so that every board is
//! full size on a phone.

use super::turning_point::{self, step_through_button};
use crate::{
    chat::{
        commands::{
            kit::{Access, Answer, Command, Context, Rejection, Response},
            records::{PARAMETERS, Subject},
        },
        controls::{CoachButton, GameRef, Notes},
        effects::{Button, Content, Draft, Effect, Figure, Style},
        views::proof,
        words::{Words, markup, stone_emoji},
    },
    engine::{Review, TurningPoint},
    render::AdvantageChart,
    rules::{ByColor, Color, record::TurnNumber},
};

/// How many turning points get a message at once. The others get a button.
const MOST_SHOWN: usize = 3;

pub const ANALYZE: Command = Command {
    name: "analyze",
    access: Access::Anywhere,
    acts_on_match: false,
    parameters: PARAMETERS,
    run: |cx| Box::pin(analyze(cx, None)),
};

pub async fn analyze(cx: &Context<'_>, button: Option<GameRef>) -> Answer {
    let subject = Subject::find(cx, button).await?;
    let game = &subject.record.game;
    let coach = cx.host.coach();
    let mut review = coach
        .review(&cx.caller, game, subject.stored.as_ref())
        .await?;
    if game.turns().is_empty() {
        return Err(Rejection::Because(say!(cx.words, "analysis-no-turns")));
    }

    sort_for_display(&mut review.turning_points, subject.color_of_caller(cx));
    let points = &review.turning_points;
    let better_turns: Vec<_> = points
        .iter()
        .map(|point| (point.index, point.better))
        .collect();
    let notes = Notes::new(game, &better_turns);

    let mut response = Response::reply(overview(cx, &subject, &review, &notes));
    for (place, point) in points.iter().take(MOST_SHOWN).enumerate() {
        let draft = turning_point::draft(cx, &subject, point, place, &notes);
        response.effects.push(Effect::Reply(draft));
    }
    Ok(response)
}

/// Puts the caller's own mistakes first, and each side's from the worst down. Then, in each group
/// of `MOST_SHOWN`, it puts each side's back in the order of the game.
fn sort_for_display(points: &mut [TurningPoint], callers_side: Option<Color>) {
    let is_opponents = |point: &TurningPoint| Some(point.side) != callers_side;
    let loss = |point: &TurningPoint| (point.before - point.after).abs();
    points.sort_by(|one, other| {
        let by_side = is_opponents(one).cmp(&is_opponents(other));
        by_side.then(loss(other).total_cmp(&loss(one)))
    });

    for group in points.chunks_mut(MOST_SHOWN) {
        group.sort_by_key(|point| (is_opponents(point), point.index));
    }
}

/// The first message, with the graph.
fn overview(cx: &Context, subject: &Subject, review: &Review, notes: &Notes) -> Draft {
    let words = cx.words;
    let points = &review.turning_points;
    let chart = AdvantageChart {
        title: say!(words, "analysis-chart"),
        sides: ByColor::from_fn(|color| words.color(color)),
        first_to_move: subject.record.game.start().side_to_move(),
        advantage: review.advantage.clone(),
        marks: points.iter().map(|point| point.index).collect(),
        theme: cx.audience(None).theme,
    };
    let figure = Figure {
        content: Content::Advantage(chart),
        alt: say!(words, "alt-analysis", count = points.len()),
    };

    let first_row = [
        step_through_button(words, subject, 0, notes),
        subject.explore_button(0, words),
    ];
    let further_points = (MOST_SHOWN..points.len()).map(|place| {
        let label = say!(words, "button-turning-point", number = place + 1);
        let open = CoachButton::TurningPoint(subject.reference, place, notes.clone());
        Button::new(Style::Plain, label, &open)
    });
    Draft::from_lines(overview_lines(subject, review, words))
        .with_file(figure)
        .with_buttons(first_row)
        .with_buttons(further_points)
}

fn overview_lines(subject: &Subject, review: &Review, words: Words) -> Vec<String> {
    let game = &subject.record.game;
    let players = subject.nameplates(words);
    let name = |color: Color| markup::name(&players[color].name);

    let mut lines = vec![say!(
        words,
        "analysis",
        white = name(Color::White),
        black = name(Color::Black),
        count = review.turning_points.len()
    )];

    for color in Color::ALL {
        let player = format!("{} {}", stone_emoji(color), name(color));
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

    for (place, point) in review.turning_points.iter().enumerate() {
        lines.push(say!(
            words,
            "analysis-fall",
            number = place + 1,
            turn = TurnNumber::of(game, point.index).to_string(),
            player = name(point.side),
            before = chances(point.before, point.side),
            after = chances(point.after, point.side)
        ));
    }

    lines.extend(proof::lost_draw(review.trace, game, words));
    lines.extend(proof::settled(review.trace, game, words));
    lines.extend(subject.warning(words));
    lines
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
