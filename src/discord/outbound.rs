//! Turns our messages into Discord's JSON.
//!
//! Serenity's builders are not used, as they differ by route while Discord's bodies do not.

use serde_json::{Value, json};

use crate::chat::{Attachment, Button, Message, PersonPicker, Style};

const SUPPRESS_EMBEDS: u64 = 1 << 2;
pub(super) const EPHEMERAL: u64 = 1 << 6;

const ROW_COMPONENT: u8 = 1;
const BUTTON_COMPONENT: u8 = 2;
const USER_SELECT_COMPONENT: u8 = 5;
const LINK_STYLE: u8 = 5;

/// The body of a request, with the file that goes beside it.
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
        let pickers = message.picker.iter().map(|list| json!([picker(list)]));
        let buttons = button_rows(&message).into_iter().map(Value::from);
        let rows = pickers
            .chain(buttons)
            .map(|controls: Value| json!({ "type": ROW_COMPONENT, "components": controls }));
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
        payload.body["flags"] = (SUPPRESS_EMBEDS | visibility_flags(private)).into();
        payload
    }

    pub fn bare(body: Value) -> Self {
        Self { body, file: None }
    }

    /// Whether it makes a new message that everyone can see.
    pub fn is_public(&self) -> bool {
        let flags = self.body["flags"].as_u64();
        flags.is_some_and(|flags| flags & EPHEMERAL == 0)
    }
}

pub(super) const fn visibility_flags(private: bool) -> u64 {
    if private { EPHEMERAL } else { 0 }
}

fn button_rows(message: &Message) -> Vec<Vec<Value>> {
    let as_json = |row: &Vec<Button>| row.iter().map(button).collect();
    let mut rows: Vec<Vec<Value>> = message.rows.iter().map(as_json).collect();
    if let Some(link) = &message.link {
        let link = json!({ "type": BUTTON_COMPONENT, "style": LINK_STYLE, "label": link.label, "url": link.url });
        match rows.last_mut() {
            Some(row) if row.len() < Button::PER_ROW => row.push(link),
            _ => rows.push(vec![link]),
        }
    }
    rows
}

fn picker(picker: &PersonPicker) -> Value {
    json!({
        "type": USER_SELECT_COMPONENT,
        "custom_id": picker.id,
        "placeholder": picker.prompt,
    })
}

fn button(button: &Button) -> Value {
    let style = match button.style {
        Style::Primary => 1,
        Style::Plain => 2,
        Style::Success => 3,
        Style::Danger => 4,
    };
    let mut json = json!({
        "type": BUTTON_COMPONENT,
        "style": style,
        "label": button.label,
        "custom_id": button.id,
        "disabled": !button.enabled,
    });
    if let Some(emoji) = button.emoji {
        json["emoji"] = json!({ "name": emoji });
    }
    json
}
