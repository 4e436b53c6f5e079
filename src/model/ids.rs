use std::{fmt, num::ParseIntError, str::FromStr};

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident,)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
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
    /// Our own number for a person. It names nobody once they are erased.
    PlayerId,
    /// Our own number for a server. It names none once that is purged.
    ServerId,
    ChallengeId,
    MatchId,
    OfferId,
    OwedId,
    PasteId,
    /// It never passes to another puzzle.
    PuzzleId,
    /// Rises with each turn and takeback of a match, and with nothing else.
    Version,
    /// Rises with every change to a match or its offers, so that a writer can tell that none came between.
    Revision,
}

impl Revision {
    pub const FIRST: Self = Self(0);
}

impl Version {
    pub const FIRST: Self = Self(0);

    pub const fn next(self) -> Self {
        Self(self.0 + 1)
    }
}
