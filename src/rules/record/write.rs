use std::fmt;

use super::{Record, tag};
use crate::rules::Color;

const LINE_WIDTH: usize = 80;

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_tags(f)?;
        writeln!(f)?;
        let mut width = 0;
        for piece in self.numbered_turns().chain([self.score().as_str().to_owned()]) {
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
        let tags = [
            ("White", self.players.white.as_deref()),
            ("Black", self.players.black.as_deref()),
            ("Date", self.date.as_deref()),
            ("Variant", Some(start.variant().name())),
            ("Position", position.as_deref()),
            ("TimeControl", self.time_control.as_deref()),
            ("Result", Some(self.score().as_str())),
            ("Termination", self.outcome.map(|outcome| outcome.termination.name())),
        ];
        let known = tags.into_iter().filter_map(|(name, value)| Some((name, value?)));
        let others = self.other_tags.iter().map(|(name, value)| (name.as_str(), value.as_str()));
        known.chain(others).try_for_each(|(name, value)| tag::write(f, name, value))
    }

    fn numbered_turns(&self) -> impl Iterator<Item = String> {
        let first = usize::from(self.game.start().side_to_move() == Color::Black);
        (first..).zip(self.game.turns()).map(move |(index, turn)| match index % 2 {
            0 => format!("{}. {turn}", index / 2 + 1),
            _ if index == first => format!("1... {turn}"),
            _ => turn.to_string(),
        })
    }
}
