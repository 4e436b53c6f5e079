//! The buttons that answer a challenge or start another game.

use crate::model::{ChallengeId, Level, MatchId, Stamped};

buttons!(LobbyButton {
    Accept(challenge: Stamped<ChallengeId>) = "accept",
    /// Declines the challenge, or withdraws it if the challenger presses.
    Decline(challenge: Stamped<ChallengeId>) = "decline",
    Rematch(game: Stamped<MatchId>) = "rematch",
    Vela(game: Stamped<MatchId>) = "vela",
    /// Starts another game against the opponent that this game leads to.
    NextRung(game: Stamped<MatchId>) = "next-level",
    /// Starts a private game against the computer.
    Computer(level: Level) = "computer",
});
