//! Someone who has come to the page by a link.

use crate::model::{ChannelId, GuildId, Identity, Language, Place};

/// Who asked for the link, and where. The page shows them only what they could see from there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Visitor {
    pub identity: Identity,
    pub place: Place,
    /// The language of the client in which they asked.
    pub locale: Language,
}

impl Visitor {
    /// Whoever sits at this computer, which acts as one server with one channel.
    pub fn local(locale: Language) -> Self {
        Self {
            identity: Identity::local("Player"),
            place: Place {
                guild: Some(GuildId(1)),
                channel: ChannelId(1),
            },
            locale,
        }
    }
}
