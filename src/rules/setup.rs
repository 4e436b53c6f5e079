//! Reads and writes positions, and checks that a set of stones is one.

use std::fmt::{self, Write};

use unicode_normalization::UnicodeNormalization;

use super::{ByColor, Color, Point, PointSet, Position, Variant};

/// The words for each side, in English, French, Spanish and Malagasy.
const SIDES: [(Color, &str); 2] = [
    (Color::White, "w white blanc blancs blanco blancas fotsy"),
    (Color::Black, "b black noir noirs negro negras mainty"),
];

/// The rest of "White to move" and its like, in English, French, Spanish and Malagasy.
const AROUND_A_SIDE: &str =
    "to move moves play trait aux les de jouer jouent juegan mueven las anjaran ny";

/// Why a text or a set of stones is not a [`Position`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PositionError {
    /// It has this many ranks, not five.
    #[error("a position has 5 ranks with / between them, not {0}")]
    RankCount(usize),
    /// A rank is too short or too long for the variant.
    #[error("rank {rank} has {found} points, not {expected}")]
    RankWidth {
        /// From 1 to 5.
        rank: u8,
        /// How many points the text gives it.
        found: usize,
        /// How many the board has.
        expected: u8,
    },
    /// A character that means nothing in a rank.
    #[error("{0:?} is not W, B, a digit or a dot")]
    Character(char),
    /// The ranks are not followed by `w` or `b`, and then by counters at most.
    #[error("a position ends with the side to move, w or b")]
    SideToMove,
    /// A side has more stones than it starts with: this many.
    #[error("a side has at most {0} stones")]
    TooManyStones(usize),
    /// Neither side has a stone.
    #[error("the board is empty")]
    Empty,
    /// Two stones share this point, or the board lacks it.
    #[error("no stone can stand on {0}")]
    Misplaced(Point),
}

impl Position {
    /// Sets stones on a board.
    ///
    /// # Errors
    /// If stones overlap, are off the board, or are too many or none.
    pub fn new(
        variant: Variant,
        stones: ByColor<PointSet>,
        side_to_move: Color,
    ) -> Result<Self, PositionError> {
        let all = stones.white | stones.black;
        let overlapping = stones.white & stones.black;
        let off_the_board = all - variant.points();
        if let Some(point) = (overlapping | off_the_board).iter().next() {
            return Err(PositionError::Misplaced(point));
        }

        let most = variant.start().stones(Color::White).len();
        if stones.white.len().max(stones.black.len()) > most {
            return Err(PositionError::TooManyStones(most));
        }
        if all.is_empty() {
            return Err(PositionError::Empty);
        }
        Ok(Self::new_unchecked(variant, stones, side_to_move))
    }

    /// Reads ranks from 5 down to 1 and the side to move, as `Display` writes them.
    /// Dots for empty points, either letter case and trailing counters are taken too,
    /// as are a side that is spelt out and a record's whole `Position` tag.
    ///
    /// # Errors
    /// Names the first thing that is wrong.
    pub fn parse(text: &str, variant: Variant) -> Result<Self, PositionError> {
        let text: String = text.nfkc().collect();
        // Once the spaces round the slashes are gone, the first space ends the ranks.
        let pieces: Vec<_> = without_wrapping(&text).split('/').map(str::trim).collect();
        let text = pieces.join("/");
        let (ranks, side) = text.split_once(char::is_whitespace).unwrap_or((&text, ""));
        let ranks: Vec<_> = ranks.trim_end_matches(',').split('/').collect();
        if ranks.len() != usize::from(Point::RANKS) {
            return Err(PositionError::RankCount(ranks.len()));
        }

        let mut stones = ByColor::default();
        for (rank, text) in (0..Point::RANKS).rev().zip(ranks) {
            read_rank(text, rank, variant, &mut stones)?;
        }
        let side_to_move = read_side(side).ok_or(PositionError::SideToMove)?;
        Self::new(variant, stones, side_to_move)
    }
}

/// Removes the quotes, code marks or tag that a position was copied with.
fn without_wrapping(text: &str) -> &str {
    let is_wrapping = |character: char| {
        character.is_whitespace() || "`\"'‘’“”„«»[]\u{200b}\u{feff}".contains(character)
    };
    let text = text.trim_matches(is_wrapping);

    for tag_name in ["position", "fen"] {
        if let Some((start, rest)) = text.split_at_checked(tag_name.len())
            && start.eq_ignore_ascii_case(tag_name)
        {
            return rest.trim_start_matches(|character| character == ':' || is_wrapping(character));
        }
    }
    text
}

/// Reads the name of a side, which only counters may follow.
fn read_side(text: &str) -> Option<Color> {
    let text = text.to_lowercase();
    let is_in = |words: &str, word: &str| words.split(' ').any(|known| known == word);
    let mut words = text
        .split(|character: char| !character.is_alphanumeric())
        .filter(|word| !word.is_empty() && !is_in(AROUND_A_SIDE, word));

    let name = words.next()?;
    let &(side, _) = SIDES.iter().find(|(_, names)| is_in(names, name))?;
    let only_counters_follow = words.all(|word| word.bytes().all(|byte| byte.is_ascii_digit()));
    only_counters_follow.then_some(side)
}

/// Adds the stones of one rank to `stones`.
fn read_rank(
    text: &str,
    rank: u8,
    variant: Variant,
    stones: &mut ByColor<PointSet>,
) -> Result<(), PositionError> {
    let mut found = 0;
    for character in text.chars() {
        let (color, points) = match character {
            'W' | 'w' => (Some(Color::White), 1),
            'B' | 'b' => (Some(Color::Black), 1),
            '.' => (None, 1),
            '1'..='9' => (None, character as usize - '0' as usize),
            _ => return Err(PositionError::Character(character)),
        };
        // A stone past the end of the rank is only counted, for the error below.
        if let Some(color) = color
            && let Ok(file) = u8::try_from(found)
            && let Some(point) = Point::new(file, rank)
        {
            stones[color] = stones[color] | point.into();
        }
        found += points;
    }

    let expected = variant.files();
    if found == usize::from(expected) {
        Ok(())
    } else {
        Err(PositionError::RankWidth {
            rank: rank + 1,
            found,
            expected,
        })
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for rank in (0..Point::RANKS).rev() {
            let points = (0..self.variant().files()).filter_map(|file| Point::new(file, rank));
            let stones: Vec<_> = points.map(|point| self.stone_at(point)).collect();
            for run in stones.chunk_by(|left, right| left.is_none() && right.is_none()) {
                match run[0] {
                    Some(Color::White) => f.write_char('W')?,
                    Some(Color::Black) => f.write_char('B')?,
                    None => write!(f, "{}", run.len())?,
                }
            }
            f.write_char(if rank == 0 { ' ' } else { '/' })?;
        }
        match self.side_to_move() {
            Color::White => f.write_char('w'),
            Color::Black => f.write_char('b'),
        }
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {self}", self.variant())
    }
}
