//! Reads a length of time as someone typed it, in any of the bot's languages.

use std::time::Duration;

use unicode_normalization::UnicodeNormalization;

use crate::model::common::{DAY, HOUR, MINUTE};

/// Why a text is not a time control.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TimeControlError {
    /// For example, `10` may mean minutes for the game or days for a turn.
    #[error("a number in this time can be read in more than one way")]
    Ambiguous,
    #[error("this time is too short or too long")]
    OutOfRange,
    #[error("this is not a time")]
    Unreadable,
}

#[derive(Clone, Copy, PartialEq)]
enum TimeToken {
    Number {
        value: f64,
        digits: usize,
    },
    /// A unit of this many seconds.
    Unit(u64),
    Plus,
    /// "One" at the start, as in "a day", and elsewhere nothing, as in "3 days a turn".
    Article,
    PerTurn,
    PerSide,
    Filler,
}

/// The words that people may type for each token, in lower case.
const WORDS: &[(TimeToken, &str)] = &[
    (
        TimeToken::Unit(30 * DAY),
        "month months mois mes meses volana",
    ),
    (
        TimeToken::Unit(7 * DAY),
        "w wk wks week weeks sem semaine semaines semana semanas herinandro",
    ),
    (
        TimeToken::Unit(DAY),
        "d day days j jour jours día días dia dias andro",
    ),
    (
        TimeToken::Unit(HOUR),
        "h hr hrs hour hours heure heures hora horas ora",
    ),
    (
        TimeToken::Unit(MINUTE),
        "m mn min mins minute minutes minuto minutos minitra",
    ),
    (
        TimeToken::Unit(1),
        "s sec secs seg second seconds seconde secondes segundo segundos segondra",
    ),
    (TimeToken::Plus, "+ | plus más mas ampiana"),
    (TimeToken::Article, "a an one un une una"),
    (
        TimeToken::PerTurn,
        "turn move coup tour jugada turno movimiento hetsika increment inc incrément incremento",
    ),
    (
        TimeToken::PerSide,
        "each side player game chacun camp joueur partie bando jugador partida avy mpilalao lalao",
    ),
    (
        TimeToken::Filler,
        "/ , . : per par por cada isaky ny and et y sy",
    ),
];

pub(super) struct TypedTime {
    pub seconds: u64,
    /// This is `Some`, even if zero, whenever `seconds` are for the whole game.
    pub increment: Option<u64>,
}

impl TypedTime {
    pub fn parse(text: &str) -> Result<Self, TimeControlError> {
        let text: String = text.nfkc().flat_map(char::to_lowercase).collect();
        let tokens = tokenize(&text)?;
        let parts: Vec<_> = tokens.split(|&token| token == TimeToken::Plus).collect();

        match parts[..] {
            [only] => Ok(Self {
                seconds: seconds_in(only, None)?,
                increment: (scope(only) == Some(TimeToken::PerSide)).then_some(0),
            }),
            [base, increment] if scope(base) != Some(TimeToken::PerTurn) => Ok(Self {
                seconds: seconds_in(base, Some(MINUTE))?,
                increment: Some(seconds_in(increment, Some(1))?),
            }),
            _ => Err(TimeControlError::Unreadable),
        }
    }
}

/// Reads a length of time, such as `2h` or `1 day 12 hours`.
pub fn read_span(lower_case: &str) -> Option<Duration> {
    let tokens = tokenize(lower_case).ok()?;
    let seconds = seconds_in(&tokens, None).ok()?;
    Some(Duration::from_secs(seconds))
}

/// Whether a time is per turn or per side. The last word decides, since "each turn" is not "each".
fn scope(tokens: &[TimeToken]) -> Option<TimeToken> {
    tokens
        .iter()
        .copied()
        .rfind(|token| matches!(token, TimeToken::PerTurn | TimeToken::PerSide))
}

fn tokenize(text: &str) -> Result<Vec<TimeToken>, TimeControlError> {
    let mut tokens = Vec::new();
    let mut rest = strip_quotes(text);
    while let Some(first) = rest.chars().next() {
        let (symbol, after) = rest.split_at(first.len_utf8());
        let begins_fraction = first == '.' && after.starts_with(|next: char| next.is_ascii_digit());
        let is_hyphen = matches!(first, '-' | '‐'..='―');

        let length = if first.is_ascii_digit() || begins_fraction {
            let number = leading(rest, |next| matches!(next, '0'..='9' | '.' | ','));
            let number = number.trim_end_matches(['.', ',']);
            tokens.push(read_number(number)?);
            number.len()
        } else if first.is_alphabetic() {
            let word = leading(rest, char::is_alphabetic);
            tokens.push(read_word(word)?);
            word.len()
        } else if is_hyphen && after.starts_with(char::is_alphabetic) {
            // The hyphen of `3-day` means nothing.
            symbol.len()
        } else {
            tokens.push(read_word(symbol)?);
            symbol.len()
        };
        rest = rest[length..].trim_start();
    }
    Ok(tokens)
}

/// Removes quotes and Markdown from around `text`. A mark at the end alone stays, because it may be
/// a unit, as in `30"`.
fn strip_quotes(text: &str) -> &str {
    let is_wrapping = |character: char| {
        character.is_whitespace() || "`*\"'‘’“”«»\u{200b}\u{feff}".contains(character)
    };
    if text.starts_with(is_wrapping) {
        text.trim_matches(is_wrapping)
    } else {
        text.trim()
    }
}

/// The longest start of `text` whose characters are all `wanted`.
fn leading(text: &str, wanted: fn(char) -> bool) -> &str {
    let end = text.find(|character| !wanted(character));
    &text[..end.unwrap_or(text.len())]
}

fn read_word(word: &str) -> Result<TimeToken, TimeControlError> {
    for &(token, words) in WORDS {
        if words.split(' ').any(|known| known == word) {
            return Ok(token);
        }
    }
    Err(TimeControlError::Unreadable)
}

fn read_number(text: &str) -> Result<TimeToken, TimeControlError> {
    let value = text
        .replace(',', ".")
        .parse()
        .map_err(|_| TimeControlError::Unreadable)?;
    // `1,200` is over a thousand to some, and little over one to others.
    if text
        .split_once(['.', ','])
        .is_some_and(|(_, fraction)| fraction.len() == 3)
    {
        return Err(TimeControlError::Ambiguous);
    }
    Ok(TimeToken::Number {
        value,
        digits: text.len(),
    })
}

/// The seconds in `1 h 30 min`. A number alone counts in `bare_unit`.
fn seconds_in(tokens: &[TimeToken], bare_unit: Option<u64>) -> Result<u64, TimeControlError> {
    let starts_with_article = tokens.first() == Some(&TimeToken::Article);
    let amounts: Vec<_> = tokens
        .iter()
        .copied()
        .filter(|token| matches!(token, TimeToken::Number { .. } | TimeToken::Unit(_)))
        .collect();

    let seconds = match amounts[..] {
        [TimeToken::Number { value, .. }] => {
            let unit = bare_unit.ok_or(TimeControlError::Ambiguous)?;
            value * unit as f64
        }
        [TimeToken::Unit(unit)] if starts_with_article => unit as f64,
        // Malagasy puts the number last.
        [TimeToken::Unit(unit), TimeToken::Number { value, .. }] if !starts_with_article => {
            value * unit as f64
        }
        [] => return Err(TimeControlError::Unreadable),
        _ => sum(&amounts)?,
    };
    Ok(seconds.round() as u64)
}

/// Adds up numbers with ever smaller units. The last unit may be left out, as in `1h30`.
fn sum(amounts: &[TimeToken]) -> Result<f64, TimeControlError> {
    let mut seconds = 0.0;
    let mut last_unit = u64::MAX;
    for pair in amounts.chunks(2) {
        let (value, unit) = match *pair {
            [TimeToken::Number { value, .. }, TimeToken::Unit(unit)] if unit < last_unit => {
                (value, unit)
            }
            [TimeToken::Number { value, digits: 2 }] if matches!(last_unit, HOUR | MINUTE) => {
                (value, last_unit / 60)
            }
            [TimeToken::Number { .. }] | [TimeToken::Number { .. }, TimeToken::Number { .. }] => {
                return Err(TimeControlError::Ambiguous);
            }
            _ => return Err(TimeControlError::Unreadable),
        };
        seconds += value * unit as f64;
        last_unit = unit;
    }
    Ok(seconds)
}
