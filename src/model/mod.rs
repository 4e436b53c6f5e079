//! Plain data and pure logic. Nothing here does I/O or reads a clock.

mod common;
mod lobby;
mod matches;
mod moderation;
mod people;
mod places;
mod ratings;
mod runtime;
mod study;
mod tournaments;

pub use common::{
    ChallengeId, ChannelId, ExplorationId, GuildId, Language, MatchId, MessageId, Month, OfferId,
    OutboxId, PasteId, PlayerId, Points, PuzzleId, Revision, RulingId, SeekId, ServerId, Stamp,
    Stamped, Theme, Timestamp, TournamentId, UserId, Version,
};
pub use lobby::{
    ABANDONMENT_MEMORY, Challenge, ChallengeState, Seek, Sequel, Series, SeriesLength, Terms,
    barred_from_seeking_until,
};
pub use matches::{
    Action, ActionError, Clock, LEASE, Level, Match, Offer, OfferKind, PremoveError, Premoves,
    Presence, Rematch, Seat, Showing, ShowingNumber, TimeControl, TimeControlError, Transition,
};
pub use moderation::{Ruling, Sanction};
pub use people::{Fingerprint, Identity, Player, PlayerSettings, SPAM_WINDOW, Trace};
pub use places::{News, Place, Server, ServerSettings, Venue};
pub use ratings::{
    GameResult, PastResult, RankKey, Rating, RatingChange, RatingPool, RatingStep, Rival,
    SeasonScore, SeasonStanding, Standing, Statistics, Tally,
};
pub use runtime::{
    AbortCause, Announcement, Appointment, Envelope, Job, Notice, Shard, ShardKey, ShardRange,
};
pub use study::{
    Cursor, Exploration, NodeId, OPENING_LENGTH, PositionKey, PuzzleProgress, PuzzleRating,
    PuzzleTry, ResultCounts,
};
pub use tournaments::{
    Attendance, Bye, Cancellation, EarlyEnd, Encounter, Entrant, EventLabel, Fixture,
    FixtureResult, Format, Legs, Phase, Placing, Plan, Room, Round, StartError, Tournament,
    TournamentError, TournamentNews, read_start,
};
