//! What a seek's owner is told. It is stored as JSON, so a released name must keep its meaning.

use serde::{Deserialize, Serialize};

use crate::model::{GuildId, Language, TimeControl, UserId};

/// Why a seek finds no game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SeekNews {
    Lapsed,
    /// Its owner may no longer play strangers there. The cause is not for the channel to read.
    Closed,
    /// It waits for a game in a place that can have no thread.
    PlaceBusy,
    /// It is for a fast game, and waits for its owner's present one.
    OwnerBusy,
}

impl SeekNews {
    pub const fn ends_seek(self) -> bool {
        matches!(self, Self::Lapsed | Self::Closed)
    }
}

/// It holds all that its message needs, as the seek may be gone by then.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeekNotice {
    pub news: SeekNews,
    pub owner: UserId,
    pub pings: bool,
    pub guild: Option<GuildId>,
    pub language: Language,
    pub time_control: TimeControl,
}
