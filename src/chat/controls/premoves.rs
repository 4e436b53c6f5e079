//! The buttons with which premoves are listed and made.

use super::{
    Path,
    field::{Field, Parts},
};
use crate::model::{MatchId, Stamped, Version};

buttons!(PremoveButton {
    List(game: Stamped<MatchId>) = "premoves",
    Clear(game: Stamped<MatchId>) = "clear-premoves",
    Tap(game: Stamped<MatchId>, version: Version, earlier: Choices, path: Path) = "pad:premove",
    Save(game: Stamped<MatchId>, version: Version, line: Choices) = "premove",
});

/// A run of turns. Each is given by its index among the legal turns of its position, as their paths
/// would not fit in an id.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Choices(pub Vec<usize>);

impl Field for Choices {
    fn read(parts: &mut Parts) -> Option<Self> {
        let mut indices = Vec::new();
        for number in parts.next()?.split_terminator('-') {
            indices.push(number.parse().ok()?);
        }
        Some(Self(indices))
    }

    fn write(&self) -> String {
        let Self(indices) = self;
        let numbers: Vec<_> = indices.iter().map(ToString::to_string).collect();
        numbers.join("-")
    }
}
