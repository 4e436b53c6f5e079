//! A position, and what can be seen in it without generating turns.

use super::{ByColor, Color, Direction, Point, PointSet, Role, Turn, Variant};

/// The stones on a variant's board, and the side to move.
///
/// ```
/// use fanorona_bot::rules::{Position, Variant};
///
/// let position = Position::parse("9/9/1BW2B3/9/9 w", Variant::Standard)?;
/// let turns: Vec<_> = position.turns().iter().map(ToString::to_string).collect();
/// assert_eq!(turns, ["c3-d3W"]);
/// # Ok::<(), fanorona_bot::rules::PositionError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    variant: Variant,
    stones: ByColor<PointSet>,
    side_to_move: Color,
}

impl Position {
    pub(crate) const fn new_unchecked(
        variant: Variant,
        stones: ByColor<PointSet>,
        side_to_move: Color,
    ) -> Self {
        Self {
            variant,
            stones,
            side_to_move,
        }
    }

    /// The board and rules in use.
    pub const fn variant(&self) -> Variant {
        self.variant
    }

    /// Whose turn it is.
    pub const fn side_to_move(&self) -> Color {
        self.side_to_move
    }

    /// The points where `color` has a stone.
    pub fn stones(&self, color: Color) -> PointSet {
        self.stones[color]
    }

    /// Whose stone stands on `point`.
    pub fn stone_at(&self, point: Point) -> Option<Color> {
        self.stones.find(|stones| stones.contains(point))
    }

    pub(crate) fn empty_points(&self) -> PointSet {
        self.variant.points() - self.stones.white - self.stones.black
    }

    /// The stones of the side to move that can step in `direction`.
    fn free_to_step(&self, direction: Direction) -> PointSet {
        let free =
            self.stones[self.side_to_move] & self.empty_points().shifted(direction.opposite());
        if direction.is_diagonal() {
            free & PointSet::STRONG
        } else {
            free
        }
    }

    /// The stones of the side to move that have an empty point next to them.
    pub(super) fn free_stones(&self) -> PointSet {
        let mut free = PointSet::EMPTY;
        for direction in Direction::ALL {
            free = free | self.free_to_step(direction);
        }
        free
    }

    /// The stones of the side to move that can capture. The giver in a vela has none.
    pub fn capturers(&self) -> PointSet {
        if self.role() == Some(Role::Giver) {
            return PointSet::EMPTY;
        }
        let enemy = self.stones[!self.side_to_move];
        let mut capturers = PointSet::EMPTY;
        for direction in Direction::ALL {
            let back = direction.opposite();
            let would_approach = enemy.shifted(back).shifted(back);
            let would_withdraw = enemy.shifted(direction);
            capturers =
                capturers | (self.free_to_step(direction) & (would_approach | would_withdraw));
        }
        capturers
    }

    /// Whether a paika is ruled out because a capture is possible.
    pub(super) fn capture_is_compulsory(&self) -> bool {
        self.variant.must_capture() && !self.capturers().is_empty()
    }

    /// How many stones Black has still to give in a vela. It is 0 once the giving is over, and in
    /// other variants.
    ///
    /// ```
    /// use fanorona_bot::rules::Variant;
    ///
    /// assert_eq!(Variant::Vela.start().stones_to_give(), 17);
    /// assert_eq!(Variant::Standard.start().stones_to_give(), 0);
    /// ```
    pub fn stones_to_give(&self) -> usize {
        match self.variant() {
            Variant::Vela => self
                .stones(Color::Black)
                .len()
                .saturating_sub(Role::STONES_KEPT),
            _ => 0,
        }
    }

    /// The role of the side to move, while the giving lasts.
    pub(crate) fn role(&self) -> Option<Role> {
        if self.stones_to_give() == 0 {
            return None;
        }
        match self.side_to_move {
            Color::White => Some(Role::Taker),
            Color::Black => Some(Role::Giver),
        }
    }

    /// The position after `turn`, which the caller knows to be legal.
    pub(crate) fn play_unchecked(&self, turn: Turn) -> Self {
        let mover = self.side_to_move;
        let mut stones = self.stones;
        stones[mover] = (stones[mover] - turn.origin().into()) | turn.destination().into();
        stones[!mover] = stones[!mover] - turn.taken();
        Self {
            stones,
            side_to_move: !mover,
            ..*self
        }
    }
}

impl Variant {
    /// The position in which a game begins.
    pub const fn start(self) -> Position {
        let full = (1 << self.files()) - 1;
        // The sides share the middle rank. Its lowest bit is file a.
        let (white, black) = match self {
            Self::Standard | Self::Simple | Self::Vela => (0b1_0100_1010, 0b0_1010_0101),
            Self::Dimy => (0b1_0010, 0b0_1001),
        };
        let stones = ByColor {
            white: PointSet::from_ranks([full, full, white, 0, 0]),
            black: PointSet::from_ranks([0, 0, black, full, full]),
        };
        Position::new_unchecked(self, stones, Color::White)
    }
}
