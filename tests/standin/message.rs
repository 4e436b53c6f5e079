use std::{collections::BTreeSet, fmt, time::Instant};

use axum::body::Bytes;
use serde_json::{Value, json};

use super::{
    User,
    ids::{Mark, MessageId, Place, TIMESTAMP, UserId, snowflake},
    limits,
    refusal::{Checked, list, plain, require, text},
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
    /// A public follow-up to a private or deleted message. Others see "Original message was deleted" above it.
    pub orphaned: bool,
    /// Whose own install of the app made it. Its buttons work for everyone by that install.
    pub installer: Option<UserId>,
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
    /// Only the first eight, in lean mode.
    pub bytes: Bytes,
    pub(super) id: u64,
}

impl fmt::Debug for File {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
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

/// What a request sends. A file's id is the number in its field's name.
#[derive(Clone, Copy)]
pub(super) struct Draft<'a> {
    pub body: &'a Value,
    pub uploads: &'a [File],
}

impl Draft<'_> {
    pub fn is_private(self) -> bool {
        self.body["flags"].as_u64().unwrap_or(0) & EPHEMERAL != 0
    }

    /// Who is notified. The kinds in `by_default` are, where `allowed_mentions` is left out.
    pub fn pings(self, by_default: &[&str]) -> BTreeSet<Ping> {
        let (allowed, content) = (&self.body["allowed_mentions"], text(&self.body["content"]));
        let parses = |kind: &str| match allowed {
            Value::Null => by_default.contains(&kind),
            _ => list(&allowed["parse"]).iter().any(|parsed| parsed == kind),
        };
        let allows = |kind: &str, id: &str| {
            parses(kind)
                || list(&allowed[kind])
                    .iter()
                    .any(|listed| plain(listed) == id)
        };
        let mentions = content
            .split("<@")
            .skip(1)
            .filter_map(|rest| Some(rest.split_once('>')?.0.trim_start_matches('!')));
        let named = mentions.filter_map(|id| match id.strip_prefix('&') {
            Some(role) => {
                (role.parse::<u64>().is_ok() && allows("roles", role)).then_some(Ping::Role)
            }
            None => id
                .parse()
                .ok()
                .filter(|_| allows("users", id))
                .map(|id| Ping::User(UserId(id))),
        });
        let everyone =
            parses("everyone") && (content.contains("@everyone") || content.contains("@here"));
        named.chain(everyone.then_some(Ping::Everyone)).collect()
    }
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

    /// The content and the embeds' words, a piece a line.
    pub fn text(&self) -> String {
        let embedded = list(&self.embeds).iter().flat_map(|embed| {
            let fields = list(&embed["fields"])
                .iter()
                .flat_map(|field| [&field["name"], &field["value"]]);
            let head = [
                &embed["author"]["name"],
                &embed["title"],
                &embed["description"],
            ];
            head.into_iter()
                .chain(fields)
                .chain([&embed["footer"]["text"]])
                .map(text)
        });
        let pieces = [self.content.as_str()].into_iter().chain(embedded);
        pieces
            .filter(|piece| !piece.is_empty())
            .collect::<Vec<_>>()
            .join("\n")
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
                .filter(|control| control["type"] == 2)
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
            edits: 0,
            created: Instant::now(),
            changed: Instant::now(),
            embeds: json!([]),
            components: json!([]),
        }
    }

    /// This message with the fields that `draft` gives replaced.
    pub(super) fn rewritten(&self, draft: Draft<'_>) -> Checked<Self> {
        limits::check_envelope(draft.body)?;
        let field = |name, old: &Value| json!(list(draft.body.get(name).unwrap_or(old)));
        let message = Self {
            content: draft
                .body
                .get("content")
                .map_or(self.content.as_str(), text)
                .to_owned(),
            embeds: field("embeds", &self.embeds),
            components: field("components", &self.components),
            files: self.files_after(draft)?,
            pings: self.pings.clone(),
            loading: false,
            edits: self.edits + usize::from(!self.loading),
            changed: Instant::now(),
            ..*self
        };
        limits::check_message(&message)?;
        Ok(message)
    }

    /// `attachments` is the whole final list. Without it, new files go beside the old.
    fn files_after(&self, draft: Draft<'_>) -> Checked<Vec<File>> {
        let listed = draft.body["attachments"].as_array();
        let names = |entry: &Value, file: &File| plain(&entry["id"]) == file.id.to_string();
        let entry = |file: &File| listed?.iter().find(|entry| names(entry, file));
        let exists = |entry| {
            self.files
                .iter()
                .chain(draft.uploads)
                .any(|file| names(entry, file))
        };
        require(
            listed.into_iter().flatten().all(exists),
            "attachments lists a file that was not sent",
        )?;
        let kept = self
            .files
            .iter()
            .filter(|file| listed.is_none() || entry(file).is_some())
            .cloned();
        let added = draft.uploads.iter().map(|file| {
            let alt = entry(file)
                .and_then(|entry| entry["description"].as_str())
                .map(str::to_owned);
            File {
                id: snowflake(),
                alt,
                ..file.clone()
            }
        });
        Ok(kept.chain(added).collect())
    }

    pub(super) fn payload(&self) -> Value {
        let attachment = |file: &File| {
            json!({
                "id": file.id.to_string(), "filename": file.name, "description": file.alt, "size": file.size,
                "url": "http://cdn.invalid/", "proxy_url": "http://cdn.invalid/",
            })
        };
        json!({
            "id": self.id.to_string(), "channel_id": self.place.channel.to_string(), "type": 0,
            "author": User::the_bot().payload(), "timestamp": TIMESTAMP, "edited_timestamp": null,
            "content": self.content, "embeds": self.embeds, "components": self.components,
            "attachments": self.files.iter().map(attachment).collect::<Value>(),
            "mentions": [], "mention_roles": [], "mention_everyone": false, "pinned": false, "tts": false,
            "flags": u64::from(self.is_private()) * EPHEMERAL + u64::from(self.loading) * LOADING,
        })
    }
}
