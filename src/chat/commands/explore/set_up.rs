//! Setting up a position by tapping. A message cannot hold a button for every point, so it shows
//! the buttons of one rank at a time.

use super::study::Study;
use crate::{
    chat::{
        commands::kit::Context,
        controls::{Arrangement, ExploreButton, ExplorerSpot, Rank},
        effects::{Button, Draft, Style},
        views::Audience,
        words::{Words, stone_emoji},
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

pub fn draft(cx: &Context, spot: ExplorerSpot, stones: Arrangement, rank: Rank) -> Draft {
    let words = cx.words;
    let editor = SetUpEditor {
        spot,
        stones,
        rank,
        words,
    };
    let problem = why_unplayable(stones, words);

    let done = ExploreButton::Position(stones);
    let cancel = ExploreButton::Show(spot);
    let last_row = [
        Button::new(Style::Success, say!(words, "button-done"), &done)
            .enabled_if(problem.is_none()),
        Button::new(Style::Plain, say!(words, "button-cancel"), &cancel),
    ];

    let lines = [
        say!(words, "explore-set-up", rank = rank.0 + 1),
        problem.unwrap_or_else(|| say!(words, "explore-set-up-how")),
    ];

    let audience = Audience {
        flipped: spot.flipped,
        ..cx.audience(None)
    };
    let shown = editor.shown();
    let scene = audience.scene(shown, words.side_nameplates(), words.footer(shown, None));
    audience
        .draft(scene, lines)
        .with_buttons(editor.point_buttons())
        .with_buttons(editor.rank_buttons())
        .with_buttons(editor.whole_board_buttons())
        .with_buttons(last_row)
}

/// The state of a set-up. Each button carries the whole state that pressing it leads to.
struct SetUpEditor {
    /// The analysis board to which **Cancel** returns.
    spot: ExplorerSpot,
    stones: Arrangement,
    /// The rank whose points have buttons.
    rank: Rank,
    words: Words,
}

impl SetUpEditor {
    /// The stones as they are drawn, though they may not be a legal position.
    fn shown(&self) -> Position {
        let Arrangement {
            variant,
            stones,
            side_to_move,
        } = self.stones;
        Position::new_unchecked(variant, stones, side_to_move)
    }

    fn change_button(&self, label: String, changed: Arrangement) -> Button {
        let control = ExploreButton::SetUp(self.spot, changed, self.rank);
        Button::new(Style::Plain, label, &control)
    }

    /// A button for each point of the rank, from left to right as the board is drawn.
    fn point_buttons(&self) -> Vec<Button> {
        let shown = self.shown();
        let mut buttons = Vec::new();
        for point in self.stones.variant.points().iter() {
            if point.rank() == self.rank.0 {
                let mut button = self.change_button(point.to_string(), tapped(self.stones, point));
                button.emoji = shown.stone_at(point).map(stone_emoji);
                buttons.push(button);
            }
        }
        if self.spot.flipped {
            buttons.reverse();
        }
        buttons
    }

    fn rank_buttons(&self) -> Vec<Button> {
        let button = |rank: Rank| {
            let label = say!(self.words, "button-rank", number = rank.0 + 1);
            let control = ExploreButton::SetUp(self.spot, self.stones, rank);
            Button::new(Style::Primary, label, &control).enabled_if(rank != self.rank)
        };
        (0..Point::RANKS).map(Rank).map(button).collect()
    }

    fn whole_board_buttons(&self) -> [Button; 3] {
        let words = self.words;
        let other_side = Arrangement {
            side_to_move: !self.stones.side_to_move,
            ..self.stones
        };
        let empty = Arrangement {
            stones: ByColor::default(),
            ..self.stones
        };
        let full = self.stones.variant.start().into();
        [
            self.change_button(words.to_move(other_side.side_to_move), other_side),
            self.change_button(say!(words, "button-clear-board"), empty),
            self.change_button(say!(words, "button-full-board"), full),
        ]
    }
}

/// The position that the stones make, or a message that says why they make none.
pub fn position(stones: Arrangement, words: Words) -> Result<Position, String> {
    Position::new(stones.variant, stones.stones, stones.side_to_move).map_err(|error| match error {
        PositionError::TooManyStones(most) => say!(words, "position-too-many", most = most),
        _ => say!(words, "explore-needs-stones"),
    })
}

/// Says why no game could start from these stones, if that is so.
fn why_unplayable(stones: Arrangement, words: Words) -> Option<String> {
    match position(stones, words) {
        Ok(position) if Game::new(position).outcome().is_none() => None,
        Ok(_) => Some(say!(words, "explore-needs-stones")),
        Err(cause) => Some(cause),
    }
}

/// An empty point gets a white stone, a white one turns black, and a black one goes.
fn tapped(mut arrangement: Arrangement, point: Point) -> Arrangement {
    let ByColor { white, black } = &mut arrangement.stones;
    if white.contains(point) {
        *white = *white - point.into();
        *black = *black | point.into();
    } else if black.contains(point) {
        *black = *black - point.into();
    } else {
        *white = *white | point.into();
    }
    arrangement
}
