//! A request to play anyone who asks for the same terms.

use std::time::Duration;

use super::{SeekNews, SeekNotice};
use crate::model::{Player, SeekId, Showing, Stamp, Stamped, Terms, TimeControl, Timestamp};

const MINUTE: Duration = Duration::from_mins(1);
const DAY: Duration = Duration::from_hours(24);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seek {
    pub id: SeekId,
    pub stamp: Stamp,
    pub player: Player,
    /// Where the player asked.
    pub place: Showing,
    /// Whether the bot could open a thread there, should the place be busy.
    pub may_open_thread: bool,
    pub terms: Terms,
    /// The player's global rating.
    pub rating: i64,
    pub created_at: Timestamp,
}

impl Seek {
    /// The choice is small, so that a few people are enough to meet. The first is the default.
    pub const TIMES: [TimeControl; 4] = [
        TimeControl::PerTurn(DAY),
        TimeControl::PerTurn(DAY.saturating_mul(3)),
        TimeControl::Increment {
            base: MINUTE.saturating_mul(5),
            increment: Duration::from_secs(3),
        },
        TimeControl::Increment {
            base: MINUTE.saturating_mul(15),
            increment: Duration::from_secs(10),
        },
    ];
    /// How far apart two ratings may be before either player has waited.
    pub const FIRST_GAP: i64 = 350;
    /// How much the gap grows with each second that either player has waited.
    pub const WIDENING: i64 = 100;
    /// After this wait, no two ratings are too far apart.
    const WIDE_AFTER: Duration = Duration::from_secs(40);

    const FAST_GAME_LIFETIME: Duration = Duration::from_mins(15);
    const DAILY_GAME_LIFETIME: Duration = DAY.saturating_mul(3);
    const PAUSE_WHILE_WIDENING: Duration = Duration::from_secs(3);
    const FAST_PAUSE_ONCE_WIDE: Duration = Duration::from_secs(30);
    const PAUSE_ONCE_WIDE: Duration = Duration::from_mins(5);

    pub const fn reference(&self) -> Stamped<SeekId> {
        Stamped {
            id: self.id,
            stamp: self.stamp,
        }
    }

    pub fn expires_at(&self) -> Timestamp {
        let lifetime = if self.terms.time_control.initial() < DAY {
            Self::FAST_GAME_LIFETIME
        } else {
            Self::DAILY_GAME_LIFETIME
        };
        self.created_at + lifetime
    }

    /// There is none if nobody could read it: the owner is erased, or the server removed the bot.
    pub fn notice(&self, news: SeekNews) -> Option<SeekNotice> {
        let chosen_language = match &self.place.server {
            Some(server) if server.removed_at.is_some() => return None,
            Some(server) => server.settings.language,
            None => self.player.settings.language,
        };
        Some(SeekNotice {
            news,
            owner: self.player.user()?,
            // A seek that only waits asks nothing of its owner, who may be in the middle of a game.
            pings: self.player.settings.pings && news.ends_seek(),
            guild: self.place.place().guild,
            language: chosen_language.unwrap_or(self.place.locale),
            time_control: self.terms.time_control,
        })
    }

    /// When to look for an opponent again. A new seek searches for itself, so once the gap is wide,
    /// a search finds only opponents who have become free.
    pub(in crate::model) fn next_search_at(&self, now: Timestamp) -> Timestamp {
        let is_widening = now.since(self.created_at) < Self::WIDE_AFTER;
        let pause = if is_widening {
            Self::PAUSE_WHILE_WIDENING
        } else if !self.terms.time_control.is_slow() {
            Self::FAST_PAUSE_ONCE_WIDE
        } else {
            Self::PAUSE_ONCE_WIDE
        };
        self.expires_at().min(now + pause)
    }
}
