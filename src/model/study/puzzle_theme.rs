//! The themes of puzzles.

/// What a puzzle is about. Each can be checked by replaying its line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PuzzleTheme {
    /// The solver falls behind on stones, and then wins stones or the game.
    Sacrifice,
    /// One of the turns to find is a capture that could have gone on.
    ShortChain,
    /// The first turn takes nothing and gives nothing, and yet it wins stones or the game.
    QuietTrap,
    /// There are at most six stones, and the win is proven.
    ExactEnding,
    /// Another first turn takes more stones.
    NotLargestCapture,
    /// There are at least 16 stones, as in the first turns of a game.
    CrowdedBoard,
}

impl PuzzleTheme {
    /// Every theme, the most telling first.
    pub const ALL: [Self; 6] = [
        Self::Sacrifice,
        Self::ShortChain,
        Self::QuietTrap,
        Self::ExactEnding,
        Self::NotLargestCapture,
        Self::CrowdedBoard,
    ];

    /// Its name in lower case with hyphens, as in the file of puzzles.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Sacrifice => "sacrifice",
            Self::ShortChain => "short-chain",
            Self::QuietTrap => "quiet-trap",
            Self::ExactEnding => "exact-ending",
            Self::NotLargestCapture => "not-largest-capture",
            Self::CrowdedBoard => "crowded-board",
        }
    }
}
