//! A time as someone typed it, before it is held against the limits.

use std::time::Duration;

use unicode_normalization::UnicodeNormalization;

pub(super) const MINUTE: u64 = 60;
pub(super) const HOUR: u64 = 60 * MINUTE;
pub(super) const DAY: u64 = 24 * HOUR;

/// Why a text is no time control.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TimeControlError {
    /// As `10` is: minutes for the game, or days a turn?
    #[error("a number in this time can be read in more than one way")]
    Ambiguous,
    #[error("this time is too short or too long")]
    OutOfRange,
    #[error("this is not a time")]
    Unreadable,
}

#[derive(Clone, Copy, PartialEq)]
enum Token {
    Number {
        value: f64,
        digits: usize,
    },
    /// So many seconds.
    Unit(u64),
    Plus,
    /// "One" at the start, as in "a day", and elsewhere nothing, as in "3 days a turn".
    Article,
    PerTurn,
    PerSide,
    Filler,
}

const WORDS: &[(Token, &str)] = &[
    (Token::Unit(30 * DAY), "month months mois mes meses volana"),
    (
        Token::Unit(7 * DAY),
        "w wk wks week weeks sem semaine semaines semana semanas herinandro",
    ),
    (
        Token::Unit(DAY),
        "d day days j jour jours día días dia dias andro",
    ),
    (
        Token::Unit(HOUR),
        "h hr hrs hour hours heure heures hora horas ora",
    ),
    (
        Token::Unit(MINUTE),
        "m mn min mins minute minutes minuto minutos minitra",
    ),
    (
        Token::Unit(1),
        "s sec secs seg second seconds seconde secondes segundo segundos segondra",
    ),
    (Token::Plus, "+ | plus más mas ampiana"),
    (Token::Article, "a an one un une una"),
    (
        Token::PerTurn,
        "turn move coup tour jugada turno movimiento hetsika increment inc incrément incremento",
    ),
    (
        Token::PerSide,
        "each side player game chacun camp joueur partie bando jugador partida avy mpilalao lalao",
    ),
    (
        Token::Filler,
        "/ , . : per par por cada isaky ny and et y sy",
    ),
];

pub(super) struct TypedTime {
    pub seconds: u64,
    /// There is one, if only of nothing, whenever `seconds` are for the whole game.
    pub increment: Option<u64>,
}

impl TypedTime {
    pub fn parse(text: &str) -> Result<Self, TimeControlError> {
        let tokens = tokens(&text.nfkc().flat_map(char::to_lowercase).collect::<String>())?;
        // The last word decides, since "each turn" is not "each".
        let scope = |part: &[Token]| {
            part.iter()
                .copied()
                .rfind(|token| matches!(token, Token::PerTurn | Token::PerSide))
        };
        match tokens
            .split(|&token| token == Token::Plus)
            .collect::<Vec<_>>()[..]
        {
            [only] => Ok(Self {
                seconds: span(only, None)?,
                increment: (scope(only) == Some(Token::PerSide)).then_some(0),
            }),
            [base, increment] if scope(base) != Some(Token::PerTurn) => Ok(Self {
                seconds: span(base, Some(MINUTE))?,
                increment: Some(span(increment, Some(1))?),
            }),
            _ => Err(TimeControlError::Unreadable),
        }
    }
}

/// A length of time, as in `2h` or `1 day 12 hours`.
pub fn read_span(lower_case: &str) -> Option<Duration> {
    span(&tokens(lower_case).ok()?, None)
        .ok()
        .map(Duration::from_secs)
}

fn tokens(text: &str) -> Result<Vec<Token>, TimeControlError> {
    let is_wrapping = |character: char| {
        character.is_whitespace() || "`*\"'‘’“”«»\u{200b}\u{feff}".contains(character)
    };
    // A mark at the end alone may be a unit, as in 30".
    let mut rest = if text.starts_with(is_wrapping) {
        text.trim_matches(is_wrapping)
    } else {
        text.trim()
    };
    let mut tokens = Vec::new();
    while let Some(first) = rest.chars().next() {
        let run = |within: fn(char) -> bool| {
            &rest[..rest
                .find(|character| !within(character))
                .unwrap_or(rest.len())]
        };
        let after_first = &rest[first.len_utf8()..];
        let begins_fraction =
            first == '.' && after_first.starts_with(|next: char| next.is_ascii_digit());
        let piece = if first.is_ascii_digit() || begins_fraction {
            let number = run(|character| matches!(character, '0'..='9' | '.' | ','))
                .trim_end_matches(['.', ',']);
            tokens.push(read_number(number)?);
            number
        } else if matches!(first, '-' | '‐'..='―') && after_first.starts_with(char::is_alphabetic)
        {
            &rest[..first.len_utf8()]
        } else {
            let word = if first.is_alphabetic() {
                run(char::is_alphabetic)
            } else {
                &rest[..first.len_utf8()]
            };
            let known = WORDS
                .iter()
                .find(|(_, words)| words.split(' ').any(|known| known == word));
            tokens.push(known.ok_or(TimeControlError::Unreadable)?.0);
            word
        };
        rest = rest[piece.len()..].trim_start();
    }
    Ok(tokens)
}

fn read_number(text: &str) -> Result<Token, TimeControlError> {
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
    Ok(Token::Number {
        value,
        digits: text.len(),
    })
}

/// The seconds in `1 h 30 min`. A number alone counts in `bare_unit`.
fn span(tokens: &[Token], bare_unit: Option<u64>) -> Result<u64, TimeControlError> {
    let amounts = tokens
        .iter()
        .filter(|token| matches!(token, Token::Number { .. } | Token::Unit(_)));
    let amounts: Vec<_> = amounts.copied().collect();
    let seconds = match amounts[..] {
        [Token::Number { value, .. }] => {
            value * bare_unit.ok_or(TimeControlError::Ambiguous)? as f64
        }
        [Token::Unit(unit)] if tokens.first() == Some(&Token::Article) => unit as f64,
        // Malagasy puts the number last.
        [Token::Unit(unit), Token::Number { value, .. }]
            if tokens.first() != Some(&Token::Article) =>
        {
            value * unit as f64
        }
        [] => return Err(TimeControlError::Unreadable),
        _ => sum(&amounts)?,
    };
    Ok(seconds.round() as u64)
}

/// Numbers with ever smaller units, of which the last may go unsaid, as in `1h30`.
fn sum(amounts: &[Token]) -> Result<f64, TimeControlError> {
    let (mut seconds, mut last_unit) = (0.0, u64::MAX);
    for pair in amounts.chunks(2) {
        let (value, unit) = match *pair {
            [Token::Number { value, .. }, Token::Unit(unit)] if unit < last_unit => (value, unit),
            [Token::Number { value, digits: 2 }] if matches!(last_unit, HOUR | MINUTE) => {
                (value, last_unit / 60)
            }
            [Token::Number { .. }] | [Token::Number { .. }, Token::Number { .. }] => {
                return Err(TimeControlError::Ambiguous);
            }
            _ => return Err(TimeControlError::Unreadable),
        };
        seconds += value * unit as f64;
        last_unit = unit;
    }
    Ok(seconds)
}
