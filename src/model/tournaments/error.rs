//! Why a change to a tournament is refused.

use super::TournamentNews;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TournamentError {
    OrganisersOnly,
    /// The bot is not a member of the server, and so cannot post by itself.
    BotAbsent,
    TooManyAtOnce,
    NoneHere,
    NotFound,
    Over,
    AlreadyStarted,
    /// Only this many have joined.
    TooFewPlayers(usize),
    TooFewReady,
    /// Its channel was deleted, and it has yet to be moved.
    ChannelLost,
    /// The tournament holds at most this many.
    Full(usize),
    EntriesClosed,
    AlreadyIn,
    Barred,
    NotIn,
    NoSuchEntrant,
    NoSuchFixture,
    /// An organiser who plays may not make a ruling that helps themselves.
    InOwnFavour,
    RaisesOwnPlace,
}

/// What to announce about a change, or why it was refused.
pub(super) type NewsOrRefusal = Result<Vec<TournamentNews>, TournamentError>;
