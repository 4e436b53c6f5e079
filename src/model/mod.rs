//! Plain data and pure logic. Nothing here does I/O or reads a clock.

mod action;
mod challenge;
mod clock;
mod color;
mod consequences;
mod game_number;
mod ids;
mod job;
mod language;
mod level;
mod matches;
mod notice;
mod offer;
mod place;
mod player;
mod premoves;
mod puzzles;
mod rating;
mod seat;
mod seek;
mod series;
mod server;
mod shard;
mod showing;
mod statistics;
mod theme;
mod time_control;
mod timestamp;
mod transition;

pub use action::{Action, ActionError};
pub use challenge::{Challenge, ChallengeState, Terms};
pub use clock::Clock;
pub use consequences::LEASE;
pub use ids::{
    ChallengeId, ChannelId, GuildId, MatchId, MessageId, OfferId, OutboxId, PasteId, PlayerId, PuzzleId, Revision,
    SeekId, ServerId, Stamp, Stamped, UserId, Version,
};
pub use job::{Appointment, Job};
pub use language::Language;
pub use level::Level;
pub use matches::Match;
pub use notice::{AbortCause, Announcement, Envelope, Notice};
pub use offer::{Offer, OfferKind, Rematch};
pub use place::{Place, Venue};
pub use player::{Identity, Player, PlayerSettings};
pub use premoves::{PremoveError, Premoves};
pub use puzzles::{PuzzleProgress, PuzzleRating, PuzzleTry};
pub use rating::{GameResult, Rating, RatingChange, RatingPool, Standing, Tally};
pub use seat::Seat;
pub use seek::{ABANDONMENT_MEMORY, Seek, barred_from_seeking_until};
pub use series::{HalfPoints, Series, SeriesLength};
pub use server::{Server, ServerSettings};
pub use shard::{Shard, ShardKey, ShardRange};
pub use showing::{Presence, Showing, ShowingNumber};
pub use statistics::{PastResult, Statistics};
pub use theme::Theme;
pub use time_control::{TimeControl, TimeControlError};
pub use timestamp::Timestamp;
pub use transition::Transition;
