//! Finds where each kind of comment ends.

use super::word;

/// The mark round a block of code in Markdown.
pub(super) const FENCE: &str = "```";

/// The length of the fence that begins `text`, with the name of a language if one follows.
pub(super) fn fence_length(text: &str) -> usize {
    let after_language = text[FENCE.len()..].trim_start_matches(|c: char| c.is_ascii_alphabetic());
    if after_language.starts_with(char::is_whitespace) {
        text.len() - after_language.len()
    } else {
        FENCE.len()
    }
}

/// The length of the `{comment}` that begins `text`, if it is closed.
pub(super) fn braces_length(text: &str) -> Option<usize> {
    Some(text.find('}')? + 1)
}

/// The length of the `(variation)` that begins `text`, if it is closed. Parentheses within a
/// `{comment}` do not count.
pub(super) fn variation_length(text: &str) -> Option<usize> {
    let mut depth = 0_usize;
    let mut in_braces = false;
    for (index, byte) in text.bytes().enumerate() {
        match byte {
            b'{' => in_braces = true,
            b'}' => in_braces = false,
            b'(' if !in_braces => depth += 1,
            b')' if !in_braces => depth -= 1,
            _ => {}
        }
        if depth == 0 {
            return Some(index + 1);
        }
    }
    None
}

/// The length of the annotation, such as `$12`, that begins `text`.
pub(super) fn annotation_length(text: &str) -> usize {
    let digits = text[1..].bytes().take_while(u8::is_ascii_digit).count();
    1 + digits
}

/// The text before the next tag, turn number or result. Where the line breaks were lost, a line
/// comment is taken to end there.
pub(super) fn before_next_token(text: &str) -> &str {
    for (start, later) in word::after_blanks(text) {
        let is_number = later.contains('.') && word::number(later).is_some();
        if is_number || later.starts_with('[') || word::leading_score(&text[start..]).is_some() {
            return &text[..start];
        }
    }
    text
}
