//! `/analyze`: the graph, and then a message for each turning point, so that every board is full size on a phone.

use crate::{
    chat::{
        commands::{
            kit::{Access, Answer, Command, Context, Rejection, Response},
            records::{PARAMETERS, Subject},
        },
        controls::{CoachButton, GameRef, Notes},
        effects::{Button, Content, Draft, Effect, Figure, Style},
        views::{
            line::{Branch, payoff},
            proof,
        },
        words::{Words, ball, markup},
    },
    engine::{Line, Review, TurningPoint},
    render::AdvantageChart,
    rules::{ByColor, Color, record::TurnNumber},
};

/// The turning points that get a message unasked. The others get a button.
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
    let mut review = cx
        .host
        .coach()
        .review(&cx.caller, game, subject.stored.as_ref())
        .await?;
    if game.turns().is_empty() {
        return Err(Rejection::Because(say!(cx.words, "analysis-no-turns")));
    }
    arrange(&mut review.turning_points, subject.color_of_asker(cx));
    let better: Vec<_> = review
        .turning_points
        .iter()
        .map(|point| (point.index, point.better))
        .collect();
    let notes = Notes::new(game, &better);
    let shown = review.turning_points.iter().take(MOST_SHOWN).enumerate();
    let follow_ups = shown
        .map(|(place, point)| Effect::Reply(turning_point(cx, &subject, point, place, &notes)));
    Ok(follow_ups.fold(
        Response::reply(overview(cx, &subject, &review, &notes)),
        Response::and,
    ))
}

pub async fn open_point(
    cx: &Context<'_>,
    reference: GameRef,
    place: usize,
    notes: &Notes,
) -> Answer {
    let subject = Subject::find(cx, Some(reference)).await?;
    let &(index, _) = subject
        .better_turns(notes, cx.words)?
        .get(place)
        .ok_or_else(|| cx.unknown_button())?;
    let point = cx
        .host
        .coach()
        .turning_point(
            &cx.caller,
            &subject.record.game,
            subject.stored.as_ref(),
            index,
        )
        .await?;
    let point = point.ok_or_else(|| Rejection::Because(say!(cx.words, "analysis-outdated")))?;
    Ok(Response::reply(turning_point(
        cx, &subject, &point, place, notes,
    )))
}

/// The asker's own come first, and then the worst. Among those that are shown, each side's follow the game.
fn arrange(points: &mut [TurningPoint], asker: Option<Color>) {
    let is_others = |point: &TurningPoint| Some(point.side) != asker;
    let loss = |point: &TurningPoint| (point.before - point.after).abs();
    points.sort_by(|one, other| {
        is_others(one)
            .cmp(&is_others(other))
            .then(loss(other).total_cmp(&loss(one)))
    });
    for group in points.chunks_mut(MOST_SHOWN) {
        group.sort_by_key(|point| (is_others(point), point.index));
    }
}

fn overview(cx: &Context, subject: &Subject, review: &Review, notes: &Notes) -> Draft {
    let (words, game, points) = (cx.words, &subject.record.game, &review.turning_points);
    let (players, count) = (subject.nameplates(words), points.len());
    let name = |color: Color| markup::name(&players[color].name);
    let title = say!(
        words,
        "analysis",
        white = name(Color::White),
        black = name(Color::Black),
        count = count
    );
    let accuracies = Color::ALL.map(|color| {
        let player = format!("{} {}", ball(color), name(color));
        match review.accuracy[color] {
            Some(percent) => say!(
                words,
                "analysis-accuracy",
                player = player,
                percent = percent
            ),
            None => say!(words, "analysis-no-choice", player = player),
        }
    });
    let falls = points.iter().enumerate().map(|(place, point)| {
        let (turn, player) = (
            TurnNumber::of(game, point.index).to_string(),
            name(point.side),
        );
        let [before, after] =
            [point.before, point.after].map(|advantage| chances(advantage, point.side));
        say!(
            words,
            "analysis-fall",
            number = place + 1,
            turn = turn,
            player = player,
            before = before,
            after = after
        )
    });
    let chart = AdvantageChart {
        title: say!(words, "analysis-chart"),
        sides: ByColor::from_fn(|color| words.color(color)),
        first_to_move: game.start().side_to_move(),
        advantage: review.advantage.clone(),
        marks: points.iter().map(|point| point.index).collect(),
        theme: cx.audience(None).theme,
    };
    let not_shown = (MOST_SHOWN..count).map(|place| {
        let label = say!(words, "button-turning-point", number = place + 1);
        Button::new(
            Style::Plain,
            label,
            &CoachButton::TurningPoint(subject.reference, place, notes.clone()),
        )
    });
    let proofs = [
        proof::lost_draw(review.trace, game, words),
        proof::settled(review.trace, game, words),
    ];
    Draft::from_lines(
        [title]
            .into_iter()
            .chain(accuracies)
            .chain(falls)
            .chain(proofs.into_iter().flatten()),
    )
    .with_file(Figure {
        content: Content::Advantage(chart),
        alt: say!(words, "alt-analysis", count = count),
    })
    .with_buttons([
        walk_button(words, subject, 0, notes),
        subject.explore_button(0, words),
    ])
    .with_buttons(not_shown)
}

/// White's advantage as a side's share of the graph, in percent.
fn chances(advantage: f32, side: Color) -> u8 {
    let own = if side == Color::White {
        advantage
    } else {
        -advantage
    };
    (50.0 * (1.0 + own)).round() as u8
}

fn turning_point(
    cx: &Context,
    subject: &Subject,
    point: &TurningPoint,
    place: usize,
    notes: &Notes,
) -> Draft {
    let (words, game, players) = (cx.words, &subject.record.game, subject.nameplates(cx.words));
    let audience = cx.audience(subject.color_of_asker(cx));
    let better = Branch {
        line: &point.line,
        game,
        after: point.index,
        audience,
    };
    let outcome = |line: &Line| {
        say!(
            words,
            "turning-point-line",
            turn = markup::code(line.turns[0]),
            payoff = payoff(line, words)
        )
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
        outcome(&point.line),
        better.notation(),
        outcome(&point.refutation),
        Branch {
            line: &point.refutation,
            ..better
        }
        .notation(),
    ];
    let retry = CoachButton::Retry(
        subject.reference,
        Notes::new(game, &[(point.index, point.better)]),
    );
    better.draft(players, lines).with_buttons([
        Button::new(Style::Primary, say!(words, "button-retry"), &retry),
        walk_button(words, subject, point.index + 1, notes),
        subject.explore_button(point.index, words),
    ])
}

fn walk_button(words: Words, subject: &Subject, turns: usize, notes: &Notes) -> Button {
    let walk = CoachButton::Walk(subject.reference, turns, notes.clone());
    Button::new(Style::Plain, say!(words, "button-step-through"), &walk)
}
