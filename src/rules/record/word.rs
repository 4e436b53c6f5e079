//! What a word looks like, before any position is asked.

use unicode_normalization::UnicodeNormalization;

use super::score::Score;

pub(super) fn is_blank(character: char) -> bool {
    character.is_whitespace()
        || matches!(
            character,
            '`' | '\u{1a}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}'
        )
}

pub(super) fn is_dash(character: char) -> bool {
    matches!(character, '-' | '‐'..='―' | '−' | '>' | '→')
}

/// The first word of `text`, which must not begin with a blank. A comma stays with the word before it.
pub(super) fn first(text: &str) -> &str {
    let mut after_comma = false;
    let end = text.char_indices().find(|&(index, character)| {
        let ends =
            after_comma || (index > 0 && (is_blank(character) || "[{(;$".contains(character)));
        after_comma = character == ',';
        ends
    });
    &text[..end.map_or(text.len(), |(index, _)| index)]
}

/// The number with which `word` begins, as in `12.`, `12...`, `12)` or `12`, and what follows it.
pub(super) fn number(word: &str) -> Option<(usize, &str)> {
    let after_digits = word.trim_start_matches(|character: char| character.is_ascii_digit());
    let number = word[..word.len() - after_digits.len()].parse().ok()?;
    let rest = after_digits.trim_start_matches(['.', '…', ')', ':']);
    (rest.is_empty() || rest.len() < after_digits.len()).then_some((number, rest))
}

/// Each letter that has one digit after it, on the board or off it.
pub(super) fn point_names(word: &str) -> Vec<String> {
    let plain: Vec<_> = word.nfkc().chain([' ']).collect();
    let is_name = |three: &&[char]| {
        three[0].is_ascii_alphabetic() && three[1].is_ascii_digit() && !three[2].is_numeric()
    };
    plain
        .windows(3)
        .filter(is_name)
        .map(|three| three[..2].iter().collect())
        .collect()
}

/// Whether `text` names two points in a row, as every turn does. One of them may be off the board.
pub(super) fn holds_a_turn(text: &str) -> bool {
    let plain: Vec<_> = text
        .nfkc()
        .filter(|character| character.is_alphanumeric())
        .collect();
    let is_point = |at: usize| {
        matches!(
            plain.get(at..at + 2),
            Some(['a'..='i' | 'A'..='I', '1'..='5'])
        )
    };
    let is_name = |at: usize| {
        matches!(
            plain.get(at..at + 2),
            Some(['a'..='z' | 'A'..='Z', '0'..='9'])
        )
    };
    let is_step = |from, to| (is_point(from) && is_name(to)) || (is_name(from) && is_point(to));
    // Up to two letters may stand between the points, as in `e2xe3` and `e2 to e3`.
    (0..plain.len()).any(|at| (2..=4).any(|gap| is_step(at, at + gap)))
}

/// Whether `text` is turns, with nothing but their numbers and a result among them.
pub(super) fn only_turns(text: &str) -> bool {
    let is_prose = |word: &str| {
        point_names(word).is_empty() && number(word).is_none() && Score::parse(word).is_none()
    };
    holds_a_turn(text)
        && !text
            .split(is_blank)
            .any(|word| word.contains(char::is_alphanumeric) && is_prose(word))
}
