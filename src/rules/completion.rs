//! Finds the legal turns that a half-typed text could become.

use std::{cmp::Reverse, iter};

use super::{Opening, Position, Turn, TurnError, typed::TypedTurn};

impl Position {
    /// The legal turns that half-typed `text` could become, most captures first.
    pub fn completions(&self, text: &str) -> Vec<Turn> {
        let text = text.trim();
        let prefixes: Vec<_> = [TurnPrefix::whole(text), TurnPrefix::ending_in_a_file(text)]
            .into_iter()
            .flatten()
            .collect();
        let openings: Vec<_> = Opening::beginning_with(text)
            .filter_map(|opening| opening.turn_from(*self))
            .collect();

        let mut turns = self.turns();
        turns.retain(|turn| {
            openings.contains(turn) || prefixes.iter().any(|prefix| prefix.begins(turn))
        });
        turns.sort_by_key(|turn| (Reverse(turn.taken().len()), turn.steps().len()));
        turns
    }
}

/// One way to understand a text as the start of a turn.
struct TurnPrefix {
    typed: TypedTurn,
    /// The file of the next point, if only its letter has been typed.
    next_file: Option<u8>,
}

impl TurnPrefix {
    /// Reads all of `text`, which may be blank.
    fn whole(text: &str) -> Option<Self> {
        let typed = match TypedTurn::parse(text) {
            Ok(typed) => typed,
            Err(TurnError::Empty) => TypedTurn::default(),
            Err(_) => return None,
        };
        Some(Self {
            typed,
            next_file: None,
        })
    }

    /// Reads a last letter as the file of a point whose rank is still to come.
    fn ending_in_a_file(text: &str) -> Option<Self> {
        let letter = text.bytes().last().filter(u8::is_ascii_alphabetic)?;
        let mut prefix = Self::whole(&text[..text.len() - 1])?;
        prefix.next_file = Some(letter.to_ascii_lowercase() - b'a');
        Some(prefix)
    }

    fn begins(&self, turn: &Turn) -> bool {
        let steps = turn.steps().map(|step| (step.to, step.capture));
        let mut path = iter::once((turn.origin(), None)).chain(steps);
        for &(typed_point, typed_capture) in &self.typed.path {
            let Some((point, capture)) = path.next() else {
                return false;
            };
            if typed_point != point || (typed_capture.is_some() && typed_capture != capture) {
                return false;
            }
        }

        match path.next() {
            Some((next, _)) => {
                !self.typed.stops && self.next_file.is_none_or(|file| file == next.file())
            }
            None => self.next_file.is_none(),
        }
    }
}
