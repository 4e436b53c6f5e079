//! Finds puzzles in games between imperfect players.

use std::ops::RangeInclusive;

use fastrand::Rng;

use crate::{
    engine::{
        coach::{Forecast, Line, Payoff},
        eval::{self, advantage},
        puzzles::{Difficulty, Puzzle, PuzzleTheme, Stem},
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
/// The solution must leave the solver this well off, and this much better off than any other turn, on a scale where
/// a draw is 0 and a win is 1.
const LEAST_ADVANTAGE: f32 = 0.5;
const LEAST_LEAD: f32 = 0.55;
/// Fewer could be guessed, and more are a chore to read.
const CHOICES: RangeInclusive<usize> = 4..=40;
const MOST_STEPS: usize = 3;
const DEEPEST_SOLUTION: i32 = 8;

/// The best turn of a position, and the next best.
type Contrast = [Report; 2];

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

/// The puzzle in `position`, if there is one of a difficulty that is still wanted.
pub fn examine(
    engine: &mut Engine,
    position: Position,
    id: PuzzleId,
    wanted: [u16; 3],
) -> Option<Puzzle> {
    let mut game = Game::new(position);
    let root = Root::latest(&game);
    let needs_capture = wanted[Difficulty::Medium as usize..] == [0, 0];
    if wanted == [0; 3]
        || !CHOICES.contains(&root.branches.len())
        || needs_capture && position.capturers().is_empty()
    {
        return None;
    }
    let fewest_left = root.branches[0].board.ours.count_ones();
    let is_capture = |result: Board| result.ours != root.board.theirs;
    let is_surprising =
        |result: Board| !is_capture(result) || result.ours.count_ones() > fewest_left;
    let glimpse = clearly_best(engine, &root, STAGES[0], is_surprising)?;
    let depth = depth_needed(engine, &root, glimpse[0].best)?;
    let difficulty = match depth {
        1 if is_capture(glimpse[0].best) => Difficulty::Easy,
        ..=3 => Difficulty::Medium,
        _ => Difficulty::Hard,
    };
    if wanted[difficulty as usize] == 0 {
        return None;
    }

    let [best, second] = confirm(engine, &root, glimpse)?
        .map(|report| Forecast::new(&game, &report, &engine.tables));
    let mut best = best?;
    let (stem, mut steps) = (
        Stem {
            id,
            difficulty,
            position,
            solution: best.turns[0],
        },
        1,
    );
    let mut line = best.recommendation(second.as_ref());
    while difficulty != Difficulty::Easy
        && steps < MOST_STEPS
        && let Some(next) = next_step(engine, &mut game, &best)
        && let longer = next.recommendation_after(&game)
        && longer.payoff != Payoff::Improves
    {
        (best, line, steps) = (next, longer, steps + 1);
    }
    // The solver must be able to see what was won.
    (line.payoff != Payoff::Improves).then(|| assemble(stem, line, steps, depth))
}

/// The puzzle of one step that has this position, solution and difficulty.
pub fn complete(engine: &mut Engine, stem: Stem) -> Option<Puzzle> {
    let (game, result) = (
        Game::new(stem.position),
        Board::from(stem.position.play_unchecked(stem.solution)),
    );
    let depth = depth_needed(engine, &Root::latest(&game), result).unwrap_or(DEEPEST_SOLUTION);
    engine.reset(STAGES[2]);
    let best = engine
        .forecast(&game, STAGES[2], |board| board == result)?
        .by_way_of(stem.solution);
    let second = engine.forecast(&game, STAGES[1], |board| board != result);
    Some(assemble(
        stem,
        best.recommendation(second.as_ref()),
        1,
        depth,
    ))
}

fn assemble(
    Stem {
        id,
        difficulty,
        position,
        solution,
    }: Stem,
    line: Line,
    steps: usize,
    depth: i32,
) -> Puzzle {
    let themes = PuzzleTheme::of(&line, steps);
    let choices = Root::latest(&Game::new(position))
        .branches
        .len()
        .clamp(*CHOICES.start(), *CHOICES.end());
    let is_hidden = [
        solution.taken().is_empty(),
        themes.contains(&PuzzleTheme::Sacrifice),
    ];
    let rating = 800.0
        + 130.0 * f64::from(depth - 1)
        + 100.0 * (choices as f64 / 4.0).log2()
        + 120.0 * (steps - 1) as f64
        + is_hidden
            .into_iter()
            .map(|is_so| 120.0 * f64::from(is_so))
            .sum::<f64>();
    let rating = ((rating / 10.0).round() as u16 * 10).min(2400);
    Puzzle {
        id,
        position,
        solution,
        difficulty,
        steps,
        line,
        rating,
        themes,
    }
}

/// Plays the first turn of `best` and its reply in `game`, and gives the solver's next turn if that too stands out.
fn next_step(engine: &mut Engine, game: &mut Game, best: &Forecast) -> Option<Forecast> {
    best.turns
        .get(..2)?
        .iter()
        .try_for_each(|&turn| game.try_play(turn))
        .ok()?;
    let root = Root::latest(game);
    if !(2..=*CHOICES.end()).contains(&root.branches.len()) {
        return None;
    }
    let glimpse = clearly_best(engine, &root, STAGES[0], |_| true)?;
    let [best, _] = confirm(engine, &root, glimpse)?;
    Forecast::new(game, &best, &engine.tables)
}

/// Repeats the first stage more deeply, until no doubt is left or the last stage agrees.
fn confirm(engine: &mut Engine, root: &Root, mut contrast: Contrast) -> Option<Contrast> {
    let (solution, is_in_tables) = (
        contrast[0].best,
        engine
            .tables
            .probe_board(root.variant, root.board)
            .is_some(),
    );
    for nodes in &STAGES[1..] {
        if is_in_tables || contrast.iter().all(|report| eval::is_proven(report.score)) {
            break;
        }
        contrast = clearly_best(engine, root, *nodes, |result| result == solution)?;
    }
    Some(contrast)
}

/// None unless the best turn stands out, and its result `fits`.
fn clearly_best(
    engine: &mut Engine,
    root: &Root,
    nodes: u64,
    fits: impl Fn(Board) -> bool,
) -> Option<Contrast> {
    engine.reset(nodes);
    let best = engine.search(root, &Limits::nodes(nodes))?;
    if !fits(best.best) || advantage(best.score) < LEAST_ADVANTAGE {
        return None;
    }
    let mut others = root.clone();
    others.branches.retain(|branch| branch.board != best.best);
    let second = engine.search(&others, &Limits::nodes(nodes))?;
    (advantage(best.score) - advantage(second.score) >= LEAST_LEAD).then_some([best, second])
}

/// The depth from which a search without tables sees both the turn and its worth. There is no puzzle if only the
/// tables can.
fn depth_needed(engine: &mut Engine, root: &Root, solution: Board) -> Option<i32> {
    let (root, mut seen_from) = (
        Root {
            uses_tables: false,
            ..root.clone()
        },
        None,
    );
    engine.reset(STAGES[1]);
    engine.search_and_tell(
        &root,
        &Limits {
            depth: DEEPEST_SOLUTION,
            ..Limits::nodes(STAGES[1])
        },
        |report| {
            let sees_it = report.best == solution && advantage(report.score) >= LEAST_ADVANTAGE;
            seen_from = seen_from.or(Some(report.depth)).filter(|_| sees_it);
        },
    );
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
