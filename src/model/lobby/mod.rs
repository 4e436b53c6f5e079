//! The ways in which people agree to play: challenges, seeks, and the game that follows another.
//! `Terms` and `Series` are in `matches`, because every match is made from them.

mod abandonment;
mod challenge;
mod seek;
mod seek_notice;
mod sequel;
mod stalled;

pub use abandonment::barred_from_seeking_until;
pub use challenge::{Challenge, ChallengeState};
pub use seek::Seek;
pub use seek_notice::{SeekNews, SeekNotice};
pub use sequel::Sequel;
