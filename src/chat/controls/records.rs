//! The buttons that replay a game and step through it.

use super::field::{Field, Parts};
use crate::{
    model::{MatchId, PasteId, Stamped},
    rules::{Game, Turn},
};

buttons!(RecordButton {
    Replay(game: GameRef) = "replay",
    /// Shows the board after this many turns.
    Step(game: GameRef, turns: usize) = "step",
    /// Like `Step`, with the notes of an analysis.
    NotedStep(game: GameRef, turns: usize, notes: Notes) = "step",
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

/// The better turns that an analysis found. Buttons carry them, so that a press needs no search and
/// nothing is stored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notes {
    entries: Vec<BetterTurn>,
    /// A checksum of the positions and turns that the notes refer to, which a takeback can change.
    checksum: u16,
}

/// One note. It is made of indices, as the paths of several turns would not fit in an id.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct BetterTurn {
    /// The index in the game of the turn that was played instead.
    index: usize,
    /// The better turn's index among the legal turns there.
    choice: usize,
}

impl Notes {
    /// Each better turn comes with the index of the turn that was played instead.
    pub fn new(game: &Game, better: &[(usize, Turn)]) -> Self {
        let mut entries = Vec::new();
        for &(index, turn) in better {
            let legal = game.positions()[index].turns();
            if let Some(choice) = legal.iter().position(|&other| other == turn) {
                entries.push(BetterTurn { index, choice });
            }
        }
        Self {
            entries,
            checksum: checksum(game, better),
        }
    }

    /// The turns that the notes were made from, unless `game` has changed there since.
    pub fn in_game(&self, game: &Game) -> Option<Vec<(usize, Turn)>> {
        let mut better = Vec::new();
        for &BetterTurn { index, choice } in &self.entries {
            if index >= game.turns().len() {
                return None;
            }
            let legal = game.positions()[index].turns();
            better.push((index, *legal.get(choice)?));
        }
        (checksum(game, &better) == self.checksum).then_some(better)
    }
}

fn checksum(game: &Game, better: &[(usize, Turn)]) -> u16 {
    let mut hasher = crc32fast::Hasher::new();
    for &(index, turn) in better {
        let position = game.positions()[index];
        let played = game.turns()[index];
        hasher.update(format!("{position} {played} {turn}").as_bytes());
    }
    hasher.finalize() as u16
}

/// Notes are written as the checksum in hexadecimal, and then `-index.choice` for each.
impl Field for Notes {
    fn read(parts: &mut Parts) -> Option<Self> {
        let mut pieces = parts.next()?.split('-');
        let checksum = u16::from_str_radix(pieces.next()?, 16).ok()?;

        let mut entries = Vec::new();
        for piece in pieces {
            let (index, choice) = piece.split_once('.')?;
            entries.push(BetterTurn {
                index: index.parse().ok()?,
                choice: choice.parse().ok()?,
            });
        }
        Some(Self { entries, checksum })
    }

    fn write(&self) -> String {
        let mut pieces = vec![format!("{:x}", self.checksum)];
        for BetterTurn { index, choice } in &self.entries {
            pieces.push(format!("{index}.{choice}"));
        }
        pieces.join("-")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        chat::controls::{Control, duplicate_id},
        model::Stamp,
        rules::record::MAX_TURNS,
    };

    #[test]
    fn six_notes_late_in_the_longest_game_fit_in_an_id() {
        let game = GameRef::Stored(Stamped {
            id: MatchId(9_999_999_999),
            stamp: Stamp(1_000_000_000),
        });
        let longest = BetterTurn {
            index: MAX_TURNS - 1,
            choice: 999,
        };
        let notes = Notes {
            entries: vec![longest; 6],
            checksum: u16::MAX,
        };
        let button = RecordButton::NotedStep(game, MAX_TURNS, notes);
        let id = duplicate_id(&button.id(), 3);
        assert!(id.len() <= 100, "{id}");
        assert_eq!(RecordButton::parse(&id), Some(button));
    }
}
