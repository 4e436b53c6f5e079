//! The numbers that identify things. Each has its own type, so that they cannot be mixed up.

use std::{fmt, num::ParseIntError, str::FromStr};

use super::Timestamp;

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident,)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(serde::Serialize, serde::Deserialize)]
        pub struct $name(pub i64);

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }

        impl FromStr for $name {
            type Err = ParseIntError;

            fn from_str(text: &str) -> Result<Self, ParseIntError> {
                text.parse().map(Self)
            }
        }
    )*};
}

ids! {
    /// The front end's id of a person.
    UserId,
    /// The front end's id of a server.
    GuildId,
    /// The front end's id of a channel, thread or DM.
    ChannelId,
    /// The front end's id of a message. A later message has a greater one.
    MessageId,
    /// The front end's id of a command.
    CommandId,
    /// Our own number for a person. Erasing the person removes its link to their `UserId`.
    PlayerId,
    /// Our own number for a server. Purging the server removes its link to the `GuildId`.
    ServerId,
    ChallengeId,
    ExplorationId,
    MatchId,
    /// The time at which an offer was made, so that a restored database never reuses the id.
    OfferId,
    OutboxId,
    PasteId,
    RulingId,
    SeekId,
    TournamentId,
    /// A puzzle's number, which is never reused for another puzzle.
    PuzzleId,
    /// Rises with each turn and takeback of a match, and with nothing else. It follows the time, so
    /// that a restored database never reuses it for another position.
    Version,
    /// Rises with every change to a match, so that a writer can detect a concurrent change.
    Revision,
    /// Tells a row from one that had the same number before a backup was restored. Rows of format 1
    /// have [`Stamp::NONE`].
    Stamp,
}

impl Revision {
    pub const FIRST: Self = Self(0);

    pub const fn next(self) -> Self {
        Self(self.0 + 1)
    }
}

impl Version {
    pub const FIRST: Self = Self(0);

    pub fn next(self, at: Timestamp) -> Self {
        Self(at.0.max(self.0 + 1))
    }
}

impl Stamp {
    pub const NONE: Self = Self(0);
    /// Stamps repeat after this many milliseconds, which keeps them short in a button's id.
    const PERIOD: i64 = 1_000_000_000;

    pub const fn at(time: Timestamp) -> Self {
        Self(time.0.rem_euclid(Self::PERIOD) + 1)
    }
}

/// How a button names a row. It matches only the row that the button was made for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stamped<Id> {
    pub id: Id,
    pub stamp: Stamp,
}
