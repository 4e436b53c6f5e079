//! The least that an erased person leaves, so that erasure is no way round a limit or a sanction.

use std::time::Duration;

use sha2::{Digest, Sha256};

use crate::model::{ABANDONMENT_MEMORY, UserId};

/// Challenges, and games against the computer, are limited over this time.
pub const SPAM_WINDOW: Duration = Duration::from_mins(5);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trace {
    Challenge,
    ComputerGame,
    Abandonment,
    /// Their last rated game against someone, to whom they must not be a newcomer again.
    RatedGame,
    /// The operator keeps them off the global leaderboard.
    Hidden,
}

impl Trace {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Challenge => "challenge",
            Self::ComputerGame => "computer game",
            Self::Abandonment => "abandonment",
            Self::RatedGame => "rated game",
            Self::Hidden => "hidden",
        }
    }

    /// From the time when it happened. With none, it stays until it is lifted.
    pub const fn lifetime(self) -> Option<Duration> {
        match self {
            Self::Challenge | Self::ComputerGame => Some(SPAM_WINDOW),
            Self::Abandonment => Some(ABANDONMENT_MEMORY),
            Self::RatedGame => Some(Duration::from_hours(30 * 24)),
            Self::Hidden => None,
        }
    }
}

/// Tells whether a person who comes is one who was here, and names nobody. It is stored, so it must never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fingerprint(pub i64);

impl Fingerprint {
    pub fn of(user: UserId) -> Self {
        let hash = Sha256::digest(format!("fanorona user {user}"));
        Self(
            hash.iter()
                .take(8)
                .fold(0, |number, &byte| number << 8 | i64::from(byte)),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fingerprint_is_the_start_of_a_sha_256() {
        assert_eq!(
            format!("{:016x}", Fingerprint::of(UserId(1)).0),
            "4f874d1f93be37d4"
        );
    }
}
