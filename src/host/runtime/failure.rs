//! Why an act did not happen: a refusal for the player, or a fault for the operator.

use crate::{
    model::{
        ActionError, ChallengeState, ChannelId, Language, Match, Timestamp, TournamentError, UserId,
    },
    store::StoreError,
};

pub type Result<T, E = Failure> = std::result::Result<T, E>;

/// Why an action did not happen.
#[derive(Debug)]
pub enum Failure {
    /// The player is told why.
    Refused(Refusal),
    /// The operator is told why, and the player only that nothing was lost.
    Fault(StoreError),
    /// A search ended without an answer, which is a bug.
    SearchFailed,
    /// Others kept changing the match first.
    Contended,
    /// The system gave no random bytes for a secret.
    NoRandomness,
}

/// What was wrong with a request.
#[derive(Debug, PartialEq)]
pub enum Refusal {
    /// Holds the channels in which the asker does have live games.
    NoMatchHere(Vec<ChannelId>),
    NoSuchGame,
    /// A typed command could mean more than one of the games in a DM.
    SeveralGames,
    NotYourMatch,
    /// The match does not allow the action. Holds the match as it stood then.
    Action(ActionError, Box<Match>),
    ModeratorsOnly,
    ManagersOnly,
    NeedsServer,
    /// Holds the channels that are allowed.
    ChannelNotAllowed(Vec<ChannelId>),
    SelfChallenge,
    ChallengesOff,
    /// Holds the time from which another may be made.
    TooManyChallenges(Timestamp),
    TooManyComputerGames,
    ChallengeExpired,
    ChallengeClosed(ChallengeState),
    NotYourChallenge,
    /// Holds the language of the challenge's buttons, so that the refusal can name them.
    OwnChallenge(Language),
    RematchPending,
    /// The series has gone on, or has ended.
    SeriesNotWaiting,
    /// The page cannot do it.
    OnlyInDiscord,
    AlreadyPlaying,
    /// This person is in a fast game, and so can start no other.
    InFastGame(UserId),
    OpponentGone,
    StrangersOff,
    CannotSeekHere,
    NoRoomForGame,
    SeekClosed,
    /// Holds the time from which the player may seek again.
    AbandonedGames(Timestamp),
    PositionDecided,
    RatedFromPosition,
    RatedVela,
    SoughtVela,
    SeriesOfVelas,
    TooManyChannels,
    HintNeedsComputer,
    GameStillLive,
    PositionInLiveGame,
    TurnIntoLiveGame,
    QueueFull,
    ExplorationExpired,
    ExplorationFull,
    PasteExpired,
    NoOpenPuzzle,
    /// This person is banned from the server's games.
    Banned(UserId),
    AlreadyBanned,
    NotBanned,
    NeedsModerator,
    RulingOnOneself,
    NotThisServersGame,
    NotInThatGame,
    TooLateToForfeit,
    NothingToVoid,
    NoGamesToVoid,
    ReasonTooLong,
    RulingLapsed,
    NewsNeedBot,
    Tournament(TournamentError),
}

impl Refusal {
    pub fn by(state: &Match, error: ActionError) -> Self {
        Self::Action(error, Box::new(state.clone()))
    }
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<TournamentError> for Failure {
    fn from(error: TournamentError) -> Self {
        Refusal::Tournament(error).into()
    }
}

impl From<StoreError> for Failure {
    fn from(error: StoreError) -> Self {
        Self::Fault(error)
    }
}

impl std::fmt::Display for Failure {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Refused(_) => f.write_str("the request was refused"),
            Self::Fault(error) => error.fmt(f),
            Self::SearchFailed => f.write_str("a search ended without an answer"),
            Self::NoRandomness => f.write_str("the system gave no random bytes"),
            Self::Contended => f.write_str("a match changed under every try"),
        }
    }
}

impl std::error::Error for Failure {}
