use super::{
    Path,
    field::{Field, Parts},
};
use crate::model::{MatchId, Stamped, Version};

type Game = Stamped<MatchId>;

buttons!(PremoveButton {
    List(game: Game) = "premoves",
    Clear(game: Game) = "clear-premoves",
    Tap(game: Game, version: Version, earlier: Choices, path: Path) = "pad:premove",
    Save(game: Game, version: Version, line: Choices) = "premove",
});

/// Turns in a row, each by its place among the legal turns of its position, as their paths would not fit in an id.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Choices(pub Vec<usize>);

impl Field for Choices {
    fn read(parts: &mut Parts) -> Option<Self> {
        parts
            .next()?
            .split_terminator('-')
            .map(|number| number.parse().ok())
            .collect::<Option<_>>()
            .map(Self)
    }

    fn write(&self) -> String {
        self.0
            .iter()
            .map(ToString::to_string)
            .collect::<Vec<_>>()
            .join("-")
    }
}
