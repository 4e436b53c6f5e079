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
}

/// What was wrong with a request.
#[derive(Debug, PartialEq)]
pub enum Refusal {
    /// With the channels of the asker's live games.
    NoMatchHere(Vec<ChannelId>),
    NoSuchGame,
    NotYourMatch,
    /// The match does not allow it, as it stands here.
    Action(ActionError, Box<Match>),
    ModeratorsOnly,
    ManagersOnly,
    NeedsServer,
    /// With the channels that are allowed.
    ChannelNotAllowed(Vec<ChannelId>),
    SelfChallenge,
    ChallengesOff,
    /// With the time from which it may be tried again.
    TooManyChallenges(Timestamp),
    TooManyComputerGames,
    ChallengeExpired,
    ChallengeClosed(ChallengeState),
    NotYourChallenge,
    /// With the language of its buttons.
    OwnChallenge(Language),
    RematchPending,
    AlreadyPlaying,
    OpponentGone,
    StrangersOff,
    CannotSeekHere,
    NoRoomForGame,
    SeekClosed,
    /// With the time from which they may seek again.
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
    /// This person is, from the server's games.
    Banned(UserId),
    AlreadyBanned,
    NotBanned,
    NeedsModerator,
    RulingOnOneself,
    NotThisServersGame,
    NotInThatGame,
    TooLateToForfeit,
    NothingToVoid,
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
            Self::Contended => f.write_str("a match changed under every try"),
        }
    }
}

impl std::error::Error for Failure {}
