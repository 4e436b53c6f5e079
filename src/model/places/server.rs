use crate::model::{ChannelId, GuildId, Language, ServerId, Theme, TimeControl, Timestamp};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Server {
    pub id: ServerId,
    pub guild: GuildId,
    pub settings: ServerSettings,
    /// Whether the bot is known to have been a member. A server can also add the commands alone.
    pub had_bot: bool,
    /// To within a day, when it last sent an interaction.
    pub seen_at: Timestamp,
    /// When it removed the bot. Its clocks stand still from then on.
    pub removed_at: Option<Timestamp>,
}

/// What a server has not chosen is none, and follows the defaults.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ServerSettings {
    pub theme: Option<Theme>,
    pub language: Option<Language>,
    pub time_control: Option<TimeControl>,
    pub always_threads: bool,
    /// Leaves a game's earlier boards standing.
    pub keep_boards: bool,
    /// Whether its members may seek games with people elsewhere.
    pub strangers: bool,
    /// Where games may start. With none listed, they may anywhere.
    pub channels: Vec<ChannelId>,
}

impl Default for ServerSettings {
    fn default() -> Self {
        Self {
            theme: None,
            language: None,
            time_control: None,
            always_threads: false,
            keep_boards: false,
            strangers: true,
            channels: Vec::new(),
        }
    }
}

impl ServerSettings {
    /// Few enough to list in one message.
    pub const MAX_CHANNELS: usize = 40;

    /// A thread is allowed where its `parent` is.
    pub fn allows(&self, channel: ChannelId, parent: Option<ChannelId>) -> bool {
        self.channels.is_empty()
            || self
                .channels
                .iter()
                .any(|&allowed| allowed == channel || Some(allowed) == parent)
    }
}
