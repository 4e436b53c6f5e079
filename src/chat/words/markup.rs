//! Discord's Markdown, and keeping other people's text from being read as it.

use crate::model::{ChannelId, Place, Timestamp, UserId};

const LONGEST_NAME: usize = 32;

/// One line that pings nobody, links nowhere and formats nothing.
pub fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for character in one_line(text).chars() {
        if "\\*_~`|<>[]#:".contains(character) {
            escaped.push('\\');
        }
        escaped.push(character);
        // A zero-width space keeps `@everyone` from looking like a mention, and `discord.gg/x` like an invite.
        if matches!(character, '@' | '/') {
            escaped.push('\u{200b}');
        }
    }
    escaped
}

/// Without line breaks, and without the marks that turn the rest of a line right to left.
pub fn one_line(text: &str) -> String {
    let kept = text.chars().filter(
        |character| !matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}'),
    );
    let spaced: String = kept
        .map(|character| {
            if character.is_control() {
                ' '
            } else {
                character
            }
        })
        .collect();
    spaced.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// A name as plain text, never empty and never long.
pub fn plain_name(name: &str) -> String {
    let name: String = one_line(name).chars().take(LONGEST_NAME).collect();
    if name.is_empty() {
        "?".into()
    } else {
        name.trim_end().into()
    }
}

pub fn name(name: &str) -> String {
    format!("**{}**", escape(&plain_name(name)))
}

/// The start of what someone typed, to show it back to them.
pub fn quote(typed: &str) -> String {
    let start: String = one_line(typed)
        .replace('`', "'")
        .chars()
        .take(100)
        .collect();
    code(if start.is_empty() { " " } else { &start })
}

/// For our own text, such as notation.
pub fn code(text: impl std::fmt::Display) -> String {
    format!("`{text}`")
}

pub fn mention(user: UserId) -> String {
    format!("<@{user}>")
}

pub fn channels(channels: &[ChannelId]) -> String {
    channels
        .iter()
        .map(|channel| format!("<#{channel}>"))
        .collect::<Vec<_>>()
        .join(" ")
}

/// Opens the place from anywhere, which a channel's mention does not always do.
pub fn link(place: Place) -> String {
    let server = place.guild.map_or("@me".into(), |guild| guild.to_string());
    format!("https://discord.com/channels/{server}/{}", place.channel)
}

/// Counts down by itself, in the reader's language.
pub fn countdown(time: Timestamp) -> String {
    format!("<t:{}:R>", time.seconds())
}

pub fn date(time: Timestamp) -> String {
    format!("<t:{}:d>", time.seconds())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_stays_text() {
        assert_eq!(name("a*b_\n# <@1>"), "**a\\*b\\_ \\# \\<@\u{200b}1\\>**");
        assert_eq!(name("\u{202e} \t"), "**?**");
        assert_eq!(quote("`x`\n"), "`'x'`");
    }
}
