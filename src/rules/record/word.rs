//! Judges words by their look alone, without a position.

use std::iter;

use unicode_normalization::UnicodeNormalization;

use super::score::Score;

/// Whether it is white space, a backtick, or one of the invisible marks that editors leave.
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

/// The first word of `text`, which must not begin with a blank. A comma stays with the word before
/// it.
pub(super) fn first(text: &str) -> &str {
    for (index, character) in text.char_indices() {
        if character == ',' {
            return &text[..=index];
        }
        if index > 0 && (is_blank(character) || "[{(;$".contains(character)) {
            return &text[..index];
        }
    }
    text
}

/// Each word of `text` that follows a blank, with the index at which it starts.
pub(super) fn after_blanks(text: &str) -> impl Iterator<Item = (usize, &str)> {
    text.match_indices(is_blank)
        .map(|(index, blank)| index + blank.len())
        .filter(|&start| !text[start..].starts_with(is_blank))
        .map(|start| (start, first(&text[start..])))
}

/// The result with which `text` begins, and its text. That may be several words: `1 - 0`.
pub(super) fn leading_score(text: &str) -> Option<(Score, &str)> {
    // This is more than a result in figures takes, and keeps a long line from being searched for blanks.
    const LONGEST: usize = 30;
    if !text.starts_with(['*', '0', '1', '½']) {
        return Score::parse_sentence(text);
    }

    let start = &text[..text.floor_char_boundary(LONGEST)];
    let later_words = after_blanks(start).take(2).map(|(index, _)| index);
    iter::once(0).chain(later_words).find_map(|index| {
        let words = &text[..index + first(&text[index..]).len()];
        Some((Score::parse(words)?, words))
    })
}

/// The number with which `word` begins, as in `12.`, `12...`, `12)` or `12`, and what follows it.
pub(super) fn number(word: &str) -> Option<(usize, &str)> {
    let digit_count = word.bytes().take_while(u8::is_ascii_digit).count();
    let (digits, after_digits) = word.split_at(digit_count);
    let number = digits.parse().ok()?;

    let rest = after_digits.trim_start_matches(['.', '…', ')', ':']);
    let has_punctuation = rest.len() < after_digits.len();
    (rest.is_empty() || has_punctuation).then_some((number, rest))
}

/// Each letter that has one digit after it, whether or not the board has such a point.
pub(super) fn point_names(word: &str) -> Vec<String> {
    // The added space lets a name end the word.
    let characters: Vec<_> = word.nfkc().chain([' ']).collect();
    let mut names = Vec::new();
    for window in characters.windows(3) {
        if let &[file, rank, next] = window
            && file.is_ascii_alphabetic()
            && rank.is_ascii_digit()
            && !next.is_numeric()
        {
            names.push(String::from_iter([file, rank]));
        }
    }
    names
}

/// Whether `text` names two points in a row, as every turn does. One of them may be off the board.
pub(super) fn holds_a_turn(text: &str) -> bool {
    let plain: Vec<_> = text
        .nfkc()
        .filter(|character| character.is_alphanumeric())
        .collect();
    let pair_at = |index: usize| plain.get(index..index + 2);
    let is_point = |index| matches!(pair_at(index), Some(['a'..='i' | 'A'..='I', '1'..='5']));
    let is_name = |index| matches!(pair_at(index), Some(['a'..='z' | 'A'..='Z', '0'..='9']));
    let is_step = |from, to| (is_point(from) && is_name(to)) || (is_name(from) && is_point(to));

    // Up to two letters may stand between the points, as in `e2xe3` and `e2 to e3`.
    (0..plain.len()).any(|from| (from + 2..=from + 4).any(|to| is_step(from, to)))
}

/// Whether `text` is turns, with nothing but their numbers and a result among them.
pub(super) fn only_turns(text: &str) -> bool {
    holds_a_turn(text) && !text.split(is_blank).any(is_prose)
}

fn is_prose(word: &str) -> bool {
    word.contains(char::is_alphanumeric)
        && point_names(word).is_empty()
        && number(word).is_none()
        && Score::parse(word).is_none()
}
