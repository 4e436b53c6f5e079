//! Game records: tags, numbered turns and a result, in the shape of chess's PGN.
//!
//! ```
//! use fanorona_bot::rules::record;
//!
//! let records = record::read_str("[white “Voahangy”] e2e3 f4e5e4 {a chain} 1–0")?;
//! assert_eq!(records[0].players.white.as_deref(), Some("Voahangy"));
//! assert!(records[0].to_string().ends_with("1. e2-e3A f4-e5W-e4A 1-0\n"));
//! # Ok::<(), record::RecordError>(())
//! ```

mod comment;
mod encoding;
mod ending;
mod error;
mod game_record;
mod limits;
mod raw_game;
mod read;
mod score;
mod stream;
mod tag;
mod title;
mod tokens;
mod turn_number;
mod turns;
mod variant_name;
mod word;
mod write;

pub use error::{Cause, RecordError};
pub use game_record::Record;
pub(crate) use game_record::TitledRecord;
pub use limits::{MAX_BYTES, MAX_GAMES, MAX_TAGS, MAX_TURNS};
pub(crate) use read::read_titled;
pub use read::{read_bytes, read_str};
pub use score::Score;
pub(crate) use stream::Stream;
pub(crate) use turn_number::TurnNumber;
