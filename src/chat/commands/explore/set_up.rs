//! Setting a position up by tapping. A message has too few buttons for every point, so it shows one rank's at a time.

use super::study::Study;
use crate::{
    chat::{
        commands::kit::Context,
        controls::{Arrangement, ExploreButton, Rank, Spot},
        effects::{Button, Draft, Style},
        views::Audience,
        words::{Words, ball},
    },
    rules::{ByColor, Game, Point, Position, PositionError},
};

const MIDDLE: Rank = Rank(Point::RANKS / 2);

pub fn button(study: &Study) -> Button {
    let control = ExploreButton::SetUp(study.spot, study.position().into(), MIDDLE);
    Button::new(
        Style::Plain,
        say!(study.audience.words, "button-set-up"),
        &control,
    )
}

pub fn draft(cx: &Context, spot: Spot, stones: Arrangement, rank: Rank) -> Draft {
    let (words, audience) = (
        cx.words,
        Audience {
            flipped: spot.flipped,
            ..cx.audience(None)
        },
    );
    let shown = Position::new_unchecked(stones.variant, stones.stones, stones.side_to_move);
    let change = |label, stones| {
        Button::new(
            Style::Plain,
            label,
            &ExploreButton::SetUp(spot, stones, rank),
        )
    };

    let mut points: Vec<_> = stones
        .variant
        .points()
        .iter()
        .filter(|point| point.rank() == rank.0)
        .collect();
    if spot.flipped {
        points.reverse();
    }
    let keys = points.into_iter().map(|point| Button {
        emoji: shown.stone_at(point).map(ball),
        ..change(point.to_string(), tapped(stones, point))
    });
    let ranks = (0..Point::RANKS).map(Rank).map(|other| {
        let label = say!(words, "button-rank", number = other.0 + 1);
        Button::new(
            Style::Primary,
            label,
            &ExploreButton::SetUp(spot, stones, other),
        )
        .enabled_if(other != rank)
    });
    let other_side = Arrangement {
        side_to_move: !stones.side_to_move,
        ..stones
    };
    let fault = playable(stones, words).err();
    let done = Button::new(
        Style::Success,
        say!(words, "button-done"),
        &ExploreButton::Position(stones),
    );

    let lines = [say!(words, "explore-set-up", rank = rank.0 + 1)]
        .into_iter()
        .chain(fault.clone());
    audience
        .draft(
            audience.scene(shown, words.side_nameplates(), words.footer(shown, None)),
            lines,
        )
        .with_buttons(keys)
        .with_buttons(ranks)
        .with_buttons([
            change(words.to_move(other_side.side_to_move), other_side),
            change(
                say!(words, "button-clear-board"),
                Arrangement {
                    stones: ByColor::default(),
                    ..stones
                },
            ),
            change(
                say!(words, "button-full-board"),
                stones.variant.start().into(),
            ),
        ])
        .with_buttons([
            done.enabled_if(fault.is_none()),
            Button::new(
                Style::Plain,
                say!(words, "button-cancel"),
                &ExploreButton::Show(spot),
            ),
        ])
}

/// Or else the cause, in words.
pub fn position(stones: Arrangement, words: Words) -> Result<Position, String> {
    Position::new(stones.variant, stones.stones, stones.side_to_move).map_err(|error| match error {
        PositionError::TooManyStones(most) => say!(words, "position-too-many", most = most),
        _ => say!(words, "explore-needs-stones"),
    })
}

fn playable(stones: Arrangement, words: Words) -> Result<(), String> {
    match Game::new(position(stones, words)?).outcome() {
        None => Ok(()),
        Some(_) => Err(say!(words, "explore-needs-stones")),
    }
}

/// An empty point gets a white stone, a white one turns black, and a black one goes.
fn tapped(mut arrangement: Arrangement, point: Point) -> Arrangement {
    let ByColor { white, black } = &mut arrangement.stones;
    (*white, *black) = match (white.contains(point), black.contains(point)) {
        (true, _) => (*white - point.into(), *black | point.into()),
        (_, true) => (*white, *black - point.into()),
        _ => (*white | point.into(), *black),
    };
    arrangement
}
