//! A turn as someone typed it, before it is held against a position.

use unicode_normalization::UnicodeNormalization;

use super::{Capture, Point, TurnError};

/// What follows this is a remark, so that a suggestion's label reads as its value does.
pub(crate) const REMARK: char = '·';

#[derive(Clone, Copy)]
enum Word {
    Capture(Capture),
    Stop,
    Filler,
}

/// Longer words stand before the letters that they begin with.
const WORDS: &[(&str, Word)] = &[
    ("approach", Word::Capture(Capture::Approach)),
    ("percussion", Word::Capture(Capture::Approach)),
    ("acercamiento", Word::Capture(Capture::Approach)),
    ("manindrona", Word::Capture(Capture::Approach)),
    ("withdrawal", Word::Capture(Capture::Withdrawal)),
    ("withdraw", Word::Capture(Capture::Withdrawal)),
    ("aspiration", Word::Capture(Capture::Withdrawal)),
    ("retirada", Word::Capture(Capture::Withdrawal)),
    ("misintona", Word::Capture(Capture::Withdrawal)),
    ("stop", Word::Stop),
    ("paika", Word::Filler),
    ("then", Word::Filler),
    ("to", Word::Filler),
    ("by", Word::Filler),
    ("x", Word::Filler),
    ("a", Word::Capture(Capture::Approach)),
    ("w", Word::Capture(Capture::Withdrawal)),
];

/// Points with the captures that were spelt out. The first is the origin.
#[derive(Debug, Default)]
pub(super) struct TypedTurn {
    pub path: Vec<(Point, Option<Capture>)>,
    pub stops: bool,
}

impl TypedTurn {
    pub fn parse(text: &str) -> Result<Self, TurnError> {
        let text = fold(text);
        let mut rest = without_turn_number(&text);
        let mut typed = Self::default();
        while let Some(first) = rest.chars().next() {
            let length = if let Some(name) = point_name(rest) {
                typed.add_point(name)?;
                name.len()
            } else if let Some(&(word, meaning)) = WORDS.iter().find(|(word, _)| rest.starts_with(word)) {
                typed.add_word(meaning)?;
                word.len()
            } else {
                typed.add_word(punctuation(first, &rest[first.len_utf8()..], typed.path.len() > 1)?)?;
                first.len_utf8()
            };
            rest = &rest[length..];
        }
        match typed.path.len() {
            0 if text.trim().is_empty() => Err(TurnError::Empty),
            0 => Err(TurnError::NotATurn),
            _ => Ok(typed),
        }
    }

    fn add_point(&mut self, name: &str) -> Result<(), TurnError> {
        let point = Point::parse(name).ok_or_else(|| TurnError::NoSuchPoint(name.chars().take(4).collect()))?;
        if self.stops {
            return Err(TurnError::NotATurn);
        }
        // `f4-e5, e5-e4` names the point between two steps twice.
        if self.path.len() < 2 || self.path.last().is_some_and(|&(last, _)| last != point) {
            self.path.push((point, None));
        }
        Ok(())
    }

    fn add_word(&mut self, word: Word) -> Result<(), TurnError> {
        match (word, self.path.as_mut_slice()) {
            (Word::Filler, _) => {}
            (Word::Stop, _) => self.stops = true,
            (Word::Capture(capture), [_, .., (_, slot)]) if slot.is_none_or(|named| named == capture) => {
                *slot = Some(capture);
            }
            (Word::Capture(_), _) => return Err(TurnError::NotATurn),
        }
        Ok(())
    }
}

/// Lower case and plain ASCII forms, up to the remark.
fn fold(text: &str) -> String {
    let characters = text.nfkc().take_while(|&character| character != REMARK).flat_map(char::to_lowercase);
    characters.map(|character| if matches!(character, '‐'..='―' | '−') { '-' } else { character }).collect()
}

fn without_turn_number(text: &str) -> &str {
    let text = text.trim_start_matches(|character: char| character.is_whitespace() || character == '`');
    let after_digits = text.trim_start_matches(|character: char| character.is_ascii_digit());
    if after_digits.len() < text.len() && after_digits.starts_with(['.', ')']) {
        after_digits.trim_start_matches(['.', ')', ' '])
    } else {
        text
    }
}

/// A letter and the digits after it.
fn point_name(text: &str) -> Option<&str> {
    let after_letter = text.strip_prefix(|character: char| character.is_ascii_lowercase())?;
    let digits = after_letter.bytes().take_while(u8::is_ascii_digit).count();
    (digits > 0).then(|| &text[..=digits])
}

fn punctuation(character: char, rest: &str, after_a_step: bool) -> Result<Word, TurnError> {
    let closes_a_step = || [",", ";", ".", "stop"].iter().any(|end| rest.trim_start().starts_with(end));
    match character {
        '+' => Ok(Word::Capture(Capture::Approach)),
        '-' if after_a_step && closes_a_step() => Ok(Word::Capture(Capture::Withdrawal)),
        '.' if rest.contains(|later: char| later.is_ascii_digit()) => Ok(Word::Filler),
        '.' => Ok(Word::Stop),
        _ if character.is_whitespace() || "-,;:>→×/_*`'\"‘’“”()!?\u{200b}\u{feff}".contains(character) => {
            Ok(Word::Filler)
        }
        _ => Err(TurnError::NotATurn),
    }
}
