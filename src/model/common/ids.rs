use std::{fmt, num::ParseIntError, str::FromStr};

use super::Timestamp;

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident,)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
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
    /// Our own number for a person. It names nobody once they are erased.
    PlayerId,
    /// Our own number for a server. It names none once that is purged.
    ServerId,
    ChallengeId,
    ExplorationId,
    MatchId,
    /// The time at which the offer was made, so that a restored database never gives it to another.
    OfferId,
    OutboxId,
    PasteId,
    RulingId,
    SeekId,
    TournamentId,
    /// It never passes to another puzzle.
    PuzzleId,
    /// Rises with each turn and takeback of a match, and with nothing else. It follows the time, so that a restored
    /// database never gives it to another position.
    Version,
    /// Rises with every change to a match, so that a writer can tell that none came between.
    Revision,
    /// Tells a row from one that had the same number before a backup was restored. Rows of format 1 have 0.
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

    pub const fn at(time: Timestamp) -> Self {
        Self(time.0.rem_euclid(1_000_000_000) + 1)
    }
}

/// How a button names a row: it finds the one that it was made for, or none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stamped<Id> {
    pub id: Id,
    pub stamp: Stamp,
}
