//! Discord's Markdown, and keeping other people's text from being read as it.

use crate::model::{ChannelId, CommandId, Place, Timestamp, UserId};

const LONGEST_NAME: usize = 32;
const LONGEST_QUOTE: usize = 100;
const MARKDOWN_CHARACTERS: &str = "\\*_~`|<>[]#:";
const ZERO_WIDTH_SPACE: char = '\u{200b}';

/// The text as one line that pings nobody, links nowhere and formats nothing.
pub fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for character in one_line(text).chars() {
        if MARKDOWN_CHARACTERS.contains(character) {
            escaped.push('\\');
        }
        escaped.push(character);
        // This keeps `@everyone` from looking like a mention, and `discord.gg/x` like an invite.
        if matches!(character, '@' | '/') {
            escaped.push(ZERO_WIDTH_SPACE);
        }
    }
    escaped
}

/// The text without line breaks, and without the marks that turn the rest of a line right to left.
pub fn one_line(text: &str) -> String {
    let spaced = text
        .replace(is_direction_mark, "")
        .replace(char::is_control, " ");
    let words: Vec<_> = spaced.split_whitespace().collect();
    words.join(" ")
}

const fn is_direction_mark(character: char) -> bool {
    matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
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

/// A name in bold.
pub fn name(name: &str) -> String {
    format!("**{}**", escape(&plain_name(name)))
}

/// The start of what someone typed, to show it back to them.
pub fn quote(typed: &str) -> String {
    let start: String = one_line(typed)
        .replace('`', "'")
        .chars()
        .take(LONGEST_QUOTE)
        .collect();
    code(if start.is_empty() { " " } else { &start })
}

/// Sets the text as code. Nothing is escaped, so this is only for our own text, such as notation.
pub fn code(text: impl std::fmt::Display) -> String {
    format!("`{text}`")
}

pub fn mention(user: UserId) -> String {
    format!("<@{user}>")
}

/// A command that can be tapped, or without an id just its name.
pub fn command(name: &str, id: Option<CommandId>) -> String {
    match id {
        Some(id) => format!("</{name}:{id}>"),
        None => code(format!("/{name}")),
    }
}

pub fn channels(channels: &[ChannelId]) -> String {
    let mentions: Vec<_> = channels
        .iter()
        .map(|channel| format!("<#{channel}>"))
        .collect();
    mentions.join(" ")
}

/// A link that opens the place from anywhere, which a channel's mention does not always do.
pub fn link(place: Place) -> String {
    let server = match place.guild {
        Some(guild) => guild.to_string(),
        None => "@me".into(),
    };
    format!("https://discord.com/channels/{server}/{}", place.channel)
}

/// A time that Discord counts down to, in the reader's language.
pub fn countdown(time: Timestamp) -> String {
    format!("<t:{}:R>", time.seconds())
}

pub fn date(time: Timestamp) -> String {
    format!("<t:{}:d>", time.seconds())
}

pub fn date_and_time(time: Timestamp) -> String {
    format!("<t:{}:F>", time.seconds())
}

/// The rank at the start of a line. It is set as code, as Discord would renumber a Markdown list.
pub fn rank(rank: impl std::fmt::Display) -> String {
    code(format!("{rank:>2}."))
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
