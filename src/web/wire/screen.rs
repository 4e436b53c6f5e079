//! The messages that a page is sent.

use base64::{Engine, prelude::BASE64_STANDARD};
use serde_json::{Value, json};

use super::{
    board::{board, by_color, side},
    choices::choices,
    text::lines,
};
use crate::{
    chat::{Attachment, Button, Chat, Message, ShownMatch, Style, Words, page_words},
    model::{Language, Theme},
    web::followed::FollowedGame,
};

pub fn signal(kind: &str) -> Value {
    json!({ "type": kind })
}

pub fn look(language: Language, theme: Theme) -> Value {
    json!({
        "type": "look",
        "language": language.code(),
        "theme": theme.name(),
        "words": page_words(Words::new(language)),
    })
}

/// A message that leaves the screen as it is.
pub async fn aside(kind: &str, message: &Message, chat: &Chat) -> Value {
    json!({ "type": kind, "lines": lines(&message.text, chat).await, "buttons": buttons(message) })
}

pub async fn screen(message: &Message, followed: Option<&FollowedGame>, chat: &Chat) -> Value {
    let lines = lines(&message.text, chat).await;
    let shown = message.game.as_deref();
    let file = message.file.as_ref();
    let undrawn = file.and_then(|file| file.undrawn.as_ref());
    json!({
        "type": "screen",
        "lines": lines,
        "buttons": buttons(message),
        "board": undrawn.and_then(|content| board(content, shown.map(|shown| &shown.game))),
        "choices": message.asks.as_ref().map(choices),
        "file": file.filter(|file| file.undrawn.is_none()).map(drawn_file),
        "game": shown.zip(followed).map(|(shown, followed)| game(shown, followed)),
    })
}

fn game(shown: &ShownMatch, followed: &FollowedGame) -> Value {
    json!({
        "name": format!("{}~{}", shown.reference.id, shown.reference.stamp),
        "resumingId": followed.refreshing_id(),
        "version": shown.version.0,
        "isLive": shown.is_live,
        "running": shown.running.map(side),
        "timeLeft": by_color(|color| json!(shown.time_left[color].map(|left| left.as_millis()))),
        "ratings": by_color(|color| json!(followed.ratings[color])),
    })
}

fn buttons(message: &Message) -> Vec<Vec<Value>> {
    let row = |row: &Vec<Button>| row.iter().map(button).collect();
    message.rows.iter().map(row).collect()
}

fn button(button: &Button) -> Value {
    let style = match button.style {
        Style::Primary | Style::Success => "primary",
        Style::Plain => "plain",
        Style::Danger => "danger",
    };
    json!({ "id": button.id, "label": button.label, "style": style, "isEnabled": button.enabled })
}

fn drawn_file(file: &Attachment) -> Value {
    let is_picture = file.bytes.starts_with(b"\x89PNG");
    let media_type = if is_picture {
        "image/png"
    } else {
        "text/plain"
    };
    json!({
        "name": file.name,
        "alt": file.alt,
        "isPicture": is_picture,
        "url": format!("data:{media_type};base64,{}", BASE64_STANDARD.encode(&file.bytes)),
    })
}
