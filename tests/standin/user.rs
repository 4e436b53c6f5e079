use std::ops::{BitOr, Sub};

use serde_json::{Value, json};

use super::ids::{APPLICATION, TIMESTAMP, UserId, snowflake};

/// A set of permissions: `|` adds to it and `-` takes from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Permissions(pub u64);

impl Permissions {
    pub const MANAGE_SERVER: Self = Self(1 << 5);
    pub const VIEW_CHANNEL: Self = Self(1 << 10);
    pub const SEND_MESSAGES: Self = Self(1 << 11);
    pub const MANAGE_MESSAGES: Self = Self(1 << 13);
    pub const EMBED_LINKS: Self = Self(1 << 14);
    pub const ATTACH_FILES: Self = Self(1 << 15);
    pub const READ_HISTORY: Self = Self(1 << 16);
    pub const CREATE_PUBLIC_THREADS: Self = Self(1 << 35);
    pub const CREATE_PRIVATE_THREADS: Self = Self(1 << 36);
    pub const SEND_IN_THREADS: Self = Self(1 << 38);
    /// What the invite link asks for, and what a member has by default.
    pub const USUAL: Self = Self(309_237_763_072);

    pub fn contains(self, other: Self) -> bool {
        self.0 & other.0 == other.0
    }
}

impl BitOr for Permissions {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for Permissions {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct User {
    pub id: UserId,
    /// The display name.
    pub name: String,
    pub username: String,
    /// The name in every server, if it is another.
    pub nickname: Option<String>,
    pub locale: &'static str,
    /// What the user may do in every server.
    pub permissions: Permissions,
    pub is_bot: bool,
}

impl User {
    pub fn new(name: &str) -> Self {
        let letters = name.to_lowercase().replace(|character: char| !character.is_ascii_alphanumeric(), "");
        Self {
            id: UserId(snowflake()),
            name: name.to_owned(),
            username: if letters.is_empty() { "user".to_owned() } else { letters },
            nickname: None,
            locale: "en-US",
            permissions: Permissions::USUAL,
            is_bot: false,
        }
    }

    /// The bot under test.
    pub fn the_bot() -> Self {
        Self { id: APPLICATION, ..Self::other_bot("Fanorona") }
    }

    pub fn other_bot(name: &str) -> Self {
        Self { is_bot: true, ..Self::new(name) }
    }

    /// Someone with Manage Server and Manage Messages.
    pub fn moderator(name: &str) -> Self {
        let permissions = Permissions::USUAL | Permissions::MANAGE_SERVER | Permissions::MANAGE_MESSAGES;
        Self { permissions, ..Self::new(name) }
    }

    pub fn speaking(self, locale: &'static str) -> Self {
        Self { locale, ..self }
    }

    pub fn mention(&self) -> String {
        format!("<@{}>", self.id)
    }

    pub(super) fn payload(&self) -> Value {
        json!({
            "id": self.id.to_string(), "username": self.username, "global_name": self.name,
            "discriminator": "0", "avatar": null, "bot": self.is_bot,
        })
    }

    /// The membership, without the user.
    pub(super) fn member_payload(&self) -> Value {
        json!({
            "nick": self.nickname, "roles": [], "joined_at": TIMESTAMP, "deaf": false, "mute": false, "flags": 0,
            "permissions": self.permissions.0.to_string(),
        })
    }
}
