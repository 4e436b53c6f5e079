//! The game that may follow a finished one.

use super::{Series, Terms};
use crate::{
    model::Match,
    rules::{Color, Termination, Variant},
};

/// A further game that a player can ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sequel {
    /// With the colours swapped. After a series it is a new series, and after a vela an ordinary game.
    Rematch,
    Vela,
}

impl Match {
    /// With this game's result, once it has one. A vela settles a debt and scores nothing.
    pub fn series_so_far(&self) -> Series {
        self.outcome
            .filter(|_| !self.is_vela())
            .map_or(self.series, |outcome| self.series.after(outcome))
    }

    /// The game that begins by itself, in which White is this one's Black.
    pub fn next_in_series(&self) -> Option<Terms> {
        self.outcome
            .filter(|outcome| outcome.termination != Termination::Aborted)?;
        let series = self.series_so_far().with_colors_swapped();
        series.has_games_left().then(|| Terms {
            series,
            ..self.terms()
        })
    }

    /// The terms on which the player of `asker` can ask for it, if it is on offer.
    pub fn sequel(&self, sequel: Sequel, asker: Color) -> Option<Terms> {
        if self.is_live() || self.event.is_some() || self.next_in_series().is_some() {
            return None;
        }
        let mut series = self.series.length.map_or(self.series_so_far(), Series::of);
        let was_rated = self.rated || std::mem::take(&mut series.rated_before_vela);
        let (white, terms) = match sequel {
            Sequel::Rematch if self.is_vela() => (
                Color::Black,
                Terms::new(Variant::Standard.start(), self.clock.control, was_rated),
            ),
            Sequel::Rematch => (Color::Black, self.terms()),
            Sequel::Vela => {
                (series.length, series.rated_before_vela) = (None, was_rated);
                (
                    self.taker_of_the_vela_due()?,
                    Terms::new(Variant::Vela.start(), self.clock.control, false),
                )
            }
        };
        let series = if white == Color::White {
            series
        } else {
            series.with_colors_swapped()
        };
        Some(Terms {
            color: Some(if asker == white {
                Color::White
            } else {
                Color::Black
            }),
            series,
            ..terms
        })
    }

    fn taker_of_the_vela_due(&self) -> Option<Color> {
        let winner = self.outcome.filter(|_| !self.is_across_places())?.winner;
        match self.game.start().variant() {
            Variant::Standard => winner.map(|winner| !winner),
            Variant::Vela => (winner != Some(Color::White)).then_some(Color::White),
            _ => None,
        }
    }

    fn is_vela(&self) -> bool {
        self.game.start().variant() == Variant::Vela
    }

    fn terms(&self) -> Terms {
        Terms::new(self.game.start(), self.clock.control, self.rated)
    }
}
