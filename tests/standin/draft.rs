//! What a request sends as a message, and the message that comes of it.

use std::{collections::BTreeSet, time::Instant};

use serde_json::{Value, json};

use super::{
    ids::{UserId, snowflake},
    limits,
    message::{EPHEMERAL, File, Message, Ping},
    refusal::{Checked, list, plain, require, text},
};

#[derive(Clone, Copy)]
pub(super) struct Draft<'a> {
    pub body: &'a Value,
    /// An upload's id is the number in the name of its form field.
    pub uploads: &'a [File],
}

impl Draft<'_> {
    pub fn is_private(self) -> bool {
        self.body["flags"].as_u64().unwrap_or(0) & EPHEMERAL != 0
    }

    /// Who is notified. Without `allowed_mentions`, the kinds of mention in `by_default` notify.
    pub fn pings(self, by_default: &[&str]) -> BTreeSet<Ping> {
        let allowed = &self.body["allowed_mentions"];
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

        let content = text(&self.body["content"]);
        let mut pings = BTreeSet::new();
        for after_opening in content.split("<@").skip(1) {
            let Some((mention, _)) = after_opening.split_once('>') else {
                continue;
            };
            let id = mention.trim_start_matches('!');
            if let Some(role) = id.strip_prefix('&') {
                if role.parse::<u64>().is_ok() && allows("roles", role) {
                    pings.insert(Ping::Role);
                }
            } else if let Ok(user) = id.parse()
                && allows("users", id)
            {
                pings.insert(Ping::User(UserId(user)));
            }
        }
        if parses("everyone") && (content.contains("@everyone") || content.contains("@here")) {
            pings.insert(Ping::Everyone);
        }
        pings
    }
}

impl Message {
    /// This message with the fields that `draft` gives replaced.
    pub(super) fn rewritten(&self, draft: Draft<'_>) -> Checked<Self> {
        limits::check_envelope(draft.body)?;
        let list_field = |name, old: &Value| json!(list(draft.body.get(name).unwrap_or(old)));
        let content = match draft.body.get("content") {
            Some(content) => text(content).to_owned(),
            None => self.content.clone(),
        };
        let mut message = Self {
            content,
            embeds: list_field("embeds", &self.embeds),
            components: list_field("components", &self.components),
            files: self.files_after(draft)?,
            pings: self.pings.clone(),
            command: self.command.clone(),
            loading: false,
            changed: Instant::now(),
            ..*self
        };
        // Filling in a placeholder does not count as an edit.
        if !self.loading {
            message.edits += 1;
        }
        limits::check_message(&message)?;
        Ok(message)
    }

    /// `attachments` is the whole final list. Without it, new files go beside the old.
    fn files_after(&self, draft: Draft<'_>) -> Checked<Vec<File>> {
        let attachments = &draft.body["attachments"];
        let names = |entry: &Value, file: &File| plain(&entry["id"]) == file.id.to_string();
        let entry_for = |file: &File| list(attachments).iter().find(|entry| names(entry, file));
        for entry in list(attachments) {
            let mut known = self.files.iter().chain(draft.uploads);
            let exists = known.any(|file| names(entry, file));
            require(exists, "attachments lists a file that was not sent")?;
        }

        let mut files = self.files.clone();
        if attachments.is_array() {
            files.retain(|file| entry_for(file).is_some());
        }
        for upload in draft.uploads {
            let alt = entry_for(upload).and_then(|entry| entry["description"].as_str());
            files.push(File {
                id: snowflake(),
                alt: alt.map(str::to_owned),
                ..upload.clone()
            });
        }
        Ok(files)
    }
}
