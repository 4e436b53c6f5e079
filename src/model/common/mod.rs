//! common

mod color;
mod ids;
mod language;
mod month;
mod points;
mod theme;
mod timestamp;

pub use color::ColorName;
pub use ids::{
    ChallengeId, ChannelId, ExplorationId, GuildId, MatchId, MessageId, OfferId, OutboxId, PasteId,
    PlayerId, PuzzleId, Revision, RulingId, SeekId, ServerId, Stamp, Stamped, TournamentId, UserId,
    Version,
};
pub use language::Language;
pub use month::Month;
pub use points::Points;
pub use theme::Theme;
pub use timestamp::Timestamp;
