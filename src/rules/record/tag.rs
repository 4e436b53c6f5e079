//! Reads and writes `[Name "value"]`, with the escapes that let a value hold any text.

use std::fmt::{self, Write};

const DOUBLE_QUOTES: &[char] = &['"', '“', '”', '„', '«', '»'];
const SINGLE_QUOTES: &[char] = &['\'', '‘', '’'];

pub(super) struct Tag<'a> {
    pub name: &'a str,
    pub value: String,
    /// The whole tag, as it was written.
    pub text: &'a str,
}

impl<'a> Tag<'a> {
    /// Reads the tag with which `text` begins.
    pub fn parse(text: &'a str) -> Option<Self> {
        let inside = text.strip_prefix('[')?.trim_start();
        let name_length = inside.find(|c: char| !c.is_ascii_alphanumeric() && c != '_')?;
        let (name, rest) = inside.split_at(name_length);
        if name.is_empty() {
            return None;
        }

        let rest = rest.trim_start();
        let quotes = if rest.starts_with(DOUBLE_QUOTES) {
            DOUBLE_QUOTES
        } else {
            SINGLE_QUOTES
        };
        let (value, rest) = read_value(rest.strip_prefix(quotes)?, quotes)?;
        Some(Self {
            name,
            value,
            text: &text[..text.len() - rest.len()],
        })
    }
}

/// The tags of one game. Their names are compared in any letter case.
#[derive(Default)]
pub(super) struct TagList<'a> {
    tags: Vec<Tag<'a>>,
}

impl<'a> TagList<'a> {
    pub fn len(&self) -> usize {
        self.tags.len()
    }

    pub fn is_empty(&self) -> bool {
        self.tags.is_empty()
    }

    pub fn push(&mut self, tag: Tag<'a>) {
        self.tags.push(tag);
    }

    pub fn get(&self, name: &str) -> Option<&Tag<'a>> {
        Some(&self.tags[self.index_of(name)?])
    }

    pub fn remove(&mut self, name: &str) -> Option<Tag<'a>> {
        let index = self.index_of(name)?;
        Some(self.tags.remove(index))
    }

    pub fn remove_value(&mut self, name: &str) -> Option<String> {
        self.remove(name).map(|tag| tag.value)
    }

    pub fn into_names_and_values(self) -> Vec<(String, String)> {
        self.tags
            .into_iter()
            .map(|tag| (tag.name.to_owned(), tag.value))
            .collect()
    }

    fn index_of(&self, name: &str) -> Option<usize> {
        self.tags
            .iter()
            .position(|tag| tag.name.eq_ignore_ascii_case(name))
    }
}

/// Returns the value and the text after the tag. A quote ends the value only before the closing
/// bracket, since people do not escape the quotes in a name.
fn read_value<'a>(mut rest: &'a str, quotes: &[char]) -> Option<(String, &'a str)> {
    let mut value = String::new();
    let mut has_seen_bracket = false;
    loop {
        let mut character = rest.chars().next()?;
        rest = &rest[character.len_utf8()..];
        match character {
            '\n' | '\r' => return None,
            '[' => has_seen_bracket = true,
            '\\' => {
                if let Some((escaped, after_escape)) = unescape(rest) {
                    character = escaped;
                    rest = after_escape;
                }
            }
            _ if quotes.contains(&character) => {
                if let Some(after_tag) = rest.trim_start().strip_prefix(']') {
                    return Some((value, after_tag));
                }
                // This quote opens the next tag's value, so the present one was never closed.
                if has_seen_bracket {
                    return None;
                }
            }
            _ => {}
        }
        value.push(character);
    }
}

/// Reads what follows a backslash. Returns the character that it stands for, and the rest.
fn unescape(text: &str) -> Option<(char, &str)> {
    let first = text.chars().next()?;
    let rest = &text[first.len_utf8()..];
    match first {
        'n' => Some(('\n', rest)),
        'r' => Some(('\r', rest)),
        't' => Some(('\t', rest)),
        'u' => {
            let (digits, rest) = rest.split_at_checked(4)?;
            let code_point = u32::from_str_radix(digits, 16).ok()?;
            Some((char::from_u32(code_point)?, rest))
        }
        '\\' => Some((first, rest)),
        _ if DOUBLE_QUOTES.contains(&first) || SINGLE_QUOTES.contains(&first) => {
            Some((first, rest))
        }
        _ => None,
    }
}

/// Writes a tag on a line of its own.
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

/// Whether it is a control, one of Unicode's line breaks, or a mark of the direction of writing.
fn disturbs_layout(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}')
}
