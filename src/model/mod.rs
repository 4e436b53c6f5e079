//! Plain data and pure logic. Nothing here does I/O or reads a clock.

mod challenge;
mod clock;
mod event;
mod game_number;
mod ids;
mod language;
mod level;
mod matches;
mod place;
mod player;
mod rating;
mod server;
mod shard;
mod statistics;
mod theme;
mod time_control;
mod timestamp;

pub use challenge::{Challenge, ChallengeState, Terms};
pub use clock::Clock;
pub use event::{AbortCause, Event, Notice, Offer, OfferKind};
pub use ids::{
    ChallengeId, ChannelId, GuildId, MatchId, OfferId, OwedId, PasteId, PlayerId, PuzzleId, Revision, ServerId, UserId,
    Version,
};
pub use language::Language;
pub use level::Level;
pub use matches::{Match, Played, Seat};
pub use place::{Place, Venue};
pub use player::{Identity, Player, PlayerSettings, PuzzleProgress};
pub use rating::{Pool, Rating, RatingChange, Score, Standing, Tally};
pub use server::{Server, ServerSettings};
pub use shard::{Shard, ShardRange};
pub use statistics::{PastResult, Statistics};
pub use theme::Theme;
pub use time_control::{TimeControl, TimeControlError};
pub use timestamp::Timestamp;
