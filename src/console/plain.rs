//! Turns Discord's Markdown into plain text.

use crate::chat::{Chat, ConsoleText, Span, Words, spans};

pub async fn plain(markdown: &str, chat: &Chat, words: Words) -> String {
    let mut lines = Vec::new();
    for line in markdown.lines() {
        let mut pieces = Vec::new();
        let (spans, _is_small) = spans(line);
        for span in spans {
            pieces.push(match span {
                Span::Plain(text) | Span::Bold(text) | Span::Code(text) => text,
                Span::Mention(user) => chat
                    .name_of(user)
                    .await
                    .unwrap_or("?".into())
                    .replace(char::is_control, " "),
                Span::Channel(channel) => format!("#{channel}"),
                Span::Countdown(time) => ConsoleText::In(time.since(chat.now())).say(words),
                Span::Date(time) => time.date().unwrap_or_default(),
            });
        }
        lines.push(pieces.concat());
    }
    lines.join("\n")
}
