use crate::model::{ChannelId, GuildId};

/// A channel, thread or DM. It has a server only where that server has added the app.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub guild: Option<GuildId>,
    pub channel: ChannelId,
}

/// What kind of place it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Venue {
    Channel,
    Thread {
        parent: Option<ChannelId>,
    },
    /// The chat of a voice channel, or the console.
    Threadless,
    /// The DM with the bot.
    Direct,
    /// Somebody brought the app here on their own account, so the bot can only answer.
    AnswersOnly,
}

impl Venue {
    pub const fn parent(self) -> Option<ChannelId> {
        if let Self::Thread { parent } = self {
            parent
        } else {
            None
        }
    }
}
