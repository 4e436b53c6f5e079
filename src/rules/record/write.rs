//! Writes a record in its canonical form.

use std::fmt;

use super::{Record, TurnNumber, tag};
use crate::rules::Color;

const LINE_WIDTH: usize = 80;

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_tags(f)?;
        writeln!(f)?;
        self.write_turns(f)
    }
}

impl Record {
    fn write_tags(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(white) = &self.players.white {
            tag::write(f, "White", white)?;
        }
        if let Some(black) = &self.players.black {
            tag::write(f, "Black", black)?;
        }
        if let Some(date) = &self.date {
            tag::write(f, "Date", date)?;
        }

        let start = self.game.start();
        tag::write(f, "Variant", start.variant().name())?;
        if start != start.variant().start() {
            tag::write(f, "Position", &start.to_string())?;
        }
        if let Some(opening) = self.game.opening()
            && !self.has_other_tag("Opening")
        {
            tag::write(f, "Opening", opening.name())?;
        }
        if let Some(time_control) = &self.time_control {
            tag::write(f, "TimeControl", time_control)?;
        }

        tag::write(f, "Result", self.score().as_str())?;
        // A termination in free text is kept as long as the board alone tells how the game ended.
        let keeps_free_text =
            self.has_other_tag("Termination") && self.outcome == self.game.outcome();
        if let Some(outcome) = self.outcome
            && !keeps_free_text
        {
            tag::write(f, "Termination", outcome.termination.name())?;
        }

        for (name, value) in &self.other_tags {
            if keeps_free_text || !name.eq_ignore_ascii_case("Termination") {
                tag::write(f, name, value)?;
            }
        }
        Ok(())
    }

    fn has_other_tag(&self, wanted: &str) -> bool {
        self.other_tags
            .iter()
            .any(|(name, _)| name.eq_ignore_ascii_case(wanted))
    }

    /// Writes the turns and the result, in lines of at most [`LINE_WIDTH`] where they allow it.
    fn write_turns(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let result = self.score().as_str().to_owned();
        let mut line = String::new();
        for piece in self.numbered_turns().chain([result]) {
            if line.is_empty() {
                line = piece;
            } else if line.len() + 1 + piece.len() <= LINE_WIDTH {
                line.push(' ');
                line.push_str(&piece);
            } else {
                writeln!(f, "{line}")?;
                line = piece;
            }
        }
        writeln!(f, "{line}")
    }

    /// Each turn, after its number if it is White's or the first.
    fn numbered_turns(&self) -> impl Iterator<Item = String> {
        self.game.turns().iter().enumerate().map(|(index, turn)| {
            let number = TurnNumber::of(&self.game, index);
            if index == 0 || number.side == Color::White {
                format!("{number} {turn}")
            } else {
                turn.to_string()
            }
        })
    }
}
