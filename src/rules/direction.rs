//! The eight directions of a step.

/// The way a stone steps. North is towards rank 5, east towards file i.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "the points of the compass")]
pub enum Direction {
    North,
    NorthEast,
    East,
    SouthEast,
    South,
    SouthWest,
    West,
    NorthWest,
}

impl Direction {
    /// Clockwise from north.
    pub const ALL: [Self; 8] = [
        Self::North,
        Self::NorthEast,
        Self::East,
        Self::SouthEast,
        Self::South,
        Self::SouthWest,
        Self::West,
        Self::NorthWest,
    ];

    /// The way back.
    pub const fn opposite(self) -> Self {
        Self::ALL[(self as usize + 4) % 8]
    }

    /// Whether only strong points have a line this way.
    pub const fn is_diagonal(self) -> bool {
        self as usize % 2 == 1
    }

    /// The change in file and in rank.
    pub(crate) const fn delta(self) -> (i8, i8) {
        // A table is looked up without a branch. It is in the order of `ALL`.
        const DELTAS: [(i8, i8); 8] = [
            (0, 1),
            (1, 1),
            (1, 0),
            (1, -1),
            (0, -1),
            (-1, -1),
            (-1, 0),
            (-1, 1),
        ];
        DELTAS[self as usize]
    }
}
