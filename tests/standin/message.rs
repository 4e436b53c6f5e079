//! The bot's messages, as a test sees them.

use std::{collections::BTreeSet, fmt, time::Instant};

use axum::body::Bytes;
use serde_json::{Value, json};

use super::{
    User,
    codes::component_type,
    ids::{Mark, MessageId, Place, TIMESTAMP, UserId, snowflake},
    refusal::{list, text},
};

pub(super) const EPHEMERAL: u64 = 1 << 6;
const LOADING: u64 = 1 << 7;

/// A message of the bot's, as it stood when it was looked up.
#[derive(Clone, Debug)]
pub struct Message {
    pub id: MessageId,
    pub place: Place,
    pub content: String,
    pub files: Vec<File>,
    /// Who was notified when it was posted. Edits notify no one.
    pub pings: BTreeSet<Ping>,
    /// The one user who can see it, if it is private.
    pub viewer: Option<UserId>,
    /// A deferred answer that is not filled in yet.
    pub loading: bool,
    pub deleted: bool,
    /// A public follow-up to a private or deleted message. Others see "Original message was
    /// deleted" above it.
    pub orphaned: bool,
    /// The user whose own install of the app made it. Its buttons work for everyone by that
    /// install.
    pub installer: Option<UserId>,
    /// The command that it answers, as Discord describes that.
    pub command: Option<Value>,
    pub edits: usize,
    pub created: Instant,
    pub changed: Instant,
    pub embeds: Value,
    pub components: Value,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Ping {
    User(UserId),
    Role,
    Everyone,
}

#[derive(Clone)]
pub struct File {
    pub name: String,
    pub alt: Option<String>,
    pub size: usize,
    /// Lean mode keeps only the first eight bytes.
    pub bytes: Bytes,
    pub(super) id: u64,
}

impl fmt::Debug for File {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            formatter,
            "{} ({} bytes, alt text {:?})",
            self.name, self.size, self.alt
        )
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Button {
    pub label: String,
    pub emoji: Option<String>,
    /// Empty on a link.
    pub custom_id: String,
    pub url: Option<String>,
    pub style: u64,
    pub disabled: bool,
}

impl Message {
    pub fn is_private(&self) -> bool {
        self.viewer.is_some()
    }

    pub fn is_after(&self, mark: Mark) -> bool {
        self.id.0 > mark.0
    }

    /// The moment just after it was posted.
    pub fn mark(&self) -> Mark {
        Mark(self.id.0)
    }

    pub fn pings_only(&self, user: &User) -> bool {
        self.pings.iter().eq([&Ping::User(user.id)])
    }

    /// The content and the embeds' texts, each on its own line.
    pub fn text(&self) -> String {
        let mut pieces = vec![self.content.as_str()];
        for embed in list(&self.embeds) {
            pieces.push(text(&embed["author"]["name"]));
            pieces.push(text(&embed["title"]));
            pieces.push(text(&embed["description"]));
            for field in list(&embed["fields"]) {
                pieces.push(text(&field["name"]));
                pieces.push(text(&field["value"]));
            }
            pieces.push(text(&embed["footer"]["text"]));
        }
        pieces.retain(|piece| !piece.is_empty());
        pieces.join("\n")
    }

    pub fn png(&self) -> Option<&File> {
        self.files
            .iter()
            .find(|file| file.bytes.starts_with(b"\x89PNG"))
    }

    pub fn gif(&self) -> Option<&File> {
        self.files
            .iter()
            .find(|file| file.bytes.starts_with(b"GIF8"))
    }

    /// The buttons of each row. A select's row has none.
    pub fn rows(&self) -> Vec<Vec<Button>> {
        let button = |button: &Value| Button {
            label: text(&button["label"]).to_owned(),
            emoji: button["emoji"]["name"].as_str().map(str::to_owned),
            custom_id: text(&button["custom_id"]).to_owned(),
            url: button["url"].as_str().map(str::to_owned),
            style: button["style"].as_u64().unwrap_or(0),
            disabled: button["disabled"] == true,
        };
        let row = |row: &Value| {
            list(&row["components"])
                .iter()
                .filter(|control| control["type"] == component_type::BUTTON)
                .map(button)
                .collect()
        };
        list(&self.components).iter().map(row).collect()
    }

    pub fn buttons(&self) -> Vec<Button> {
        self.rows().concat()
    }

    /// The button with this label or emoji, live or not.
    pub fn button(&self, label: &str) -> Option<Button> {
        self.buttons()
            .into_iter()
            .find(|button| button.label == label || button.emoji.as_deref() == Some(label))
    }

    pub(super) fn placeholder(place: Place, viewer: Option<UserId>) -> Self {
        Self {
            id: MessageId(snowflake()),
            place,
            content: String::new(),
            files: Vec::new(),
            pings: BTreeSet::new(),
            viewer,
            loading: true,
            deleted: false,
            orphaned: false,
            installer: None,
            command: None,
            edits: 0,
            created: Instant::now(),
            changed: Instant::now(),
            embeds: json!([]),
            components: json!([]),
        }
    }

    pub(super) fn payload(&self) -> Value {
        let attachment = |file: &File| {
            json!({
                "id": file.id.to_string(),
                "filename": file.name,
                "description": file.alt,
                "size": file.size,
                "url": "http://cdn.invalid/",
                "proxy_url": "http://cdn.invalid/",
            })
        };
        let mut flags = 0;
        if self.is_private() {
            flags |= EPHEMERAL;
        }
        if self.loading {
            flags |= LOADING;
        }
        json!({
            "id": self.id.to_string(),
            "channel_id": self.place.channel.to_string(),
            "author": User::the_bot().payload(),
            "content": self.content,
            "embeds": self.embeds,
            "components": self.components,
            "attachments": self.files.iter().map(attachment).collect::<Value>(),
            "flags": flags,
            "interaction": self.command,
            "type": 0, "timestamp": TIMESTAMP, "edited_timestamp": null, "pinned": false,
            "tts": false, "mentions": [], "mention_roles": [], "mention_everyone": false,
        })
    }
}
