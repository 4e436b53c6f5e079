//! `[Name "value"]`, with the escapes that let a value hold any text.

use std::fmt::{self, Write};

const DOUBLE_QUOTES: &[char] = &['"', '“', '”', '„', '«', '»'];
const SINGLE_QUOTES: &[char] = &['\'', '‘', '’'];

pub(super) struct Tag<'a> {
    pub name: &'a str,
    pub value: String,
    /// As it was written.
    pub text: &'a str,
}

impl<'a> Tag<'a> {
    /// Reads the tag with which `text` begins.
    pub fn parse(text: &'a str) -> Option<Self> {
        let inside = text.strip_prefix('[')?.trim_start();
        let (name, rest) =
            inside.split_at(inside.find(|c: char| !c.is_ascii_alphanumeric() && c != '_')?);
        let rest = rest.trim_start();
        let quotes = [DOUBLE_QUOTES, SINGLE_QUOTES]
            .into_iter()
            .find(|&quotes| rest.starts_with(quotes))?;
        let (value, rest) = read_value(rest.strip_prefix(quotes)?, quotes)?;
        (!name.is_empty()).then(|| Self {
            name,
            value,
            text: &text[..text.len() - rest.len()],
        })
    }
}

/// A quote ends the value only before the closing bracket, since people do not escape the quotes in a name.
fn read_value<'a>(mut rest: &'a str, quotes: &[char]) -> Option<(String, &'a str)> {
    let (mut value, mut after_bracket) = (String::new(), false);
    loop {
        let mut character = rest
            .chars()
            .next()
            .filter(|character| !matches!(character, '\n' | '\r'))?;
        rest = &rest[character.len_utf8()..];
        if character == '\\' {
            (character, rest) = unescape(rest).unwrap_or((character, rest));
        } else if quotes.contains(&character) {
            if let Some(rest) = rest.trim_start().strip_prefix(']') {
                return Some((value, rest));
            } else if after_bracket {
                // This quote opens the next tag's value, so the present one was never closed.
                return None;
            }
        } else {
            after_bracket |= character == '[';
        }
        value.push(character);
    }
}

fn unescape(text: &str) -> Option<(char, &str)> {
    let first = text.chars().next()?;
    let rest = &text[first.len_utf8()..];
    match first {
        'n' => Some(('\n', rest)),
        'r' => Some(('\r', rest)),
        't' => Some(('\t', rest)),
        'u' => {
            let (digits, rest) = rest.split_at_checked(4)?;
            Some((char::from_u32(u32::from_str_radix(digits, 16).ok()?)?, rest))
        }
        _ => (first == '\\' || DOUBLE_QUOTES.contains(&first) || SINGLE_QUOTES.contains(&first))
            .then_some((first, rest)),
    }
}

pub(super) fn write(f: &mut fmt::Formatter<'_>, name: &str, value: &str) -> fmt::Result {
    let has_brackets = value.contains(['[', ']']);
    write!(f, "[{name} \"")?;
    for character in value.chars() {
        match character {
            '\n' => f.write_str("\\n")?,
            '\r' => f.write_str("\\r")?,
            '\t' => f.write_str("\\t")?,
            '\\' | '"' => write!(f, "\\{character}")?,
            _ if has_brackets && DOUBLE_QUOTES.contains(&character) => write!(f, "\\{character}")?,
            _ if disturbs_layout(character) => write!(f, "\\u{:04x}", u32::from(character))?,
            _ => f.write_char(character)?,
        }
    }
    f.write_str("\"]\n")
}

/// Controls, Unicode's own line breaks, and the marks that reverse the direction of writing.
fn disturbs_layout(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}')
}
