//! Channels, threads and DMs.

use crate::model::{ChannelId, GuildId, TimeControl};

/// A channel, thread or DM. It has a server only where that server has added the app.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub guild: Option<GuildId>,
    pub channel: ChannelId,
}

/// The kind of a place.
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
    /// The app is installed only on a user's account, so the bot can answer but not post.
    AnswersOnly,
}

impl Venue {
    /// Whether any number of games between people can be played here at this pace.
    pub const fn holds_several(self, control: TimeControl) -> bool {
        matches!(self, Self::Direct) && control.is_slow()
    }

    pub const fn parent(self) -> Option<ChannelId> {
        match self {
            Self::Thread { parent } => parent,
            _ => None,
        }
    }
}
