//! A server and its settings.

use crate::model::{ChannelId, GuildId, Language, ServerId, Theme, TimeControl, Timestamp};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Server {
    pub id: ServerId,
    pub guild: GuildId,
    pub settings: ServerSettings,
    /// Whether the bot is known to have been a member. A server can also add the commands alone.
    pub had_bot: bool,
    /// When it last sent an interaction, to within a day.
    pub seen_at: Timestamp,
    /// When it removed the bot.
    pub removed_at: Option<Timestamp>,
    /// When Discord announced an outage of it.
    pub unavailable_since: Option<Timestamp>,
}

impl Server {
    /// Since when it has been out of the bot's reach, if it is.
    pub fn away_since(&self) -> Option<Timestamp> {
        let causes = [self.removed_at, self.unavailable_since];
        causes.into_iter().flatten().min()
    }
}

/// A setting that the server has not chosen is `None`, and follows the default.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ServerSettings {
    pub theme: Option<Theme>,
    pub language: Option<Language>,
    pub time_control: Option<TimeControl>,
    pub always_threads: bool,
    /// Whether a game's earlier boards stay when a new one is posted.
    pub keep_boards: bool,
    /// Whether its members may seek games with people elsewhere.
    pub strangers: bool,
    /// Where games may start. An empty list allows every channel.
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
    /// The list must fit in one message.
    pub const MAX_CHANNELS: usize = 40;

    /// A thread is allowed where its `parent` is.
    pub fn allows(&self, channel: ChannelId, parent: Option<ChannelId>) -> bool {
        self.channels.is_empty()
            || self.channels.contains(&channel)
            || parent.is_some_and(|parent| self.channels.contains(&parent))
    }
}
