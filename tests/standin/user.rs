//! Discord's users, and the permissions that they and the bot can have.

use std::ops::{BitOr, Sub};

use serde_json::{Value, json};

use super::ids::{BOT, SERVER, TIMESTAMP, UserId, snowflake};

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
    pub const MANAGE_EVENTS: Self = Self(1 << 33);
    pub const CREATE_PUBLIC_THREADS: Self = Self(1 << 35);
    pub const CREATE_PRIVATE_THREADS: Self = Self(1 << 36);
    pub const SEND_IN_THREADS: Self = Self(1 << 38);
    pub const USE_EXTERNAL_APPS: Self = Self(1 << 50);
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
    /// Whether they have installed the app on their own account.
    pub has_app: bool,
    /// Whether their profile has values that Discord sends and libraries' models refuse.
    pub is_odd: bool,
}

impl User {
    pub fn new(name: &str) -> Self {
        let letters = name
            .to_lowercase()
            .replace(|character: char| !character.is_ascii_alphanumeric(), "");
        Self {
            id: UserId(snowflake()),
            name: name.to_owned(),
            username: if letters.is_empty() {
                "user".to_owned()
            } else {
                letters
            },
            nickname: None,
            locale: "en-US",
            permissions: Permissions::USUAL,
            is_bot: false,
            has_app: false,
            is_odd: false,
        }
    }

    /// The bot under test.
    pub fn the_bot() -> Self {
        Self {
            id: BOT,
            ..Self::other_bot("Fanorona")
        }
    }

    pub fn other_bot(name: &str) -> Self {
        Self {
            is_bot: true,
            ..Self::new(name)
        }
    }

    /// Someone with Manage Server and Manage Messages.
    pub fn moderator(name: &str) -> Self {
        let permissions =
            Permissions::USUAL | Permissions::MANAGE_SERVER | Permissions::MANAGE_MESSAGES;
        Self {
            permissions,
            ..Self::new(name)
        }
    }

    /// Someone with Manage Events.
    pub fn organiser(name: &str) -> Self {
        Self {
            permissions: Permissions::USUAL | Permissions::MANAGE_EVENTS,
            ..Self::new(name)
        }
    }

    pub fn nicknamed(self, nickname: &str) -> Self {
        Self {
            nickname: Some(nickname.to_owned()),
            ..self
        }
    }

    pub fn with_app(self) -> Self {
        Self {
            has_app: true,
            ..self
        }
    }

    pub fn odd(self) -> Self {
        Self {
            is_odd: true,
            ..self
        }
    }

    pub fn speaking(self, locale: &'static str) -> Self {
        Self { locale, ..self }
    }

    pub fn mention(&self) -> String {
        format!("<@{}>", self.id)
    }

    pub(super) fn payload(&self) -> Value {
        let hash = self.image_hash();
        let sku = if self.is_odd {
            None
        } else {
            Some("1144058522808614923")
        };
        json!({
            "id": self.id.to_string(),
            "username": self.username,
            "global_name": self.name,
            "discriminator": "0",
            "bot": self.is_bot,
            "avatar": hash,
            "flags": self.flags(),
            "public_flags": self.flags(),
            "display_name_styles": null,
            "avatar_decoration_data": {"asset": hash, "sku_id": sku, "expires_at": null},
            "collectibles": {
                "nameplate": {
                    "asset": "nameplates/dusk/", "sku_id": sku, "label": "", "palette": "cobalt",
                },
            },
            "primary_guild": {
                "identity_guild_id": SERVER.to_string(), "identity_enabled": true, "tag": "FANO",
                "badge": hash,
            },
        })
    }

    /// The membership, without the user.
    pub(super) fn member_payload(&self) -> Value {
        json!({
            "nick": self.nickname,
            "flags": self.flags(),
            "avatar": self.image_hash(),
            "permissions": self.permissions.0.to_string(),
            "roles": [], "joined_at": TIMESTAMP, "deaf": false, "mute": false, "banner": null,
            "pending": false, "premium_since": null, "communication_disabled_until": null,
            "unusual_dm_activity_until": null,
        })
    }

    fn image_hash(&self) -> &'static str {
        if self.is_odd {
            "v2_not-32-digits"
        } else {
            "0123456789abcdef0123456789abcdef"
        }
    }

    fn flags(&self) -> u64 {
        const UNKNOWN_FLAG: u64 = 1 << 51;
        if self.is_odd { UNKNOWN_FLAG } else { 0 }
    }
}
