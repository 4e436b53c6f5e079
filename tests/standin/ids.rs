//! Discord's ids, and the places that they name.

use std::{
    fmt,
    sync::atomic::{AtomicU64, Ordering},
    time::{SystemTime, UNIX_EPOCH},
};

macro_rules! ids {
    ($($name:ident),*) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub struct $name(pub u64);

        impl fmt::Display for $name {
            fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(formatter)
            }
        }
    )*};
}

ids!(ApplicationId, ServerId, ChannelId, UserId, MessageId);

pub const APPLICATION: ApplicationId = ApplicationId(1_100_000_000_000_000_001);

/// The bot's user. As in an old application, its id is not the application's.
pub(super) const BOT: UserId = UserId(1_100_000_000_000_000_002);

/// A server that the bot is in from the start.
pub const SERVER: ServerId = ServerId(1_200_000_000_000_000_001);

/// A snowflake holds its time above this many bits.
pub(super) const TIMESTAMP_SHIFT: u32 = 22;

/// Every date in a payload.
pub(super) const TIMESTAMP: &str = "2026-01-01T00:00:00.000000+00:00";

/// A channel or thread of a server, or a DM with the bot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Place {
    pub server: Option<ServerId>,
    pub channel: ChannelId,
}

/// A moment in the order of messages.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Mark(pub(super) u64);

impl Mark {
    /// Before every message.
    pub const START: Self = Self(0);
}

/// An id that holds the present time, and is greater than all before it.
pub(super) fn snowflake() -> u64 {
    const DISCORD_EPOCH: u64 = 1_420_070_400_000;
    static LAST: AtomicU64 = AtomicU64::new(0);
    let milliseconds = SystemTime::now()
        .duration_since(UNIX_EPOCH)
        .unwrap()
        .as_millis() as u64;
    LAST.fetch_max(
        (milliseconds - DISCORD_EPOCH) << TIMESTAMP_SHIFT,
        Ordering::SeqCst,
    );
    LAST.fetch_add(1, Ordering::SeqCst)
}
