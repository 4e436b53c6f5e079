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
        /// It touches the word before it, as the `30` of `1m30` does.
        is_attached: bool,
    },
    /// A unit of this many seconds.
    Unit(u64),
    Plus,
    /// "One" at the start, as in "a day", and elsewhere nothing, as in "3 days a turn".
    Article,
    PerTurn,
    PerSide,
    PerGame,
    Increment,
    Filler,
}

impl TimeToken {
    fn is_number(self) -> bool {
        matches!(self, Self::Number { .. })
    }

    fn is_amount(self) -> bool {
        matches!(self, Self::Number { .. } | Self::Unit(_))
    }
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
    (TimeToken::Plus, "+ | plus with avec más mas con ampiana"),
    (TimeToken::Article, "a an one un une una"),
    (
        TimeToken::PerTurn,
        "turn move coup tour jugada turno movimiento hetsika",
    ),
    (
        TimeToken::PerSide,
        "each side player chacun camp joueur bando jugador avy mpilalao",
    ),
    (TimeToken::PerGame, "game partie partida lalao"),
    (TimeToken::Increment, "increment inc incrément incremento"),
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
            [only] if only.contains(&TimeToken::Increment) => Self::without_a_plus(only),
            [only] => Self::of_one_length(only),
            [base, _] if is_about_a_turn(base) => Err(TimeControlError::Unreadable),
            [base, increment] => Self::with_increment(base, increment),
            _ => Err(TimeControlError::Unreadable),
        }
    }

    fn with_increment(
        base: &[TimeToken],
        increment: &[TimeToken],
    ) -> Result<Self, TimeControlError> {
        Ok(Self {
            seconds: seconds_in(base, Some(MINUTE))?,
            increment: Some(seconds_in(increment, Some(1))?),
        })
    }

    /// Reads `10 min 5 sec increment` or `10 min, increment 5 s`. The last number is the increment,
    /// unless the word or the sizes hint that it is the first.
    fn without_a_plus(tokens: &[TimeToken]) -> Result<Self, TimeControlError> {
        let numbers: Vec<_> = (0..tokens.len())
            .filter(|&index| tokens[index].is_number())
            .collect();
        let [.., last_of_base, last] = numbers[..] else {
            return Err(TimeControlError::Unreadable);
        };
        let (base, increment) = tokens.split_at(last);
        if is_about_a_turn(&tokens[..last_of_base]) || base.contains(&TimeToken::PerTurn) {
            return Err(TimeControlError::Ambiguous);
        }

        let time = Self::with_increment(base, increment)?;
        if time.increment >= Some(time.seconds) {
            return Err(TimeControlError::Ambiguous);
        }
        Ok(time)
    }

    /// Reads `3 days a turn` or `10 minutes each`.
    fn of_one_length(tokens: &[TimeToken]) -> Result<Self, TimeControlError> {
        let seconds = seconds_in(tokens, None)?;
        let is_per_turn = tokens.contains(&TimeToken::PerTurn);
        let is_per_game = tokens.contains(&TimeToken::PerGame);
        if (is_per_turn && is_per_game) || may_end_in_an_increment(tokens) {
            return Err(TimeControlError::Ambiguous);
        }

        // "Each turn" is not "each".
        let is_for_the_game = is_per_game || (tokens.contains(&TimeToken::PerSide) && !is_per_turn);
        Ok(Self {
            seconds,
            increment: is_for_the_game.then_some(0),
        })
    }
}

/// Reads a length of time, such as `2h` or `1 day 12 hours`.
pub fn read_span(lower_case: &str) -> Option<Duration> {
    let tokens = tokenize(lower_case).ok()?;
    let is_part_of_a_length = |token: &TimeToken| {
        token.is_amount() || matches!(token, TimeToken::Article | TimeToken::Filler)
    };
    if !tokens.iter().all(is_part_of_a_length) {
        return None;
    }
    let seconds = seconds_in(&tokens, None).ok()?;
    Some(Duration::from_secs(seconds))
}

fn is_about_a_turn(tokens: &[TimeToken]) -> bool {
    tokens.contains(&TimeToken::PerTurn) || tokens.contains(&TimeToken::Increment)
}

/// Whether seconds stand apart after a longer time. `10 min 5 s` may be `10+5`, but `1m30` is one
/// length.
fn may_end_in_an_increment(tokens: &[TimeToken]) -> bool {
    let amounts: Vec<_> = tokens
        .iter()
        .copied()
        .filter(|token| token.is_amount())
        .collect();
    match amounts[..] {
        [
            _,
            _,
            ..,
            TimeToken::Number { is_attached, .. },
            TimeToken::Unit(1),
        ]
        | [
            _,
            ..,
            TimeToken::Unit(MINUTE),
            TimeToken::Number { is_attached, .. },
        ] => !is_attached,
        _ => false,
    }
}

fn tokenize(text: &str) -> Result<Vec<TimeToken>, TimeControlError> {
    let mut tokens = Vec::new();
    let text = strip_quotes(text);
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let (symbol, after) = rest.split_at(first.len_utf8());
        let begins_fraction = first == '.' && after.starts_with(|next: char| next.is_ascii_digit());
        let is_hyphen = matches!(first, '-' | '‐'..='―');

        let length = if first.is_ascii_digit() || begins_fraction {
            let number = leading(rest, |next| matches!(next, '0'..='9' | '.' | ','));
            let number = number.trim_end_matches(['.', ',']);
            let is_attached = text[..text.len() - rest.len()].ends_with(char::is_alphabetic);
            tokens.push(read_number(number, is_attached)?);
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

    // "1 move a day" is "one move a day".
    if let [TimeToken::Number { value: 1.0, .. }, TimeToken::PerTurn, ..] = tokens[..] {
        tokens[0] = TimeToken::Article;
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

fn read_number(text: &str, is_attached: bool) -> Result<TimeToken, TimeControlError> {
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
        is_attached,
    })
}

/// The seconds in `1 h 30 min`. A number alone counts in `bare_unit`.
fn seconds_in(tokens: &[TimeToken], bare_unit: Option<u64>) -> Result<u64, TimeControlError> {
    let starts_with_article = tokens.first() == Some(&TimeToken::Article);
    let amounts = amounts_in(tokens)?;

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

/// The numbers and units. A word among them that could change their sense is refused, as in
/// `3 per day` or `10 min each, 5 s a turn`.
fn amounts_in(tokens: &[TimeToken]) -> Result<Vec<TimeToken>, TimeControlError> {
    let mut amounts: Vec<TimeToken> = Vec::new();
    let mut is_closed = false;
    for &token in tokens {
        if token.is_amount() {
            if is_closed {
                return Err(TimeControlError::Ambiguous);
            }
            amounts.push(token);
        } else if let Some(last) = amounts.last() {
            is_closed |= last.is_number() || token != TimeToken::Filler;
        }
    }
    Ok(amounts)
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
            [
                TimeToken::Number {
                    value, digits: 2, ..
                },
            ] if matches!(last_unit, HOUR | MINUTE) => (value, last_unit / 60),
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
