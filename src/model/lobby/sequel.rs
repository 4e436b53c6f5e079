//! The game that may follow a finished one.

use crate::{
    model::{Match, Series, Terms},
    rules::{Color, Termination, Variant},
};

/// A further game that a player can ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sequel {
    /// The colours are swapped. A new series follows a series, and a standard game follows a vela.
    Rematch,
    /// The traditional handicap game that follows a loss.
    Vela,
}

impl Match {
    /// The series with this game's result, once it has one. A vela scores nothing.
    pub fn series_so_far(&self) -> Series {
        match self.outcome {
            Some(outcome) if !self.is_vela() => self.series.after(outcome),
            _ => self.series,
        }
    }

    /// The terms of the series' next game, which has the colours swapped.
    pub fn next_in_series(&self) -> Option<Terms> {
        if self.outcome?.termination == Termination::Aborted || self.series.is_cut_short {
            return None;
        }

        let series = self.series_so_far().with_colors_swapped();
        series.has_games_left().then(|| Terms {
            series,
            ..self.terms()
        })
    }

    /// The terms on which the player of `asker` can ask for `sequel`, if it is on offer.
    pub fn sequel(&self, sequel: Sequel, asker: Color) -> Option<Terms> {
        if self.is_live() || self.event.is_some() || self.next_in_series().is_some() {
            return None;
        }

        let mut series = match self.series.length {
            Some(length) => Series::of(length),
            None => self.series_so_far(),
        };
        let was_rated = self.rated || std::mem::take(&mut series.rated_before_vela);

        let control = self.clock.control;
        let terms = match sequel {
            Sequel::Rematch if self.is_vela() => {
                Terms::new(Variant::Standard.start(), control, was_rated)
            }
            Sequel::Rematch => self.terms(),
            Sequel::Vela => {
                series.length = None;
                series.rated_before_vela = was_rated;
                Terms::new(Variant::Vela.start(), control, false)
            }
        };

        let swaps_colors = match sequel {
            Sequel::Rematch => true,
            Sequel::Vela => self.white_of_next_vela()? == Color::Black,
        };
        let mut color = asker;
        if swaps_colors {
            color = !asker;
            series = series.with_colors_swapped();
        }
        Some(Terms {
            color: Some(color),
            series,
            ..terms
        })
    }

    /// The side in this game that plays White in the vela, if one is due. That is the loser of a
    /// standard game, until they win a vela.
    fn white_of_next_vela(&self) -> Option<Color> {
        if self.is_across_places() {
            return None;
        }

        let winner = self.outcome?.winner;
        match self.game.start().variant() {
            Variant::Standard => winner.map(|winner| !winner),
            Variant::Vela if winner != Some(Color::White) => Some(Color::White),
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
