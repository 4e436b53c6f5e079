//! Posing puzzles, and judging and rating the answers.

use std::collections::HashSet;

use super::coach::Coach;
use crate::{
    engine::{Difficulty, Line, Puzzle},
    host::{Caller, Failure, Refusal, Result, matches::check_not_in_play, runtime::Shared},
    model::{PlayerId, PuzzleId, PuzzleProgress, PuzzleRating, PuzzleTry},
    rules::{Position, Turn},
    store::{Lock, Session},
};

/// Puzzles within this many points of a solver's rating are all as near, so that two solvers get different ones.
const NEAR: f64 = 100.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleRequest {
    /// The same for everyone, changing at midnight UTC.
    Daily,
    /// One near the solver's rating that they have not tried, while any is left.
    Fresh(Option<Difficulty>),
}

/// A step of a puzzle that the caller has come to.
#[derive(Clone, Copy)]
pub struct PuzzleStep {
    pub puzzle: &'static Puzzle,
    pub step: usize,
    pub position: Position,
}

impl PuzzleStep {
    fn new(puzzle: &'static Puzzle, step: usize) -> Option<Self> {
        Some(Self {
            puzzle,
            step,
            position: puzzle.position_at(step)?,
        })
    }
}

pub enum PuzzleVerdict {
    /// With its refutation, unless the coach cannot give one now.
    Wrong(PuzzleScore, Option<Line>),
    RightSoFar(PuzzleStep),
    Solved(PuzzleScore),
}

/// How things stand after a try.
#[derive(Clone, Copy)]
pub struct PuzzleScore {
    pub progress: PuzzleProgress,
    /// The solver's rating before it, if it was their first try. No other counts.
    pub before: Option<f64>,
    pub puzzle_rating: f64,
}

pub fn puzzle_of_day(day: i64) -> Option<&'static Puzzle> {
    Puzzle::all().iter().cycle().nth(day as usize)
}

pub struct Puzzles<'a>(pub(in crate::host) &'a Shared);

impl Puzzles<'_> {
    /// A first try that is under way goes on where it stopped.
    pub async fn open(&self, caller: &Caller, request: PuzzleRequest) -> Result<PuzzleStep> {
        let puzzle = match request {
            PuzzleRequest::Daily => puzzle_of_day(self.0.now().days()),
            PuzzleRequest::Fresh(difficulty) => self.choose(caller, difficulty).await?,
        };
        let puzzle = puzzle.ok_or(Refusal::NoOpenPuzzle)?;
        let (mut tx, player, attempt) = self.begin(caller, puzzle).await?;
        let step = if attempt.solved.is_none() {
            attempt.furthest_step
        } else {
            0
        };
        tx.set_open_puzzle(player, puzzle.id, step).await?;
        tx.commit().await?;
        Ok(PuzzleStep::new(puzzle, step).ok_or(Refusal::NoOpenPuzzle)?)
    }

    async fn choose(
        &self,
        caller: &Caller,
        difficulty: Option<Difficulty>,
    ) -> Result<Option<&'static Puzzle>> {
        let mut db = self.0.store.read().await?;
        let (mut tried, mut progress) = (HashSet::new(), PuzzleProgress::default());
        if let Some(player) = &caller.player {
            tried.extend(db.tried_puzzles(player.id).await?);
            progress = db.puzzle_progress(player.id).await?;
        }
        let ratings = db.puzzle_ratings().await?;
        let distance = |puzzle: &Puzzle| {
            let rating = ratings
                .get(&puzzle.id)
                .copied()
                .unwrap_or(puzzle.rating.into());
            if tried.contains(&puzzle.id) {
                u32::MAX
            } else {
                ((rating - progress.level().value).abs() / NEAR) as u32
            }
        };
        let fitting = Puzzle::all()
            .iter()
            .filter(|puzzle| difficulty.is_none_or(|asked| puzzle.difficulty == asked));
        Ok(fitting.min_by_key(|puzzle| (distance(puzzle), fastrand::u32(..))))
    }

    /// The question that the caller was asked last.
    pub async fn current(&self, caller: &Caller) -> Result<PuzzleStep> {
        let player = caller.player.as_ref().ok_or(Refusal::NoOpenPuzzle)?;
        let open = self.0.store.read().await?.open_puzzle(player.id).await?;
        Ok(open
            .and_then(|(id, step)| PuzzleStep::new(Puzzle::find(id)?, step))
            .ok_or(Refusal::NoOpenPuzzle)?)
    }

    /// The question that a button names, if the caller has come that far.
    pub async fn by_button(
        &self,
        caller: &Caller,
        id: PuzzleId,
        step: usize,
    ) -> Result<Option<PuzzleStep>> {
        let furthest = match &caller.player {
            Some(player) if step > 0 => {
                self.0
                    .store
                    .read()
                    .await?
                    .puzzle_try(player.id, id)
                    .await?
                    .furthest_step
            }
            _ => 0,
        };
        Ok(Puzzle::find(id)
            .filter(|_| step <= furthest)
            .and_then(|puzzle| PuzzleStep::new(puzzle, step)))
    }

    pub async fn answer(
        &self,
        caller: &Caller,
        question: PuzzleStep,
        turn: Turn,
    ) -> Result<PuzzleVerdict> {
        let PuzzleStep {
            puzzle,
            step,
            position,
        } = question;
        check_not_in_play(self.0, caller, &[position]).await?;
        if !puzzle.solves(step, turn) {
            // It counts before the search, or a full queue would tell a wrong answer from a right one for free.
            let score = self.settle(caller, puzzle, false, step).await?;
            let refutation = Coach(self.0)
                .refute(caller, puzzle, step, turn)
                .await
                .inspect_err(|failure| {
                    if !matches!(failure, Failure::Refused(_)) {
                        tracing::error!(%failure, "a wrong answer could not be refuted");
                    }
                });
            return Ok(PuzzleVerdict::Wrong(score, refutation.ok()));
        }
        let Some(next) = PuzzleStep::new(puzzle, step + 1) else {
            return Ok(PuzzleVerdict::Solved(
                self.settle(caller, puzzle, true, 0).await?,
            ));
        };
        let (mut tx, player, attempt) = self.begin(caller, puzzle).await?;
        let furthest_step = attempt.furthest_step.max(next.step);
        tx.save_puzzle_try(
            player,
            puzzle.id,
            PuzzleTry {
                furthest_step,
                ..attempt
            },
        )
        .await?;
        tx.set_open_puzzle(player, puzzle.id, next.step).await?;
        tx.commit().await?;
        Ok(PuzzleVerdict::RightSoFar(next))
    }

    /// It counts as a miss.
    pub async fn give_up(&self, caller: &Caller, puzzle: &Puzzle) -> Result<PuzzleScore> {
        Coach(self.0).check_lines(caller, &[&puzzle.line]).await?;
        self.settle(caller, puzzle, false, 0).await
    }

    /// Ends a try, and leaves the puzzle open at `open_step`.
    async fn settle(
        &self,
        caller: &Caller,
        puzzle: &Puzzle,
        solved: bool,
        open_step: usize,
    ) -> Result<PuzzleScore> {
        let (mut tx, player, attempt) = self.begin(caller, puzzle).await?;
        tx.set_open_puzzle(player, puzzle.id, open_step).await?;
        let mut progress = tx.puzzle_progress(player).await?;
        let before = attempt.solved.is_none().then(|| progress.level().value);
        let mut rating = tx
            .hold_puzzle_rating(puzzle.id, PuzzleRating::mined(puzzle.rating))
            .await?;
        if before.is_some() {
            rating = progress.count(rating, solved);
            tx.save_puzzle_rating(puzzle.id, rating).await?;
            tx.save_puzzle_progress(player, progress).await?;
            tx.save_puzzle_try(
                player,
                puzzle.id,
                PuzzleTry {
                    solved: Some(solved),
                    ..attempt
                },
            )
            .await?;
        }
        tx.commit().await?;
        Ok(PuzzleScore {
            progress,
            before,
            puzzle_rating: rating.value,
        })
    }

    async fn begin(
        &self,
        caller: &Caller,
        puzzle: &Puzzle,
    ) -> Result<(Session, PlayerId, PuzzleTry)> {
        let mut tx = self.0.begin([Lock::Person(caller.user())]).await?;
        let player = tx.enroll(&caller.identity, caller.server_id()).await?.id;
        let attempt = tx.puzzle_try(player, puzzle.id).await?;
        Ok((tx, player, attempt))
    }
}
