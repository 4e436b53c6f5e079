//! Turns Discord's Markdown into plain text.

use crate::{
    chat::{Chat, ConsoleText, Words},
    model::{Timestamp, UserId},
};

pub async fn plain(markdown: &str, chat: &Chat, words: Words) -> String {
    let mut text = String::new();
    let mut rest = markdown;
    while let Some(first) = rest.chars().next() {
        rest = &rest[first.len_utf8()..];
        match first {
            '\\' => {
                let mut characters = rest.chars();
                text.extend(characters.next());
                rest = characters.as_str();
            }
            '*' | '`' | '\u{200b}' => {}
            // `-# ` starts a line of small print.
            '-' if rest.starts_with("# ") => rest = &rest[2..],
            '<' => match rest.split_once('>') {
                Some((tag, after)) if let Some(shown) = resolve(tag, chat, words).await => {
                    text.push_str(&shown);
                    rest = after;
                }
                _ => text.push(first),
            },
            _ => text.push(first),
        }
    }
    text
}

/// The text for what stands between `<` and `>`, if that is a mention, a channel or a time.
async fn resolve(tag: &str, chat: &Chat, words: Words) -> Option<String> {
    if let Some(user) = tag.strip_prefix('@') {
        let user: UserId = user.parse().ok()?;
        return Some(match chat.name_of(user).await {
            Some(name) => name.replace(char::is_control, " "),
            None => "?".into(),
        });
    }
    if tag.starts_with('#') {
        return Some(tag.into());
    }

    let (seconds, style) = tag.strip_prefix("t:")?.split_once(':')?;
    let milliseconds = seconds.parse::<i64>().ok()?.checked_mul(1000)?;
    let time = Timestamp(milliseconds);
    let is_countdown = style == "R";
    if is_countdown {
        Some(ConsoleText::In(time.since(chat.now())).say(words))
    } else {
        time.date()
    }
}
