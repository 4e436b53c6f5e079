//! Parses a turn as someone typed it, without looking at a position.

use std::mem;

use unicode_normalization::UnicodeNormalization;

use super::{
    Capture, Point, StepError, Turn,
    turn_words::{self, Meaning},
};

/// What follows this is a remark. That lets a suggestion's label be read as the turn it names.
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
    /// Several turns fit. Only [`Position::parse_turn`](super::Position::parse_turn) counts that as
    /// an error.
    #[error("it could be {}", alternatives(.0))]
    Ambiguous(Vec<Turn>),
    /// The name of an [`Opening`](super::Opening), where none can be made.
    #[error("an opening's name stands only for White's first turn from the start of the 9×5 board")]
    NoOpeningHere,
}

fn alternatives(turns: &[Turn]) -> String {
    let names: Vec<_> = turns.iter().map(ToString::to_string).collect();
    names.join(" or ")
}

/// What a text says of a turn.
#[derive(Clone, Debug, Default)]
pub(super) struct TypedTurn {
    /// The origin and each point reached, with the capture if one was spelt out.
    pub path: Vec<(Point, Option<Capture>)>,
    /// Whether the text says that the chain ends here.
    pub stops: bool,
    /// The places in `path` of the points that follow a `>`, which is an approach or an arrow.
    after_angles: Vec<usize>,
}

impl TypedTurn {
    pub fn parse(text: &str) -> Result<Self, TurnError> {
        let text = normalize(text);
        let mut rest = without_turn_number(&text);
        let mut typed = Self::default();
        let mut is_spanish = false;

        while let Some(first) = rest.chars().next() {
            let before = &text[..text.len() - rest.len()];
            if let Some(name) = point_name(rest) {
                typed.add_point(name)?;
                typed.read_angle(before.trim_end())?;
                rest = &rest[name.len()..];
            } else if let Some((word, meaning)) = turn_words::longest_word(rest) {
                rest = &rest[word.len()..];
                if meaning == Meaning::Takes && begins_with_a_count(rest) {
                    break;
                }
                if word == "a" && typed.a_means_to(is_spanish, before, rest) {
                    is_spanish = true;
                } else {
                    typed.add_meaning(meaning)?;
                }
            } else {
                rest = &rest[first.len_utf8()..];
                let follows_a_step = typed.path.len() > 1;
                let meaning = turn_words::punctuation(first, rest, follows_a_step);
                typed.add_meaning(meaning.ok_or(TurnError::NotATurn)?)?;
            }
        }

        match typed.path.len() {
            0 if text.trim().is_empty() => Err(TurnError::Empty),
            0 => Err(TurnError::NotATurn),
            // A text with a `<` has no arrows.
            _ if text.contains('<') => typed.with_approaches().ok_or(TurnError::NotATurn),
            _ => Ok(typed),
        }
    }

    pub fn has_angles(&self) -> bool {
        !self.after_angles.is_empty()
    }

    /// The turn with each `>` taken for an approach, unless such a step is named a withdrawal.
    pub fn with_approaches(&self) -> Option<Self> {
        let mut typed = self.clone();
        for index in mem::take(&mut typed.after_angles) {
            let (_, named) = &mut typed.path[index];
            if named.replace(Capture::Approach) == Some(Capture::Withdrawal) {
                return None;
            }
        }
        Some(typed)
    }

    /// Reads the `<` or `>` that may end the text `before` the latest point, as in `d4>d3<c3`.
    fn read_angle(&mut self, before: &str) -> Result<(), TurnError> {
        if before.ends_with('<') {
            return self.name_last_capture(Capture::Withdrawal);
        }
        if self.path.len() > 1 && before.ends_with('>') && !before.ends_with("->") {
            self.after_angles.push(self.path.len() - 1);
        }
        Ok(())
    }

    /// Whether the `a` between `before` and `after` is the Spanish for "to", and not an approach.
    ///
    /// No capture can follow the origin, so `e2 a e3` is Spanish. In a text that has shown itself
    /// to be Spanish, so is each later ` a ` before a point.
    fn a_means_to(&self, is_spanish: bool, before: &str, after: &str) -> bool {
        if self.path.len() == 1 {
            return !after.is_empty();
        }
        is_spanish && before.ends_with(' ') && point_name(after.trim_start()).is_some()
    }

    fn add_point(&mut self, name: &str) -> Result<(), TurnError> {
        const MAX_QUOTED_CHARS: usize = 4;
        let Some(point) = Point::parse(name) else {
            return Err(TurnError::NoSuchPoint(
                name.chars().take(MAX_QUOTED_CHARS).collect(),
            ));
        };
        if self.stops {
            return Err(TurnError::NotATurn);
        }

        // `f4-e5, e5-e4` names the point between two steps twice.
        let is_repeated = matches!(self.path[..], [_origin, .., (last, _)] if last == point);
        if !is_repeated {
            self.path.push((point, None));
        }
        Ok(())
    }

    fn add_meaning(&mut self, meaning: Meaning) -> Result<(), TurnError> {
        match meaning {
            Meaning::Filler => {}
            Meaning::Stop => self.stops = true,
            Meaning::Capture(capture) => self.name_last_capture(capture)?,
            Meaning::Takes => return Err(TurnError::NotATurn),
        }
        Ok(())
    }

    /// Fails if there is no step yet, or if the last was said to capture in the other way.
    fn name_last_capture(&mut self, capture: Capture) -> Result<(), TurnError> {
        let [_origin, .., (_, named)] = self.path.as_mut_slice() else {
            return Err(TurnError::NotATurn);
        };
        if named.is_some_and(|earlier| earlier != capture) {
            return Err(TurnError::NotATurn);
        }
        *named = Some(capture);
        Ok(())
    }
}

/// The text before the remark, in lower case and with plain letters, dashes and apostrophes.
pub(super) fn normalize(text: &str) -> String {
    text.nfkc()
        .take_while(|&character| character != REMARK)
        .flat_map(char::to_lowercase)
        .map(|character| match character {
            '‐'..='―' | '−' => '-',
            '‘' | '’' => '\'',
            _ => character,
        })
        .collect()
}

/// If `text` ends as `d3e3-` does, this adds the full stop that makes its hyphen a withdrawal.
pub(super) fn with_final_withdrawal(text: &str) -> Option<String> {
    let steps = text
        .trim_end()
        .trim_end_matches(['!', '?'])
        .strip_suffix(|last| matches!(last, '-' | '‐'..='―' | '−'))?;
    steps
        .ends_with(char::is_numeric)
        .then(|| format!("{steps}-."))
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

/// The letter and the digits with which `text` begins, whether or not they name a real point.
fn point_name(text: &str) -> Option<&str> {
    let after_letter = text.strip_prefix(|character: char| character.is_ascii_lowercase())?;
    let digits = after_letter.bytes().take_while(u8::is_ascii_digit).count();
    (digits > 0).then(|| &text[..=digits])
}

fn begins_with_a_count(text: &str) -> bool {
    text.trim_start()
        .starts_with(|next: char| next.is_ascii_digit())
}
