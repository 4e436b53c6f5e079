//! Puzzles as the rows of `assets/puzzles.tsv`.

use std::{fmt, sync::LazyLock};

use super::{
    difficulty::Difficulty,
    puzzle::{OtherWin, Puzzle},
};
use crate::{
    engine::coach::{Line, Payoff},
    model::{PuzzleId, PuzzleTheme},
    rules::{Position, Turn, Variant},
};

pub const HEADING: &str =
    "# id\tdifficulty\tposition\tsolution\tfollowed by\tthemes\tsteps\trating\tpayoff\twins too";
const ROWS: &str = include_str!("../../../assets/puzzles.tsv");

/// The names of the payoffs that hold no number.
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
pub struct PuzzleStub {
    pub id: PuzzleId,
    pub difficulty: Difficulty,
    pub position: Position,
    pub solution: Turn,
}

impl PuzzleStub {
    pub fn from_cells(cells: &[&str]) -> Option<Self> {
        let &[id, difficulty, position, solution] = cells else {
            return None;
        };
        let id = id.parse().ok()?;
        let difficulty = Difficulty::from_name(difficulty)?;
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
        let all = Self::all();
        let index = all.binary_search_by_key(&id, |puzzle| puzzle.id).ok()?;
        Some(&all[index])
    }

    pub(in crate::engine) fn from_row(row: &str) -> Option<Self> {
        let cells: Vec<_> = row.split('\t').collect();
        let (stub, &[sequel, themes, steps, rating, payoff, ref other_wins @ ..]) =
            cells.split_first_chunk::<4>()?
        else {
            return None;
        };
        let PuzzleStub {
            id,
            difficulty,
            position,
            solution,
        } = PuzzleStub::from_cells(stub)?;

        let mut turns = vec![solution];
        let mut reached = position.play_unchecked(solution);
        for text in sequel.split_whitespace() {
            let turn = reached.parse_turn(text).ok()?;
            reached = reached.play_unchecked(turn);
            turns.push(turn);
        }
        let steps = steps.parse().ok()?;
        let solvers_turns = turns.len().div_ceil(2);
        if !(1..=solvers_turns).contains(&steps) {
            return None;
        }

        let themes = themes
            .split_whitespace()
            .map(PuzzleTheme::from_name)
            .collect::<Option<_>>()?;
        let line = Line {
            start: position,
            turns,
            side: position.side_to_move(),
            payoff: read_payoff(payoff)?,
        };
        let mut puzzle = Self {
            id,
            position,
            solution,
            difficulty,
            steps,
            line,
            rating: rating.parse().ok()?,
            themes,
            other_wins: Vec::new(),
        };
        for text in other_wins.iter().flat_map(|cell| cell.split_whitespace()) {
            puzzle.other_wins.push(puzzle.read_other_win(text)?);
        }
        Some(puzzle)
    }

    /// It is written as `2:g5-g4`, with steps counted from 1.
    fn read_other_win(&self, text: &str) -> Option<OtherWin> {
        let (number, turn) = text.split_once(':')?;
        let step = number.parse::<usize>().ok()?.checked_sub(1)?;
        let turn = self.position_at(step)?.parse_turn(turn).ok()?;
        Some(OtherWin { step, turn })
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
            other_wins,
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
            plain => {
                let named = PLAIN_PAYOFFS.iter().find(|(payoff, _)| *payoff == plain);
                let (_, name) = named.ok_or(fmt::Error)?;
                f.write_str(name)
            }
        }?;
        for (index, OtherWin { step, turn }) in other_wins.iter().enumerate() {
            let separator = if index == 0 { '\t' } else { ' ' };
            write!(f, "{separator}{}:{turn}", step + 1)?;
        }
        Ok(())
    }
}
