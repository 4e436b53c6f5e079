//! A message's text, in pieces that the page sets as text and never reads as markup.

use serde_json::{Value, json};

use crate::chat::{Chat, Span, spans};

pub async fn lines(markdown: &str, chat: &Chat) -> Vec<Value> {
    let mut lines = Vec::new();
    for line in markdown.lines().filter(|line| !line.trim().is_empty()) {
        let (spans, is_small) = spans(line);
        let mut pieces = Vec::new();
        for span in spans {
            pieces.push(piece(span, chat).await);
        }
        lines.push(json!({ "isSmall": is_small, "spans": pieces }));
    }
    lines
}

async fn piece(span: Span, chat: &Chat) -> Value {
    let (kind, text) = match span {
        Span::Plain(text) => ("plain", text),
        Span::Bold(text) => ("bold", text),
        Span::Code(text) => ("code", text),
        Span::Mention(user) => ("bold", chat.name_of(user).await.unwrap_or_default()),
        // Only Discord knows what a channel is called.
        Span::Channel(_) => ("plain", "Discord".to_owned()),
        Span::Date(time) => ("plain", time.date().unwrap_or_default()),
        Span::Countdown(time) => {
            return json!({ "kind": "time", "seconds": time.seconds() - chat.now().seconds() });
        }
    };
    json!({ "kind": kind, "text": text })
}
