//! Plain data and pure logic. Nothing here does I/O or reads a clock.

mod action;
mod challenge;
mod clock;
mod color;
mod consequences;
mod exploration;
mod game_number;
mod ids;
mod job;
mod language;
mod level;
mod matches;
mod merit;
mod month;
mod news;
mod notice;
mod offer;
mod opening_counts;
mod place;
mod player;
mod points;
mod premoves;
mod puzzles;
mod rating;
mod ruling;
mod seat;
mod seek;
mod sequel;
mod series;
mod server;
mod shard;
mod showing;
mod statistics;
mod theme;
mod time_control;
mod timestamp;
mod tournament;
mod trace;
mod transition;

pub use action::{Action, ActionError};
pub use challenge::{Challenge, ChallengeState, Terms};
pub use clock::Clock;
pub use consequences::LEASE;
pub use exploration::{Cursor, Exploration, NodeId};
pub use ids::{
    ChallengeId, ChannelId, ExplorationId, GuildId, MatchId, MessageId, OfferId, OutboxId, PasteId,
    PlayerId, PuzzleId, Revision, RulingId, SeekId, ServerId, Stamp, Stamped, TournamentId, UserId,
    Version,
};
pub use job::{Appointment, Job};
pub use language::Language;
pub use level::Level;
pub use matches::Match;
pub use merit::{RankKey, RatingStep, Rival, SeasonScore, SeasonStanding};
pub use month::Month;
pub use news::News;
pub use notice::{AbortCause, Announcement, Envelope, Notice};
pub use offer::{Offer, OfferKind, Rematch};
pub use opening_counts::{OPENING_LENGTH, PositionKey, ResultCounts};
pub use place::{Place, Venue};
pub use player::{Identity, Player, PlayerSettings};
pub use points::Points;
pub use premoves::{PremoveError, Premoves};
pub use puzzles::{PuzzleProgress, PuzzleRating, PuzzleTry};
pub use rating::{GameResult, Rating, RatingChange, RatingPool, Standing, Tally};
pub use ruling::{Ruling, Sanction};
pub use seat::Seat;
pub use seek::{ABANDONMENT_MEMORY, Seek, barred_from_seeking_until};
pub use sequel::Sequel;
pub use series::{Series, SeriesLength};
pub use server::{Server, ServerSettings};
pub use shard::{Shard, ShardKey, ShardRange};
pub use showing::{Presence, Showing, ShowingNumber};
pub use statistics::{PastResult, Statistics};
pub use theme::Theme;
pub use time_control::{TimeControl, TimeControlError};
pub use timestamp::Timestamp;
pub use tournament::{
    Attendance, Bye, Cancellation, EarlyEnd, Encounter, Entrant, EventLabel, Fixture,
    FixtureResult, Format, Legs, Phase, Placing, Plan, Room, Round, StartError, Tournament,
    TournamentError, TournamentNews, read_start,
};
pub use trace::{Fingerprint, SPAM_WINDOW, Trace};
pub use transition::Transition;
