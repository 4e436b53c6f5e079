//! The limits that bound the time and memory that reading takes.

/// The largest text or file that is read.
pub const MAX_BYTES: usize = 16 << 20;

/// The most games in one text or file.
pub const MAX_GAMES: usize = 100_000;

/// The most turns in one game. The rules end every game sooner, after 43 × 100 turns at most.
pub const MAX_TURNS: usize = 5000;

/// The most tags in one game.
pub const MAX_TAGS: usize = 100;
