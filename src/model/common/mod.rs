//! Small values that several features share: ids, times, points, languages and themes. Nothing
//! here imports from another folder of `model`.

mod color;
mod ids;
mod language;
mod level;
mod month;
mod points;
mod round;
mod rung;
mod theme;
mod time_control;
mod timestamp;

pub use color::ColorName;
pub use ids::{
    ChallengeId, ChannelId, CommandId, ExplorationId, GuildId, MatchId, MessageId, OfferId,
    OutboxId, PasteId, PlayerId, PuzzleId, Revision, RulingId, SeekId, ServerId, Stamp, Stamped,
    TournamentId, UserId, Version,
};
pub use language::Language;
pub use level::Level;
pub use month::Month;
pub use points::Points;
pub use round::Round;
pub use rung::Rung;
pub use theme::Theme;
pub use time_control::{DAY, HOUR, MINUTE, TimeControl};
pub use timestamp::Timestamp;
