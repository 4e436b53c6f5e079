//! Our messages as Discord's JSON. Serenity's builders differ by route, and Discord's bodies do not.

use serde_json::{Value, json};

use crate::chat::{Attachment, Button, Message, Style};

const SUPPRESS_EMBEDS: u64 = 1 << 2;
pub(super) const EPHEMERAL: u64 = 1 << 6;

pub(super) struct Payload {
    pub body: Value,
    pub file: Option<Attachment>,
}

impl Payload {
    /// Every part is given, so that an edit leaves nothing of the old message.
    pub fn edit(message: Message) -> Self {
        let attachments = message
            .file
            .iter()
            .map(|file| json!({ "id": 0, "filename": file.name, "description": file.alt }));
        let rows = message.rows.iter().map(
            |row| json!({ "type": 1, "components": row.iter().map(button).collect::<Value>() }),
        );
        let mut pings: Vec<_> = message.pings.iter().map(ToString::to_string).collect();
        pings.dedup();
        let body = json!({
            "content": message.text,
            "allowed_mentions": { "parse": [], "users": pings },
            "attachments": attachments.collect::<Value>(),
            "components": rows.collect::<Value>(),
        });
        Self {
            body,
            file: message.file,
        }
    }

    pub fn new(message: Message, private: bool) -> Self {
        let mut payload = Self::edit(message);
        payload.body["flags"] = (SUPPRESS_EMBEDS | if private { EPHEMERAL } else { 0 }).into();
        payload
    }

    pub fn bare(body: Value) -> Self {
        Self { body, file: None }
    }
}

fn button(button: &Button) -> Value {
    let style = match button.style {
        Style::Primary => 1,
        Style::Plain => 2,
        Style::Success => 3,
        Style::Danger => 4,
    };
    let mut json = json!({ "type": 2, "style": style, "label": button.label, "custom_id": button.id, "disabled": !button.enabled });
    if let Some(emoji) = button.emoji {
        json["emoji"] = json!({ "name": emoji });
    }
    json
}
