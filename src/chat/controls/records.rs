use super::field::{Field, Parts};
use crate::model::{MatchId, PasteId, Stamped};

buttons!(RecordButton {
    Replay(game: GameRef) = "replay",
    /// Shows the board after this many turns.
    Step(game: GameRef, turns: usize) = "step",
});

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameRef {
    Stored(Stamped<MatchId>),
    Pasted(Stamped<PasteId>),
}

impl Field for GameRef {
    fn read(parts: &mut Parts) -> Option<Self> {
        match parts.next()? {
            "match" => Field::read(parts).map(Self::Stored),
            "paste" => Field::read(parts).map(Self::Pasted),
            _ => None,
        }
    }

    fn write(&self) -> String {
        match self {
            Self::Stored(game) => format!("match:{}", game.write()),
            Self::Pasted(paste) => format!("paste:{}", paste.write()),
        }
    }
}
