use super::{ChannelId, GuildId, Language, ServerId, Theme, TimeControl, Timestamp};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Server {
    pub id: ServerId,
    pub guild: GuildId,
    pub settings: ServerSettings,
    /// When it removed the bot. Its clocks stand still from then on.
    pub removed_at: Option<Timestamp>,
}

/// What a server has not chosen is none, and follows the defaults.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ServerSettings {
    pub theme: Option<Theme>,
    pub language: Option<Language>,
    pub time_control: Option<TimeControl>,
    pub always_threads: bool,
    /// Where games may start. With none listed, they may anywhere.
    pub channels: Vec<ChannelId>,
}

impl ServerSettings {
    /// Few enough to list in one message.
    pub const MAX_CHANNELS: usize = 40;

    /// A thread is allowed where its `parent` is.
    pub fn allows(&self, channel: ChannelId, parent: Option<ChannelId>) -> bool {
        self.channels.is_empty() || self.channels.iter().any(|&allowed| allowed == channel || Some(allowed) == parent)
    }
}
