//! The terms on which a match is played.

use super::Series;
use crate::{
    model::TimeControl,
    rules::{Color, Position, Turn},
};

/// What the players agree on before a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    pub start: Position,
    pub time_control: TimeControl,
    pub rated: bool,
    /// The side of whoever proposes it. With `None`, it is drawn by lot.
    pub color: Option<Color>,
    /// A turn that is played for the side to move before the game begins.
    pub first_turn: Option<Turn>,
    pub series: Series,
}

impl Terms {
    /// One game on its own, with the colours drawn by lot.
    pub fn new(start: Position, time_control: TimeControl, rated: bool) -> Self {
        Self {
            start,
            time_control,
            rated,
            color: None,
            first_turn: None,
            series: Series::default(),
        }
    }

    /// Whether two people who ask for these terms can play each other.
    pub fn meet(self, other: Self) -> bool {
        let agree_but_for_color = other
            == Self {
                color: other.color,
                ..self
            };
        let want_same_color = self.color.is_some() && self.color == other.color;
        agree_but_for_color && !want_same_color
    }
}
