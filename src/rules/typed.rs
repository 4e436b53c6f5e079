//! A turn as someone typed it, before it is held against a position.

use unicode_normalization::UnicodeNormalization;

use super::{Capture, Point, StepError, Turn};

/// What follows this is a remark, so that a suggestion's label reads as its value does.
pub(crate) const REMARK: char = '·';

/// Why a text is not one legal turn.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TurnError {
    /// The text is blank.
    #[error("nothing was typed")]
    Empty,
    /// The text is not a row of points.
    #[error("that is not a turn")]
    NotATurn,
    /// A name such as `j2` or `e6`.
    #[error("{0} is off the board")]
    NoSuchPoint(String),
    /// A step breaks a rule.
    #[error(transparent)]
    Illegal(#[from] StepError),
    /// The named stone has no step at all.
    #[error("the stone on {0} cannot move")]
    Blocked(Point),
    /// Several turns fit. Only [`Position::parse_turn`](super::Position::parse_turn) counts that as an error.
    #[error("it could be {}", .0.iter().map(ToString::to_string).collect::<Vec<_>>().join(" or "))]
    Ambiguous(Vec<Turn>),
    /// The name of an [`Opening`](super::Opening), where none can be made.
    #[error("an opening's name stands only for White's first turn from the start of the 9×5 board")]
    NoOpeningHere,
}

#[derive(Clone, Copy)]
enum Word {
    Capture(Capture),
    Stop,
    Filler,
    /// Before a count, it begins the bot's list of what a turn takes, whose points are no steps.
    Takes,
}

/// In English, French, Spanish and Malagasy.
const WORDS: &[(Word, &[&str])] = &[
    (
        Word::Capture(Capture::Approach),
        &["a", "approach", "approche", "percussion", "manindrona"],
    ),
    (
        Word::Capture(Capture::Approach),
        &["acercamiento", "aproximación", "aproximacion"],
    ),
    (
        Word::Capture(Capture::Withdrawal),
        &[
            "w",
            "withdraw",
            "withdrawal",
            "retirada",
            "alejamiento",
            "misintona",
        ],
    ),
    (
        Word::Capture(Capture::Withdrawal),
        &["retrait", "aspiration", "éloignement", "eloignement"],
    ),
    (
        Word::Stop,
        &[
            "stop",
            "end",
            "end turn",
            "fin",
            "finir le coup",
            "terminar turno",
            "mijanona",
        ],
    ),
    (
        Word::Filler,
        &[
            "x",
            "paika",
            "from",
            "to",
            "then",
            "and",
            "by",
            "no capture",
        ],
    ),
    (
        Word::Filler,
        &[
            "de",
            "depuis",
            "à",
            "vers",
            "en",
            "puis",
            "et",
            "par",
            "sans prise",
        ],
    ),
    (
        Word::Filler,
        &[
            "desde",
            "hacia",
            "hasta",
            "luego",
            "y",
            "por",
            "sin captura",
        ],
    ),
    (
        Word::Filler,
        &[
            "avy",
            "amin'ny",
            "ho",
            "any",
            "mankany",
            "dia",
            "tsy mihinana",
        ],
    ),
    (
        Word::Takes,
        &["take", "takes", "prend", "prendre", "captura", "mihinana"],
    ),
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
        let mut a_means_to = false;
        while let Some(first) = rest.chars().next() {
            let length = if let Some(name) = point_name(rest) {
                typed.add_point(name)?;
                name.len()
            } else if let Some((word, meaning)) = longest_word(rest) {
                let (before, after) = (&text[..text.len() - rest.len()], &rest[word.len()..]);
                // No capture can follow the origin, so `e2 a e3` is Spanish, and so is each later ` a ` before a point.
                let means_to = word == "a"
                    && match typed.path.len() {
                        1 => !after.is_empty(),
                        _ => {
                            a_means_to
                                && before.ends_with(' ')
                                && point_name(after.trim_start()).is_some()
                        }
                    };
                a_means_to |= means_to;
                match meaning {
                    Word::Takes
                        if after
                            .trim_start()
                            .starts_with(|next: char| next.is_ascii_digit()) =>
                    {
                        break;
                    }
                    _ if means_to => {}
                    _ => typed.add_word(meaning)?,
                }
                word.len()
            } else {
                typed.add_word(punctuation(
                    first,
                    &rest[first.len_utf8()..],
                    typed.path.len() > 1,
                )?)?;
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
        let point = Point::parse(name)
            .ok_or_else(|| TurnError::NoSuchPoint(name.chars().take(4).collect()))?;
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
            (Word::Capture(capture), [_, .., (_, slot)])
                if slot.is_none_or(|named| named == capture) =>
            {
                *slot = Some(capture);
            }
            (Word::Capture(_) | Word::Takes, _) => return Err(TurnError::NotATurn),
        }
        Ok(())
    }
}

/// Lower case and plain ASCII forms, up to the remark.
pub(super) fn fold(text: &str) -> String {
    let characters = text
        .nfkc()
        .take_while(|&character| character != REMARK)
        .flat_map(char::to_lowercase);
    let plain = |character| match character {
        '‐'..='―' | '−' => '-',
        '‘' | '’' => '\'',
        _ => character,
    };
    characters.map(plain).collect()
}

/// A word never takes the letter of a point that follows it.
fn longest_word(text: &str) -> Option<(&'static str, Word)> {
    let words = WORDS
        .iter()
        .flat_map(|&(meaning, words)| words.iter().map(move |&word| (word, meaning)));
    let fits = |word| {
        text.strip_prefix(word)
            .is_some_and(|rest| !rest.starts_with(|next: char| next.is_ascii_digit()))
    };
    words
        .filter(|&(word, _)| fits(word))
        .max_by_key(|(word, _)| word.len())
}

pub(super) fn without_turn_number(text: &str) -> &str {
    let text =
        text.trim_start_matches(|character: char| character.is_whitespace() || character == '`');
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
    let closes_a_step = || {
        [",", ";", ".", "stop"]
            .iter()
            .any(|end| rest.trim_start().starts_with(end))
    };
    match character {
        '+' => Ok(Word::Capture(Capture::Approach)),
        '-' if after_a_step && closes_a_step() => Ok(Word::Capture(Capture::Withdrawal)),
        '.' if rest.contains(|later: char| later.is_ascii_digit()) => Ok(Word::Filler),
        '.' => Ok(Word::Stop),
        '←'..='↙'
        | '⇒'
        | '➔'
        | '➜'
        | '➡'
        | '⬅'..='⬇'
        | '\u{fe0f}'
        | '\u{200b}'..='\u{200f}'
        | '\u{feff}' => Ok(Word::Filler),
        _ if character.is_whitespace() || "-,;:>×/_*`'\"“”„«»()!?".contains(character) => {
            Ok(Word::Filler)
        }
        _ => Err(TurnError::NotATurn),
    }
}
