use super::field::{Field, Parts};
use crate::{
    model::{MatchId, PasteId, Stamped},
    rules::{Game, Turn},
};

buttons!(RecordButton {
    Replay(game: GameRef) = "replay",
    /// Shows the board after this many turns.
    Step(game: GameRef, turns: usize) = "step",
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

/// The better turns that an analysis found, so that its buttons need no search and nothing stored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notes {
    /// Where each belongs in the game, and its place among the legal turns there, as paths would not fit in an id.
    places: Vec<(usize, usize)>,
    /// Of what they refer to, which a takeback can change.
    checksum: u16,
}

impl Notes {
    /// Each better turn comes with the index of the turn that was played instead.
    pub fn new(game: &Game, better: &[(usize, Turn)]) -> Self {
        let place = |&(index, better): &(usize, Turn)| {
            Some((
                index,
                game.positions()[index]
                    .turns()
                    .iter()
                    .position(|&turn| turn == better)?,
            ))
        };
        Self {
            places: better.iter().filter_map(place).collect(),
            checksum: checksum(game, better),
        }
    }

    /// What they were made from, unless `game` has changed there since.
    pub fn in_game(&self, game: &Game) -> Option<Vec<(usize, Turn)>> {
        let better = |&(index, place): &(usize, usize)| {
            game.turns().get(index)?;
            Some((index, *game.positions()[index].turns().get(place)?))
        };
        let better: Vec<_> = self.places.iter().map(better).collect::<Option<_>>()?;
        (checksum(game, &better) == self.checksum).then_some(better)
    }
}

fn checksum(game: &Game, better: &[(usize, Turn)]) -> u16 {
    let mut hasher = crc32fast::Hasher::new();
    for &(index, turn) in better {
        hasher.update(
            format!("{} {} {turn}", game.positions()[index], game.turns()[index]).as_bytes(),
        );
    }
    hasher.finalize() as u16
}

impl Field for Notes {
    fn read(parts: &mut Parts) -> Option<Self> {
        let mut pieces = parts.next()?.split('-');
        let checksum = u16::from_str_radix(pieces.next()?, 16).ok()?;
        let place = |piece: &str| {
            let (index, place) = piece.split_once('.')?;
            index.parse().ok().zip(place.parse().ok())
        };
        Some(Self {
            places: pieces.map(place).collect::<Option<_>>()?,
            checksum,
        })
    }

    fn write(&self) -> String {
        let places = self
            .places
            .iter()
            .map(|(index, place)| format!("{index}.{place}"));
        [format!("{:x}", self.checksum)]
            .into_iter()
            .chain(places)
            .collect::<Vec<_>>()
            .join("-")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        chat::controls::{Control, twin},
        model::Stamp,
        rules::record::MAX_TURNS,
    };

    #[test]
    fn six_notes_late_in_the_longest_game_fit_in_an_id() {
        let game = GameRef::Stored(Stamped {
            id: MatchId(9_999_999_999),
            stamp: Stamp(1_000_000_000),
        });
        let notes = Notes {
            places: vec![(MAX_TURNS - 1, 999); 6],
            checksum: u16::MAX,
        };
        let button = RecordButton::NotedStep(game, MAX_TURNS, notes);
        let id = twin(&button.id(), 3);
        assert!(id.len() <= 100, "{id}");
        assert_eq!(RecordButton::parse(&id), Some(button));
    }
}
