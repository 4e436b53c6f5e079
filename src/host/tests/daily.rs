//! The puzzles of the day, and the streak of days.

use super::*;
use crate::{
    engine::{DailyPuzzles, Difficulty},
    host::{PuzzleRequest, PuzzleScore, PuzzleStep, PuzzleVerdict},
};

impl World {
    pub async fn solve(&self, caller: &Caller, mut question: PuzzleStep) -> PuzzleScore {
        loop {
            let turn = question.puzzle.solution_at(question.step).unwrap();
            match self
                .host
                .puzzles()
                .answer(caller, question, turn)
                .await
                .unwrap()
            {
                PuzzleVerdict::RightSoFar(next) => question = next,
                PuzzleVerdict::Solved(score) => return score,
                PuzzleVerdict::Wrong(..) | PuzzleVerdict::WinsToo(_) => {
                    panic!("the solution is wrong")
                }
            }
        }
    }

    async fn solve_daily(&self) -> (Difficulty, Option<i64>) {
        let caller = self.caller(WHITE).await;
        let question = self
            .host
            .puzzles()
            .open(&caller, PuzzleRequest::Daily(None))
            .await
            .unwrap();
        (
            question.puzzle.difficulty,
            self.solve(&caller, question).await.day_streak,
        )
    }
}

#[test]
fn every_day_has_a_puzzle_for_a_newcomer_and_a_hard_one() {
    for day in 20_800..21_200 {
        let DailyPuzzles { easy, hard } = DailyPuzzles::of(day).unwrap();
        assert!(easy.rating < 1200 && hard.rating >= 1500, "day {day}");
        assert_ne!(DailyPuzzles::of(day + 1).unwrap().easy.id, easy.id);
    }
}

#[tokio::test]
async fn a_streak_counts_each_day_once_and_ends_with_a_day_missed() {
    let world = World::new().await;
    assert_eq!(world.solve_daily().await, (Difficulty::Easy, Some(1)));
    assert_eq!(world.solve_daily().await, (Difficulty::Hard, Some(1)));
    world.pass(DAY).await;
    assert_eq!(world.solve_daily().await, (Difficulty::Easy, Some(2)));

    world.pass(DAY * 2).await;
    world.clear_up().await;
    assert!(!world.has_rows_in("daily_solvers").await);
    assert_eq!(world.solve_daily().await, (Difficulty::Easy, Some(1)));
}
