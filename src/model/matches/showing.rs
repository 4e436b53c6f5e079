//! The places where a match is shown.

use serde::{Deserialize, Serialize};

use crate::{
    model::{ChannelId, Language, Place, Server, ServerId, ShardKey, Timestamp, Venue},
    rules::ByColor,
};

/// Tells a match's showings apart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct ShowingNumber(pub i64);

/// A match in one place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Showing {
    pub number: ShowingNumber,
    pub server: Option<Server>,
    pub channel: ChannelId,
    pub shard: ShardKey,
    pub venue: Venue,
    pub presence: Presence,
    /// The language of whoever asked for the match here.
    pub locale: Language,
    /// The seats that are pinged here. Each seat is pinged in exactly one showing.
    pub seats: ByColor<bool>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    /// Its boards are posted there.
    Public,
    /// It is shown in a message that only its player sees.
    Private,
    /// Its first message will open a thread under the channel.
    AwaitingThread,
    /// The place is gone. The match goes on wherever its players next ask for it.
    Lost,
}

impl Presence {
    pub const ALL: [Self; 4] = [
        Self::Public,
        Self::Private,
        Self::AwaitingThread,
        Self::Lost,
    ];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Public => "public",
            Self::Private => "private",
            Self::AwaitingThread => "awaiting thread",
            Self::Lost => "lost",
        }
    }
}

impl Showing {
    pub fn place(&self) -> Place {
        Place {
            guild: self.server.as_ref().map(|server| server.guild),
            channel: self.channel,
        }
    }

    pub(in crate::model) fn server_id(&self) -> Option<ServerId> {
        self.server.as_ref().map(|server| server.id)
    }

    /// The server on which its players depend to move. Those of a lost place may ask anywhere.
    pub fn needed_server(&self) -> Option<&Server> {
        match self.presence {
            Presence::Lost => None,
            _ => self.server.as_ref(),
        }
    }

    /// Since when that server has been out of the bot's reach, if it is.
    pub fn away_since(&self) -> Option<Timestamp> {
        self.needed_server()?.away_since()
    }

    pub const fn takes_messages(&self) -> bool {
        matches!(self.presence, Presence::Public | Presence::AwaitingThread)
    }

    /// Whether a new board takes the place of the last, as other people use this channel too.
    pub fn keeps_one_board(&self) -> bool {
        let Some(server) = &self.server else {
            return false;
        };
        matches!(self.venue, Venue::Channel | Venue::Threadless) && !server.settings.keep_boards
    }
}
