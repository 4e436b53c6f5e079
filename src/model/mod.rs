//! Plain data and pure logic. Nothing here does I/O or reads a clock.
//!
//! A folder imports only from those in later rows:
//!
//! 1. `runtime`
//! 2. `lobby`, `study`, `tournaments`
//! 3. `matches`
//! 4. `moderation`, `ratings`
//! 5. `people`, `places`
//! 6. `common`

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
    ChallengeId, ChannelId, CommandId, ExplorationId, GuildId, Language, Level, MatchId, MessageId,
    Month, OfferId, OutboxId, PasteId, PlayerId, Points, PuzzleId, Revision, Round, RulingId, Rung,
    SeekId, ServerId, Stamp, Stamped, Theme, TimeControl, Timestamp, TournamentId, UserId, Version,
};
pub use lobby::{
    Challenge, ChallengeState, Seek, SeekNews, SeekNotice, Sequel, barred_from_seeking_until,
};
pub use matches::{
    AbortCause, Action, ActionError, Clock, EventLabel, Match, Notice, Offer, OfferKind,
    PremoveError, Premoves, Presence, Readiness, Rematch, Seat, Series, SeriesLength, SeriesWait,
    Showing, ShowingNumber, Terms, TimeControlError, Transition, Visitor, read_span,
};
pub use moderation::{RuledEvent, Ruling, Sanction};
pub use people::{
    ABANDONMENT_MEMORY, Fingerprint, Identity, Player, PlayerSettings, SPAM_WINDOW, Trace,
};
pub use places::{News, Place, Server, ServerSettings, Shard, ShardKey, ShardRange, Venue};
pub use ratings::{
    GameResult, PastResult, RankKey, Rating, RatingChange, RatingPool, RivalResults, SeasonScore,
    SeasonStanding, Shortfall, Standing, Statistics, Tally, Threshold,
};
pub use runtime::{Announcement, Appointment, Envelope, Job, LEASE};
pub use study::{
    Cursor, DayStreak, Exploration, NodeId, OPENING_LENGTH, PositionKey, PuzzleProgress,
    PuzzleRating, PuzzleTheme, PuzzleTry, ResultCounts,
};
pub use tournaments::{
    Attendance, Bye, Cancellation, CheckIn, Claim, EarlyEnd, Encounter, Entrant, Fixture,
    FixtureEnding, FixtureResult, Format, Legs, Lineage, OrganiserAct, Pause, PauseCause, Phase,
    Placing, Plan, Repeat, Room, StartError, StartMoment, TieBreakRules, Tournament,
    TournamentError, TournamentNews, read_start,
};
