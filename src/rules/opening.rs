//! White's five first turns, and their names.

use std::fmt;

use super::{Capture, Chain, Color, Direction, Game, Point, Position, Step, Turn, Variant, typed};

/// Every opening steps to e3.
const CENTRE: Point = Point::from_index(2 * Point::STRIDE + 4);

/// One of White's five first turns on the 9×5 board. It is written by its Malagasy name.
///
/// ```
/// use fanorona_bot::rules::{Game, Opening, Variant};
///
/// assert_eq!(Opening::Vakiloha.turn().to_string(), "e2-e3A");
/// let mut game = Game::new(Variant::Standard.start());
/// game.try_play(Opening::Kobana.turn())?;
/// assert_eq!(game.opening().map(Opening::name), Some("kobana"));
/// # Ok::<(), fanorona_bot::rules::IllegalTurn>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Opening {
    /// `e2-e3A`, straight ahead.
    Vakiloha,
    /// `f2-e3A`, from White's right.
    Havanana,
    /// `d2-e3A`, from White's left.
    Havia,
    /// `d3-e3A`, along the middle rank by approach.
    Fohy,
    /// `d3-e3W`, the same step by withdrawal.
    Kobana,
}

impl Opening {
    /// All five, in their traditional order.
    pub const ALL: [Self; 5] = [
        Self::Vakiloha,
        Self::Havanana,
        Self::Havia,
        Self::Fohy,
        Self::Kobana,
    ];

    /// The name, in lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Vakiloha => "vakiloha",
            Self::Havanana => "havanana",
            Self::Havia => "havia",
            Self::Fohy => "fohy",
            Self::Kobana => "kobana",
        }
    }

    /// The opening with this name, however it is spaced or capitalised: `vakiloha`, `Vaky loha`.
    pub fn from_name(name: &str) -> Option<Self> {
        let typed = spelling(name);
        Self::ALL
            .into_iter()
            .find(|opening| spelling(opening.name()) == typed)
    }

    /// The turn from the start of `standard`.
    pub fn turn(self) -> Turn {
        let (from, direction, capture) = self.step();
        let taken = capture.victims(
            from,
            direction,
            Variant::Standard.start().stones(Color::Black),
        );
        Turn::without_steps(from).followed_by(Step {
            from,
            to: CENTRE,
            direction,
            capture: Some(capture),
            taken,
        })
    }

    /// The turn from `position`, if that is the start of a variant on the 9×5 board. In a vela it
    /// takes one stone.
    pub fn turn_from(self, position: Position) -> Option<Turn> {
        if !has_openings(position) {
            return None;
        }
        let (origin, _, capture) = self.step();
        let chain = Chain::new(position, origin).ok()?;
        chain.try_step(CENTRE, Some(capture)).ok()?.first()?.turn()
    }

    /// The opening that `turn` makes from `position`, if it is one.
    pub fn of(position: Position, turn: Turn) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|opening| opening.turn_from(position) == Some(turn))
    }

    /// Where the one step begins, which way it goes, and how it captures.
    fn step(self) -> (Point, Direction, Capture) {
        let (direction, capture) = match self {
            Self::Vakiloha => (Direction::North, Capture::Approach),
            Self::Havanana => (Direction::NorthWest, Capture::Approach),
            Self::Havia => (Direction::NorthEast, Capture::Approach),
            Self::Fohy => (Direction::East, Capture::Approach),
            Self::Kobana => (Direction::East, Capture::Withdrawal),
        };
        let origin = CENTRE.neighbor_unchecked(direction.opposite());
        (origin, direction, capture)
    }

    /// The openings whose names begin with `text`. One letter is too few, as it may be a file.
    pub(super) fn beginning_with(text: &str) -> impl Iterator<Item = Self> {
        let typed = spelling(text);
        Self::ALL
            .into_iter()
            .filter(move |opening| typed.len() > 1 && spelling(opening.name()).starts_with(&typed))
    }
}

fn has_openings(position: Position) -> bool {
    position == position.variant().start() && position.variant().files() == Point::FILES
}

/// Reduces a name to its letters and digits. It takes `y` for `i`, since Malagasy writes the one
/// at the end of a word and the other within it.
fn spelling(text: &str) -> String {
    let text = typed::normalize(text);
    typed::without_turn_number(&text)
        .replace(|character: char| !character.is_alphanumeric(), "")
        .replace('y', "i")
}

impl fmt::Display for Opening {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl Game {
    /// The opening, once it is made. A game from a set-up position or on the small board has none.
    pub fn opening(&self) -> Option<Opening> {
        Opening::of(self.start(), *self.turns().first()?)
    }
}
