use crate::model::{ChallengeId, Level, MatchId, Stamped};

buttons!(LobbyButton {
    Accept(challenge: Stamped<ChallengeId>) = "accept",
    /// From the challenger, this withdraws it.
    Decline(challenge: Stamped<ChallengeId>) = "decline",
    Rematch(game: Stamped<MatchId>) = "rematch",
    Vela(game: Stamped<MatchId>) = "vela",
    /// The game against the computer again, one level up.
    NextLevel(game: Stamped<MatchId>) = "next-level",
    /// A private game.
    Computer(level: Level) = "computer",
});
