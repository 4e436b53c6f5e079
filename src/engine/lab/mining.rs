//! Finds puzzles in games between imperfect players.

use std::ops::RangeInclusive;

use fastrand::Rng;

use crate::{
    engine::{
        coach::{Forecast, Line, Payoff},
        eval::{self, advantage},
        puzzles::{Difficulty, Puzzle, PuzzleStub, PuzzleTheme},
        search::{Engine, Limits, Report, Root, turn_to},
    },
    model::PuzzleId,
    rules::{Board, Game, Position, Variant},
};

const PLAYING_NODES: u64 = 1_500;
const PLAYING_NOISE: i32 = 90;
const LONGEST_GAME: usize = 50;
/// Each search must find the same turn, and each is deeper than the last.
const STAGES: [u64; 3] = [4_000, 40_000, 200_000];
/// The solution must leave the solver this well off, and this much better off than any other turn,
/// on a scale where a draw is 0 and a win is 1.
const LEAST_ADVANTAGE: f32 = 0.5;
const LEAST_LEAD: f32 = 0.55;
/// Fewer could be guessed, and more are a chore to read.
const CHOICES: RangeInclusive<usize> = 4..=40;
const MOST_STEPS: usize = 3;
const DEEPEST_SOLUTION: i32 = 8;

// The parts of a puzzle's first rating.
const LOWEST_RATING: f64 = 800.0;
const RATING_PER_DEPTH: f64 = 130.0;
const RATING_PER_DOUBLING_OF_CHOICES: f64 = 100.0;
/// This is added for each further step, for a first turn that takes nothing, and for a sacrifice.
const RATING_PER_OBSTACLE: f64 = 120.0;
const HIGHEST_RATING: u16 = 2400;

/// The searches of a position's best turn, and of the best of the others.
struct TopTwo {
    first: Report,
    second: Report,
}

/// Plays a game in which to look for puzzles.
pub fn play(engine: &mut Engine, random: &mut Rng) -> Game {
    let mut game = Game::new(Variant::Standard.start());
    engine.reset(PLAYING_NODES);
    while game.turns().len() < LONGEST_GAME {
        let mut root = Root::latest(&game);
        root.add_noise(PLAYING_NOISE, random);
        let report = engine.search(&root, &Limits::nodes(PLAYING_NODES));
        let turn = report.and_then(|report| turn_to(game.position(), report.best));
        if turn.is_none_or(|turn| game.try_play(turn).is_err()) {
            break;
        }
    }
    game
}

/// The puzzle in `position`, if there is one of a difficulty that is still wanted. `wanted` says
/// how many are wanted of each of [`Difficulty::ALL`].
pub fn examine(
    engine: &mut Engine,
    position: Position,
    id: PuzzleId,
    wanted: [u16; 3],
) -> Option<Puzzle> {
    let mut game = Game::new(position);
    let root = Root::latest(&game);
    // An easy puzzle always begins with a capture.
    let [_, medium, hard] = wanted;
    let needs_capture = medium == 0 && hard == 0;
    if wanted == [0; 3]
        || !CHOICES.contains(&root.branches.len())
        || (needs_capture && position.capturers().is_empty())
    {
        return None;
    }

    let fewest_left = root.branches[0].board.ours.count_ones();
    let is_capture = |result: Board| result.ours != root.board.theirs;
    let is_surprising =
        |result: Board| !is_capture(result) || result.ours.count_ones() > fewest_left;
    let first_stage = clearly_best(engine, &root, STAGES[0], is_surprising)?;
    let result = first_stage.first.best;
    let depth = depth_needed(engine, &root, result)?;
    let difficulty = match depth {
        1 if is_capture(result) => Difficulty::Easy,
        ..=3 => Difficulty::Medium,
        _ => Difficulty::Hard,
    };
    if wanted[difficulty as usize] == 0 {
        return None;
    }

    let confirmed = confirm(engine, &root, first_stage)?;
    let mut best = Forecast::new(&game, &confirmed.first, &engine.tables)?;
    let second = Forecast::new(&game, &confirmed.second, &engine.tables);
    let stub = PuzzleStub {
        id,
        difficulty,
        position,
        solution: best.turns[0],
    };

    let mut line = best.recommendation(second.as_ref());
    let mut steps = 1;
    while difficulty != Difficulty::Easy && steps < MOST_STEPS {
        let Some(next) = next_step(engine, &mut game, &best) else {
            break;
        };
        let longer = next.recommendation_after(&game);
        if longer.payoff == Payoff::Improves {
            break;
        }
        best = next;
        line = longer;
        steps += 1;
    }

    // The solver must be able to see what was won.
    if line.payoff == Payoff::Improves {
        return None;
    }
    Some(assemble(stub, line, steps, depth))
}

/// The puzzle of one step that has this position, solution and difficulty.
pub fn complete(engine: &mut Engine, stub: PuzzleStub) -> Option<Puzzle> {
    let game = Game::new(stub.position);
    let result = Board::from(stub.position.play_unchecked(stub.solution));
    let depth = depth_needed(engine, &Root::latest(&game), result).unwrap_or(DEEPEST_SOLUTION);
    engine.reset(STAGES[2]);
    let best = engine
        .forecast(&game, STAGES[2], |board| board == result)?
        .by_way_of(stub.solution);
    let second = engine.forecast(&game, STAGES[1], |board| board != result);
    let line = best.recommendation(second.as_ref());
    Some(assemble(stub, line, 1, depth))
}

fn assemble(stub: PuzzleStub, line: Line, steps: usize, depth: i32) -> Puzzle {
    let themes = PuzzleTheme::of(&line, steps);
    Puzzle {
        id: stub.id,
        position: stub.position,
        solution: stub.solution,
        difficulty: stub.difficulty,
        steps,
        line,
        rating: first_rating(stub, &themes, steps, depth),
        themes,
        other_wins: Vec::new(),
    }
}

/// Where a puzzle's rating starts, to the nearest ten.
fn first_rating(stub: PuzzleStub, themes: &[PuzzleTheme], steps: usize, depth: i32) -> u16 {
    let choices = Root::latest(&Game::new(stub.position)).branches.len();
    let choices = choices.clamp(*CHOICES.start(), *CHOICES.end());
    let doublings = (choices as f64 / *CHOICES.start() as f64).log2();

    let mut obstacles = steps - 1;
    if stub.solution.taken().is_empty() {
        obstacles += 1;
    }
    if themes.contains(&PuzzleTheme::Sacrifice) {
        obstacles += 1;
    }

    let rating = LOWEST_RATING
        + RATING_PER_DEPTH * f64::from(depth - 1)
        + RATING_PER_DOUBLING_OF_CHOICES * doublings
        + RATING_PER_OBSTACLE * obstacles as f64;
    ((rating / 10.0).round() as u16 * 10).min(HIGHEST_RATING)
}

/// Plays the first turn of `best` and its reply in `game`, and gives the solver's next turn if that
/// too stands out.
fn next_step(engine: &mut Engine, game: &mut Game, best: &Forecast) -> Option<Forecast> {
    for &turn in best.turns.get(..2)? {
        game.try_play(turn).ok()?;
    }
    let root = Root::latest(game);
    if !(2..=*CHOICES.end()).contains(&root.branches.len()) {
        return None;
    }
    let first_stage = clearly_best(engine, &root, STAGES[0], |_| true)?;
    let confirmed = confirm(engine, &root, first_stage)?;
    Forecast::new(game, &confirmed.first, &engine.tables)
}

/// Repeats the first stage more deeply, until no doubt is left or the last stage agrees.
fn confirm(engine: &mut Engine, root: &Root, mut top_two: TopTwo) -> Option<TopTwo> {
    let solution = top_two.first.best;
    let is_in_tables = engine
        .tables
        .probe_board(root.variant, root.board)
        .is_some();
    for nodes in &STAGES[1..] {
        let are_proven =
            eval::is_proven(top_two.first.score) && eval::is_proven(top_two.second.score);
        if is_in_tables || are_proven {
            break;
        }
        top_two = clearly_best(engine, root, *nodes, |result| result == solution)?;
    }
    Some(top_two)
}

/// Returns `None` unless the best turn stands out, and the position after it `fits`.
fn clearly_best(
    engine: &mut Engine,
    root: &Root,
    nodes: u64,
    fits: impl Fn(Board) -> bool,
) -> Option<TopTwo> {
    engine.reset(nodes);
    let first = engine.search(root, &Limits::nodes(nodes))?;
    if !fits(first.best) || advantage(first.score) < LEAST_ADVANTAGE {
        return None;
    }

    let mut others = root.clone();
    others.branches.retain(|branch| branch.board != first.best);
    let second = engine.search(&others, &Limits::nodes(nodes))?;
    let lead = advantage(first.score) - advantage(second.score);
    (lead >= LEAST_LEAD).then_some(TopTwo { first, second })
}

/// The depth from which a search without tables sees both the turn and its worth. There is no
/// puzzle if only the tables can.
fn depth_needed(engine: &mut Engine, root: &Root, solution: Board) -> Option<i32> {
    let root = Root {
        uses_tables: false,
        ..root.clone()
    };
    let limits = Limits {
        depth: DEEPEST_SOLUTION,
        ..Limits::nodes(STAGES[1])
    };
    let mut seen_from = None;
    engine.reset(STAGES[1]);
    engine.search_and_tell(&root, &limits, |report| {
        let sees_it = report.best == solution && advantage(report.score) >= LEAST_ADVANTAGE;
        if !sees_it {
            seen_from = None;
        } else if seen_from.is_none() {
            seen_from = Some(report.depth);
        }
    });
    seen_from
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::tables::Tables;

    #[test]
    fn a_trap_is_a_puzzle_and_a_draw_is_not() {
        let solution = |position| {
            let position = Position::parse(position, Variant::Standard).unwrap();
            let puzzle = examine(
                &mut Engine::new(Tables::default()),
                position,
                PuzzleId(1),
                [1; 3],
            );
            puzzle.map(|puzzle| puzzle.solution.to_string())
        };
        assert_eq!(solution("B8/9/9/9/4W4 w").as_deref(), Some("e1-d2"));
        assert_eq!(solution("9/7B1/9/1W7/9 w"), None);
    }
}
