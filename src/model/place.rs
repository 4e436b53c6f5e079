use super::{ChannelId, GuildId};

/// A channel, thread or DM. A DM has no server.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub guild: Option<GuildId>,
    pub channel: ChannelId,
}

/// What kind of place it is, which decides whether a second game can have a thread.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Venue {
    Channel,
    Thread {
        parent: ChannelId,
    },
    /// A DM, the chat of a voice channel, or the console.
    Threadless,
}

impl Venue {
    pub const fn parent(self) -> Option<ChannelId> {
        if let Self::Thread { parent } = self { Some(parent) } else { None }
    }
}
