//! What is kept of an erased person, so that erasure is no way round a limit or a sanction.

use std::time::Duration;

use sha2::{Digest, Sha256};

use crate::model::UserId;

/// The period over which challenges, and games against the computer, are counted for their limits.
pub const SPAM_WINDOW: Duration = Duration::from_mins(5);
/// How long an abandoned game is held against a player.
pub const ABANDONMENT_MEMORY: Duration = Duration::from_hours(30 * 24);

/// A fact about a person that outlives their erasure.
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

    /// How long after the event the trace is kept. With `None`, it stays until it is lifted.
    pub const fn lifetime(self) -> Option<Duration> {
        match self {
            Self::Challenge | Self::ComputerGame => Some(SPAM_WINDOW),
            Self::Abandonment => Some(ABANDONMENT_MEMORY),
            Self::RatedGame => Some(Duration::from_hours(30 * 24)),
            Self::Hidden => None,
        }
    }
}

/// A hash that recognises a returning person without naming them. It is stored, so its formula must
/// never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fingerprint(pub i64);

impl Fingerprint {
    pub fn of(user: UserId) -> Self {
        let hash = Sha256::digest(format!("fanorona user {user}"));
        let mut first_bytes = [0; 8];
        first_bytes.copy_from_slice(&hash[..8]);
        Self(i64::from_be_bytes(first_bytes))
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
