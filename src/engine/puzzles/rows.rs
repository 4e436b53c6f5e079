//! Puzzles as the rows of `assets/puzzles.tsv`.

use std::{fmt, sync::LazyLock};

use super::{difficulty::Difficulty, puzzle::Puzzle, theme::PuzzleTheme};
use crate::{
    engine::coach::{Line, Payoff},
    model::PuzzleId,
    rules::{Position, Turn, Variant},
};

pub const HEADING: &str =
    "# id\tdifficulty\tposition\tsolution\tfollowed by\tthemes\tsteps\trating\tpayoff";
const ROWS: &str = include_str!("../../../assets/puzzles.tsv");

const PLAIN_PAYOFFS: [(Payoff, &str); 6] = [
    (Payoff::WinsGame, "wins-game"),
    (Payoff::ForcesWin, "forces-win"),
    (Payoff::HoldsDraw, "holds-draw"),
    (Payoff::AvoidsDefeat, "avoids-defeat"),
    (Payoff::Improves, "improves"),
    (Payoff::DelaysDefeat, "delays-defeat"),
];

/// The first four cells of a row, from which the rest can be worked out.
#[derive(Clone, Copy)]
pub struct Stem {
    pub id: PuzzleId,
    pub difficulty: Difficulty,
    pub position: Position,
    pub solution: Turn,
}

impl Stem {
    pub fn from_cells(cells: &[&str]) -> Option<Self> {
        let &[id, difficulty, position, solution] = cells else {
            return None;
        };
        let (id, difficulty) = (id.parse().ok()?, Difficulty::from_name(difficulty)?);
        let position = Position::parse(position, Variant::Standard).ok()?;
        Some(Self {
            id,
            difficulty,
            position,
            solution: position.parse_turn(solution).ok()?,
        })
    }
}

impl Puzzle {
    /// Every puzzle, by rising id.
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Puzzle>> =
            LazyLock::new(|| ROWS.lines().filter_map(Puzzle::from_row).collect());
        &ALL
    }

    /// The puzzle with this id.
    pub fn find(id: PuzzleId) -> Option<&'static Self> {
        Self::all()
            .binary_search_by_key(&id, |puzzle| puzzle.id)
            .ok()
            .map(|index| &Self::all()[index])
    }

    pub(in crate::engine) fn from_row(row: &str) -> Option<Self> {
        let cells: Vec<_> = row.split('\t').collect();
        let (stem, &[sequel, themes, steps, rating, payoff]) = cells.split_last_chunk()?;
        let Stem {
            id,
            difficulty,
            position,
            solution,
        } = Stem::from_cells(stem)?;
        let (mut turns, mut reached) = (vec![solution], position.play_unchecked(solution));
        for text in sequel.split_whitespace() {
            let turn = reached.parse_turn(text).ok()?;
            reached = reached.play_unchecked(turn);
            turns.push(turn);
        }
        let theme = |name| {
            PuzzleTheme::ALL
                .into_iter()
                .find(|theme| theme.name() == name)
        };
        let themes = themes
            .split_whitespace()
            .map(theme)
            .collect::<Option<_>>()?;
        let steps = steps
            .parse()
            .ok()
            .filter(|steps| (1..=turns.len().div_ceil(2)).contains(steps))?;
        let line = Line {
            start: position,
            turns,
            side: position.side_to_move(),
            payoff: read_payoff(payoff)?,
        };
        Some(Self {
            id,
            position,
            solution,
            difficulty,
            steps,
            line,
            rating: rating.parse().ok()?,
            themes,
        })
    }
}

fn read_payoff(cell: &str) -> Option<Payoff> {
    match cell.split_once(' ') {
        Some(("wins", stones)) => stones.parse().ok().map(Payoff::WinsStones),
        Some(("saves", stones)) => stones.parse().ok().map(Payoff::SavesStones),
        _ => PLAIN_PAYOFFS
            .into_iter()
            .find(|&(_, name)| name == cell)
            .map(|(payoff, _)| payoff),
    }
}

/// A puzzle is displayed as its row.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            id,
            position,
            solution,
            difficulty,
            steps,
            line,
            rating,
            themes,
        } = self;
        let sequel = line.turns[1..]
            .iter()
            .map(ToString::to_string)
            .collect::<Vec<_>>()
            .join(" ");
        let themes = themes
            .iter()
            .map(|theme| theme.name())
            .collect::<Vec<_>>()
            .join(" ");
        write!(
            f,
            "{id}\t{}\t{position}\t{solution}\t{sequel}\t{themes}\t{steps}\t{rating}\t",
            difficulty.name()
        )?;
        match line.payoff {
            Payoff::WinsStones(stones) => write!(f, "wins {stones}"),
            Payoff::SavesStones(stones) => write!(f, "saves {stones}"),
            plain => f.write_str(
                PLAIN_PAYOFFS
                    .iter()
                    .find(|(payoff, _)| *payoff == plain)
                    .ok_or(fmt::Error)?
                    .1,
            ),
        }
    }
}
