use std::fmt;

use super::{Record, TurnNumber, tag};
use crate::rules::{Color, Opening};

const LINE_WIDTH: usize = 80;

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_tags(f)?;
        writeln!(f)?;
        let mut width = 0;
        for piece in self
            .numbered_turns()
            .chain([self.score().as_str().to_owned()])
        {
            if width > 0 {
                let fits = width + 1 + piece.len() <= LINE_WIDTH;
                f.write_str(if fits { " " } else { "\n" })?;
                width = if fits { width + 1 } else { 0 };
            }
            f.write_str(&piece)?;
            width += piece.len();
        }
        writeln!(f)
    }
}

impl Record {
    fn write_tags(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let start = self.game.start();
        let position = (start != start.variant().start()).then(|| start.to_string());
        // Free text is kept for as long as the board alone tells how the game ended.
        let is_termination = |name: &str| name.eq_ignore_ascii_case("Termination");
        let free_text = self.other_tags.iter().any(|(name, _)| is_termination(name))
            && self.outcome == self.game.outcome();
        let has_own_name = self
            .other_tags
            .iter()
            .any(|(name, _)| name.eq_ignore_ascii_case("Opening"));
        let tags = [
            ("White", self.players.white.as_deref()),
            ("Black", self.players.black.as_deref()),
            ("Date", self.date.as_deref()),
            ("Variant", Some(start.variant().name())),
            ("Position", position.as_deref()),
            (
                "Opening",
                self.game
                    .opening()
                    .filter(|_| !has_own_name)
                    .map(Opening::name),
            ),
            ("TimeControl", self.time_control.as_deref()),
            ("Result", Some(self.score().as_str())),
            (
                "Termination",
                self.outcome
                    .filter(|_| !free_text)
                    .map(|outcome| outcome.termination.name()),
            ),
        ];
        let known = tags
            .into_iter()
            .filter_map(|(name, value)| Some((name, value?)));
        let others = self
            .other_tags
            .iter()
            .map(|(name, value)| (name.as_str(), value.as_str()));
        let others = others.filter(|(name, _)| free_text || !is_termination(name));
        known
            .chain(others)
            .try_for_each(|(name, value)| tag::write(f, name, value))
    }

    fn numbered_turns(&self) -> impl Iterator<Item = String> {
        self.game.turns().iter().enumerate().map(|(index, turn)| {
            match TurnNumber::of(&self.game, index) {
                number if index == 0 || number.side == Color::White => format!("{number} {turn}"),
                _ => turn.to_string(),
            }
        })
    }
}
