use std::{collections::HashSet, fmt::Write};

use super::{difficulty::Difficulty, puzzle::Puzzle, theme::could_go_on};
use crate::{
    engine::{
        coach::{Payoff, tests::verify},
        eval::advantage,
        search::Limits,
        tables::{Verdict, tests::FOUR_STONES},
        tests::{bare, search},
    },
    model::PuzzleTheme,
    rules::{Board, Game, Position, Symmetry, Turn, Variant},
};

/// Players' records name the first puzzles by id, so those rows must never change.
const RELEASED: usize = 667;

/// The position and the solution of each step.
fn steps(puzzle: &Puzzle) -> impl Iterator<Item = (Position, Turn)> {
    (0..puzzle.steps).map(|step| {
        (
            puzzle.position_at(step).unwrap(),
            puzzle.solution_at(step).unwrap(),
        )
    })
}

#[test]
fn every_row_is_read_and_there_are_many_of_each_kind() {
    let all = Puzzle::all();
    let rows = include_str!("../../../assets/puzzles.tsv").lines().skip(1);
    assert!(all.iter().map(ToString::to_string).eq(rows));
    assert!(all.len() >= 3000 && all.is_sorted_by(|one, next| one.id < next.id));

    let count = |test: &dyn Fn(&Puzzle) -> bool| all.iter().filter(|puzzle| test(puzzle)).count();
    for difficulty in Difficulty::ALL {
        assert!(count(&|puzzle| puzzle.difficulty == difficulty) >= 150);
    }
    for theme in PuzzleTheme::ALL {
        assert!(count(&|puzzle| puzzle.themes.contains(&theme)) >= 50);
    }
    assert!(count(&|puzzle| puzzle.themes.contains(&PuzzleTheme::CrowdedBoard)) >= 1000);
    assert!(count(&|puzzle| could_go_on(puzzle.position, puzzle.solution)) >= 300);
    for steps in 1..=3 {
        assert!(count(&|puzzle| puzzle.steps == steps) >= 50);
    }

    let mut seen = HashSet::new();
    for puzzle in all {
        assert_eq!(Puzzle::find(puzzle.id), Some(puzzle));
        assert!((800..=2400).contains(&puzzle.rating), "{puzzle}");
        assert!(!seen.contains(&Board::from(puzzle.position)), "{puzzle}");
        seen.extend(Symmetry::images(
            puzzle.position.into(),
            puzzle.position.variant(),
        ));
    }
}

#[test]
fn released_puzzles_are_as_they_were() {
    let mut rows = String::new();
    for puzzle in &Puzzle::all()[..RELEASED] {
        let Puzzle {
            id,
            difficulty,
            position,
            solution,
            steps,
            ..
        } = puzzle;
        writeln!(rows, "{id}\t{}\t{position}\t{solution}", difficulty.name()).unwrap();
        assert_eq!(*steps, 1);
    }
    assert_eq!(crc32fast::hash(rows.as_bytes()), 3_339_328_047);
}

#[test]
fn steps_and_replies_begin_a_line_that_keeps_its_promise() {
    for puzzle in Puzzle::all() {
        verify(&puzzle.line);
        let mut game = Game::new(puzzle.position);
        for (step, (position, solution)) in steps(puzzle).enumerate() {
            assert_eq!(position, game.position(), "{puzzle}");
            game.try_play(solution).unwrap();
            if let Some(reply) = puzzle.reply(step) {
                game.try_play(reply).unwrap();
            }
        }
        assert_eq!(game.turns(), &puzzle.line.turns[..2 * puzzle.steps - 1]);
        assert!(
            puzzle.line.turns.len() <= 9 && puzzle.position_at(puzzle.steps).is_none(),
            "{puzzle}"
        );
    }
}

#[test]
fn a_step_is_solved_only_by_a_turn_with_the_same_effect() {
    for puzzle in Puzzle::all() {
        for (step, (position, solution)) in steps(puzzle).enumerate() {
            let effect = |turn: Turn| {
                let has_moved = turn.origin() != turn.destination();
                (
                    has_moved.then(|| [turn.origin(), turn.destination()]),
                    turn.taken(),
                )
            };
            for turn in position.turns() {
                assert_eq!(
                    puzzle.solves(step, turn),
                    effect(turn) == effect(solution),
                    "{puzzle}"
                );
            }
        }
        assert!(
            !puzzle.solves(puzzle.steps, puzzle.solution)
                && !puzzle.solves(usize::MAX, puzzle.solution)
        );
    }
}

#[test]
fn another_path_to_the_same_position_solves_a_puzzle() {
    let twins = |position: Position| {
        let turns = position.turns();
        let mut pairs = turns
            .iter()
            .flat_map(|&one| turns.iter().map(move |&other| (position, one, other)));
        pairs.find(|&(_, one, other)| {
            one != other && position.play_unchecked(one) == position.play_unchecked(other)
        })
    };
    let start = Variant::Standard.start();
    let mut random = fastrand::Rng::with_seed(1);
    let next = |position: &Position| {
        Some(
            random
                .choice(position.turns())
                .map_or(start, |turn| position.play_unchecked(turn)),
        )
    };
    let (position, one, other) = std::iter::successors(Some(start), next)
        .take(100_000)
        .find_map(twins)
        .unwrap();
    let puzzle =
        Puzzle::from_row(&format!("1\teasy\t{position}\t{one}\t\t\t1\t800\timproves")).unwrap();
    assert!(puzzle.solves(0, other));
}

#[test]
fn a_puzzle_has_just_the_themes_that_are_true_of_it() {
    for puzzle in Puzzle::all() {
        let line = &puzzle.line;
        let solver = puzzle.position.side_to_move();
        let wins_game = matches!(line.payoff, Payoff::WinsGame | Payoff::ForcesWin);
        let wins = wins_game || matches!(line.payoff, Payoff::WinsStones(_));
        let lead = |position: Position| {
            position.stones(solver).len() as i32 - position.stones(!solver).len() as i32
        };
        let is_true = |theme: &PuzzleTheme| match theme {
            PuzzleTheme::Sacrifice => {
                wins && line
                    .positions()
                    .any(|position| lead(position) < lead(puzzle.position))
            }
            PuzzleTheme::ShortChain => steps(puzzle).any(|(position, solution)| {
                position
                    .turns()
                    .iter()
                    .any(|turn| turn.to_string().starts_with(&format!("{solution}-")))
            }),
            PuzzleTheme::QuietTrap => {
                wins && line
                    .turns
                    .iter()
                    .take_while(|turn| turn.taken().is_empty())
                    .count()
                    >= 2
            }
            PuzzleTheme::ExactEnding => wins_game && Board::from(puzzle.position).stones() <= 6,
            PuzzleTheme::CrowdedBoard => Board::from(puzzle.position).stones() >= 16,
            PuzzleTheme::NotLargestCapture => !puzzle.position.capturers().is_empty(),
        };
        assert_eq!(
            puzzle.themes,
            PuzzleTheme::ALL
                .into_iter()
                .filter(is_true)
                .collect::<Vec<_>>(),
            "{puzzle}"
        );
    }
}

#[test]
fn where_the_tables_know_a_step_its_solution_alone_wins() {
    let all = Puzzle::all().iter().flat_map(steps);
    let known: Vec<_> = all
        .filter(|&(position, _)| FOUR_STONES.probe(position).is_some())
        .collect();
    assert!(known.len() >= 100);
    for (position, solution) in known {
        for turn in position.turns() {
            let wins = matches!(
                FOUR_STONES.probe(position.play_unchecked(turn)),
                Some(Verdict::Loss(_))
            );
            assert_eq!(
                wins,
                position.try_play(turn) == position.try_play(solution),
                "{turn} in {position}"
            );
        }
    }
}

#[test]
fn a_search_agrees_with_the_puzzles() {
    for puzzle in Puzzle::all().iter().step_by(25) {
        let report = search(&Game::new(puzzle.position), &Limits::nodes(40_000));
        assert_eq!(
            report.best,
            puzzle.position.try_play(puzzle.solution).unwrap().into(),
            "{puzzle}"
        );
        assert!(advantage(report.score) > 0.3, "{puzzle}");
    }
}

#[test]
fn a_wrong_turn_is_refuted_at_any_step_and_a_right_one_is_not() {
    for puzzle in Puzzle::all()
        .iter()
        .filter(|puzzle| puzzle.steps == 2)
        .take(3)
    {
        for (step, (position, solution)) in steps(puzzle).enumerate() {
            let wrong = position
                .turns()
                .into_iter()
                .find(|&turn| !puzzle.solves(step, turn))
                .unwrap();
            let line = bare().refute(puzzle, step, wrong).unwrap();
            assert_eq!(
                (line.start, line.turns[0], line.side),
                (position, wrong, !position.side_to_move())
            );
            assert!(
                line.turns.len() >= 2 && line.payoff != Payoff::DelaysDefeat,
                "{line:?}"
            );
            verify(&line);
            assert_eq!(bare().refute(puzzle, step, solution), None);
        }
    }
}
