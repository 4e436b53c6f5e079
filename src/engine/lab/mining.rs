//! Finds puzzles in the mistakes of the ladder's weaker opponents.

use std::ops::RangeInclusive;

use fastrand::Rng;

use crate::{
    engine::{
        coach::{Forecast, Line, Payoff},
        eval::advantage,
        puzzles::{Difficulty, Puzzle, PuzzleStub, could_go_on},
        search::{Engine, Limits, Root, turn_to},
    },
    model::{PuzzleId, PuzzleTheme, Rung},
    rules::{Board, ByColor, Game, Position, Turn, Variant},
};

/// The games are between opponents from so many of the lowest rungs.
const WEAK_RUNGS: usize = 9;
const LONGEST_GAME: usize = 50;
/// These cheap searches sift the positions for the coach.
const GLANCE: u64 = 4_000;
const SECOND_LOOK: u64 = 40_000;
/// An answer is called wrong only if this deep search finds no good in it either.
const LAST_LOOK: u64 = 2_000_000;
/// On a scale where a draw is 0 and a win is 1, the solution must leave the solver this well off,
/// and this much better off than any other turn, none of which may still be clearly good.
const LEAST_ADVANTAGE: f32 = 0.5;
const LEAST_LEAD: f32 = 0.55;
const MOST_BY_ANOTHER_TURN: f32 = 0.3;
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

/// The puzzles that are still to be found.
pub struct Wanted {
    /// How many of each of [`Difficulty::ALL`].
    pub counts: [u16; 3],
    pub least_stones: u32,
    /// Whether the first turn must be a capture that could have gone on.
    pub are_short_chains: bool,
}

/// Plays a game in which to look for puzzles, for as long as it has enough stones.
pub fn play(engine: &mut Engine, least_stones: u32, random: &mut Rng) -> Game {
    let players = ByColor::from_fn(|_| Rung::ALL[random.usize(..WEAK_RUNGS)]);
    let mut game = Game::new(Variant::Standard.start());
    while game.turns().len() < LONGEST_GAME && Board::from(game.position()).stones() >= least_stones
    {
        let player = players[game.position().side_to_move()];
        let choice = engine.choose(&game, player, random.u64(..));
        if choice.is_none_or(|choice| game.try_play(choice.turn).is_err()) {
            break;
        }
    }
    game
}

/// The puzzle in `position`, if there is one that is wanted, and the turn `played` missed it.
pub fn examine(
    engine: &mut Engine,
    position: Position,
    played: Turn,
    id: PuzzleId,
    wanted: &Wanted,
) -> Option<Puzzle> {
    let mut game = Game::new(position);
    let root = Root::latest(&game);
    // An easy puzzle always begins with a capture.
    let [_, medium, hard] = wanted.counts;
    let needs_capture = wanted.are_short_chains || (medium == 0 && hard == 0);
    if wanted.counts == [0; 3]
        || !CHOICES.contains(&root.branches.len())
        || (needs_capture && position.capturers().is_empty())
    {
        return None;
    }

    let fewest_left = root.branches[0].board.ours.count_ones();
    let is_capture = |result: Board| result.ours != root.board.theirs;
    let fits = |result: Board| {
        let is_surprising = !is_capture(result) || result.ours.count_ones() > fewest_left;
        let stops_short =
            || turn_to(position, result).is_some_and(|turn| could_go_on(position, turn));
        is_surprising
            && result != position.play_unchecked(played).into()
            && (!wanted.are_short_chains || stops_short())
    };
    let result = clearly_best(engine, &root, GLANCE, fits)?;
    let depth = depth_needed(engine, &root, result)?;
    let difficulty = match depth {
        1 if is_capture(result) => Difficulty::Easy,
        ..=3 => Difficulty::Medium,
        _ => Difficulty::Hard,
    };
    if wanted.counts[difficulty as usize] == 0 {
        return None;
    }

    let [mut best, second] = confirm(engine, &game, result)?;
    let stub = PuzzleStub {
        id,
        difficulty,
        position,
        solution: best.turns[0],
    };

    let mut line = best.recommendation(Some(&second));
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
    let best = engine.assess(&game, stub.solution)?;
    let mut others = engine.best_turns(&game).into_iter();
    let second = others.find(|other| other.result() != result);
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
    let result = clearly_best(engine, &root, GLANCE, |_| true)?;
    let [best, _] = confirm(engine, game, result)?;
    Some(best)
}

/// The coach's best two turns, if the first leads to `solution` and stands out.
fn confirm(engine: &mut Engine, game: &Game, solution: Board) -> Option<[Forecast; 2]> {
    let mut root = Root::latest(game);
    clearly_best(engine, &root, SECOND_LOOK, |result| result == solution)?;
    let mut turns = engine.best_turns(game).into_iter();
    let [best, second] = [turns.next()?, turns.next()?];
    let is_clear = stands_out(best.prospect.advantage(), second.prospect.advantage());
    if !is_clear || best.result() != solution {
        return None;
    }

    root.branches.retain(|branch| branch.board != solution);
    engine.reset(LAST_LOOK);
    let other = engine.search(&root, &Limits::nodes(LAST_LOOK))?;
    (advantage(other.score) <= MOST_BY_ANOTHER_TURN).then_some([best, second])
}

/// The position after the best turn, if that stands out and `fits`.
fn clearly_best(
    engine: &mut Engine,
    root: &Root,
    nodes: u64,
    fits: impl Fn(Board) -> bool,
) -> Option<Board> {
    engine.reset(nodes);
    let first = engine.search(root, &Limits::nodes(nodes))?;
    if !fits(first.best) || advantage(first.score) < LEAST_ADVANTAGE {
        return None;
    }

    let mut others = root.clone();
    others.branches.retain(|branch| branch.board != first.best);
    let second = engine.search(&others, &Limits::nodes(nodes))?;
    stands_out(advantage(first.score), advantage(second.score)).then_some(first.best)
}

fn stands_out(best: f32, second: f32) -> bool {
    best >= LEAST_ADVANTAGE && best - second >= LEAST_LEAD && second <= MOST_BY_ANOTHER_TURN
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
        ..Limits::nodes(SECOND_LOOK)
    };
    let mut seen_from = None;
    engine.reset(SECOND_LOOK);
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
    fn a_trap_that_was_missed_is_a_puzzle_and_a_draw_is_not() {
        let wanted = Wanted {
            counts: [1; 3],
            least_stones: 0,
            are_short_chains: false,
        };
        let solution = |position, played| {
            let position = Position::parse(position, Variant::Standard).unwrap();
            let played = position.parse_turn(played).unwrap();
            let mut engine = Engine::new(Tables::default());
            let puzzle = examine(&mut engine, position, played, PuzzleId(1), &wanted);
            puzzle.map(|puzzle| puzzle.solution.to_string())
        };
        assert_eq!(
            solution("B8/9/9/9/4W4 w", "e1-f1").as_deref(),
            Some("e1-d2")
        );
        assert_eq!(solution("B8/9/9/9/4W4 w", "e1-d2"), None);
        assert_eq!(solution("9/7B1/9/1W7/9 w", "b2-b1"), None);
    }
}
