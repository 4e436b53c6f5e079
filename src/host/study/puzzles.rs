//! Posing puzzles, and judging and rating the answers.

use std::collections::HashSet;

use super::{
    coach::Coach,
    daily::{count_solved, next_daily},
};
use crate::{
    engine::{DailyPuzzles, Difficulty, Line, Puzzle},
    host::{
        matches::check_not_in_play,
        runtime::{Caller, Failure, Refusal, Result, Runtime},
    },
    model::{DayStreak, PlayerId, PuzzleId, PuzzleProgress, PuzzleRating, PuzzleTheme},
    rules::{Position, Turn},
    store::{Lock, Session},
};

/// Puzzles within this many points of a solver's rating count as equally near, so that two solvers
/// get different ones.
const NEAR: f64 = 100.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleRequest {
    /// One of the two that are the same for everyone, and change at midnight UTC. Without a
    /// difficulty, it is the hard one only for someone who has solved the easy one.
    Daily(Option<Difficulty>),
    /// A puzzle near the solver's rating that they have not tried, while any is left.
    Fresh(Option<Difficulty>, Option<PuzzleTheme>),
    /// A fresh one, of the theme that the solver's last puzzle was asked by, if any.
    Next,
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
    /// Holds the answer's refutation, unless the coach cannot give one now.
    Wrong(PuzzleScore, Option<Line>),
    RightSoFar(PuzzleStep),
    Solved(PuzzleScore),
    /// The answer is not the solution, but wins too, and so counts as one.
    WinsToo(PuzzleScore),
}

/// How things stand after a try.
#[derive(Clone, Copy)]
pub struct PuzzleScore {
    pub progress: PuzzleProgress,
    /// The solver's rating before the try, if it was their first. Later tries are not rated.
    pub before: Option<f64>,
    pub puzzle_rating: f64,
    /// The streak of days, if one of today's puzzles has just been solved.
    pub day_streak: Option<i64>,
    /// The day's other puzzle, if this is one of today's and that is not solved yet.
    pub other_daily: Option<&'static Puzzle>,
}

pub struct Puzzles<'a> {
    pub(in crate::host) runtime: &'a Runtime,
}

impl Puzzles<'_> {
    /// Poses a puzzle. A first try that is under way goes on where it stopped.
    pub async fn open(&self, caller: &Caller, request: PuzzleRequest) -> Result<PuzzleStep> {
        let today = self.runtime.now().days();
        let theme = match (request, &caller.player) {
            (PuzzleRequest::Fresh(_, theme), _) => theme,
            (PuzzleRequest::Next, Some(player)) => {
                self.runtime.read().await?.puzzle_theme(player.id).await?
            }
            _ => None,
        };
        let puzzle = match request {
            PuzzleRequest::Daily(None) => {
                next_daily(&mut self.runtime.read().await?, caller, today).await?
            }
            PuzzleRequest::Daily(Some(Difficulty::Hard)) => {
                DailyPuzzles::of(today).map(|daily| daily.hard)
            }
            PuzzleRequest::Daily(Some(_)) => DailyPuzzles::of(today).map(|daily| daily.easy),
            PuzzleRequest::Fresh(difficulty, _) => self.choose(caller, difficulty, theme).await?,
            PuzzleRequest::Next => self.choose(caller, None, theme).await?,
        };
        let puzzle = puzzle.ok_or(Refusal::NoOpenPuzzle)?;

        let (mut tx, player) = self.begin_as_solver(caller).await?;
        let attempt = tx.puzzle_try(player, puzzle.id).await?;
        let step = if attempt.solved.is_none() {
            attempt.furthest_step
        } else {
            0
        };
        tx.set_open_puzzle(player, puzzle.id, step).await?;
        tx.set_puzzle_theme(player, theme).await?;
        tx.commit().await?;
        Ok(PuzzleStep::new(puzzle, step).ok_or(Refusal::NoOpenPuzzle)?)
    }

    async fn choose(
        &self,
        caller: &Caller,
        difficulty: Option<Difficulty>,
        theme: Option<PuzzleTheme>,
    ) -> Result<Option<&'static Puzzle>> {
        let mut db = self.runtime.read().await?;
        let mut tried = HashSet::new();
        let mut progress = PuzzleProgress::default();
        if let Some(player) = &caller.player {
            tried.extend(db.tried_puzzles(player.id).await?);
            progress = db.puzzle_progress(player.id).await?;
        }
        let ratings = db.puzzle_ratings().await?;

        let distance = |puzzle: &Puzzle| {
            let rating = ratings.get(&puzzle.id).copied();
            let rating = rating.unwrap_or(puzzle.rating.into());
            ((rating - progress.level().value).abs() / NEAR) as u32
        };
        // Most puzzles are endings, but most games are decided on a crowded board.
        let wants_crowd = fastrand::bool();
        let rank = |puzzle: &&Puzzle| {
            let is_other_difficulty = difficulty.is_some_and(|asked| puzzle.difficulty != asked);
            let is_other_phase = puzzle.themes.contains(&PuzzleTheme::CrowdedBoard) != wants_crowd;
            (
                tried.contains(&puzzle.id),
                is_other_difficulty,
                distance(puzzle),
                is_other_phase,
                fastrand::u32(..),
            )
        };
        // The theme comes first, as a theme may lack a difficulty.
        let fitting = Puzzle::all()
            .iter()
            .filter(|puzzle| theme.is_none_or(|asked| puzzle.themes.contains(&asked)));
        Ok(fitting.min_by_key(rank))
    }

    /// The step that the caller was asked last.
    pub async fn current(&self, caller: &Caller) -> Result<PuzzleStep> {
        let player = caller.player.as_ref().ok_or(Refusal::NoOpenPuzzle)?;
        let open = self.runtime.read().await?.open_puzzle(player.id).await?;
        let step = open.and_then(|(id, step)| PuzzleStep::new(Puzzle::find(id)?, step));
        Ok(step.ok_or(Refusal::NoOpenPuzzle)?)
    }

    /// The step that a button names, if the caller has come that far.
    pub async fn by_button(
        &self,
        caller: &Caller,
        id: PuzzleId,
        step: usize,
    ) -> Result<Option<PuzzleStep>> {
        if step > 0 {
            let Some(player) = &caller.player else {
                return Ok(None);
            };
            let attempt = self.runtime.read().await?.puzzle_try(player.id, id).await?;
            if step > attempt.furthest_step {
                return Ok(None);
            }
        }
        Ok(Puzzle::find(id).and_then(|puzzle| PuzzleStep::new(puzzle, step)))
    }

    pub async fn answer(
        &self,
        caller: &Caller,
        asked: PuzzleStep,
        turn: Turn,
    ) -> Result<PuzzleVerdict> {
        let puzzle = asked.puzzle;
        check_not_in_play(self.runtime, caller, &[asked.position]).await?;
        if puzzle.wins_too(asked.step, turn) {
            let score = self.end_try(caller, puzzle, true, 0).await?;
            return Ok(PuzzleVerdict::WinsToo(score));
        }
        if !puzzle.solves(asked.step, turn) {
            // The miss counts before the search. Otherwise a full queue would tell a wrong answer
            // from a right one for free.
            let score = self.end_try(caller, puzzle, false, asked.step).await?;
            let refutation = self.refutation(caller, asked, turn).await;
            return Ok(PuzzleVerdict::Wrong(score, refutation));
        }
        let Some(next) = PuzzleStep::new(puzzle, asked.step + 1) else {
            let score = self.end_try(caller, puzzle, true, 0).await?;
            return Ok(PuzzleVerdict::Solved(score));
        };

        let (mut tx, player) = self.begin_as_solver(caller).await?;
        let mut attempt = tx.puzzle_try(player, puzzle.id).await?;
        attempt.furthest_step = attempt.furthest_step.max(next.step);
        tx.save_puzzle_try(player, puzzle.id, attempt).await?;
        tx.set_open_puzzle(player, puzzle.id, next.step).await?;
        tx.commit().await?;
        Ok(PuzzleVerdict::RightSoFar(next))
    }

    /// A verdict stands without its refutation, so a failure here is only logged.
    async fn refutation(&self, caller: &Caller, asked: PuzzleStep, turn: Turn) -> Option<Line> {
        match self
            .coach()
            .refute(caller, asked.puzzle, asked.step, turn)
            .await
        {
            Ok(line) => Some(line),
            Err(Failure::Refused(_)) => None,
            Err(failure) => {
                tracing::error!(%failure, "a wrong answer could not be refuted");
                None
            }
        }
    }

    /// Giving up counts as a miss.
    pub async fn give_up(&self, caller: &Caller, puzzle: &Puzzle) -> Result<PuzzleScore> {
        self.coach().check_lines(caller, &[&puzzle.line]).await?;
        self.end_try(caller, puzzle, false, 0).await
    }

    /// Rates the try if it is the first, and leaves the puzzle open at `open_step`.
    async fn end_try(
        &self,
        caller: &Caller,
        puzzle: &Puzzle,
        solved: bool,
        open_step: usize,
    ) -> Result<PuzzleScore> {
        let (mut tx, player) = self.begin_as_solver(caller).await?;
        let mut attempt = tx.puzzle_try(player, puzzle.id).await?;
        tx.set_open_puzzle(player, puzzle.id, open_step).await?;

        let now = self.runtime.now();
        let mut other_daily =
            DailyPuzzles::of(now.days()).and_then(|daily| daily.other_than(puzzle));
        let mut day_streak = None;
        if other_daily.is_some() {
            let solved_today = tx.dailies_solved(player, now.days()).await?;
            other_daily.take_if(|other| solved_today.contains(&other.id));
            if solved {
                day_streak = Some(count_solved(&mut tx, caller, player, puzzle, now).await?);
            }
        }
        let mut progress = tx.puzzle_progress(player).await?;
        let first_rating = PuzzleRating::mined(puzzle.rating);
        let mut rating = tx.hold_puzzle_rating(puzzle.id, first_rating).await?;

        let mut before = None;
        if attempt.solved.is_none() {
            before = Some(progress.level().value);
            rating = progress.count(rating, solved);
            attempt.solved = Some(solved);
            tx.save_puzzle_rating(puzzle.id, rating).await?;
            tx.save_puzzle_progress(player, progress).await?;
            tx.save_puzzle_try(player, puzzle.id, attempt).await?;
        }
        tx.commit().await?;
        Ok(PuzzleScore {
            progress,
            before,
            puzzle_rating: rating.value,
            day_streak,
            other_daily,
        })
    }

    pub async fn day_streak(&self, caller: &Caller) -> Result<DayStreak> {
        match &caller.player {
            Some(player) => Ok(self.runtime.read().await?.day_streak(player.id).await?),
            None => Ok(DayStreak::default()),
        }
    }

    /// Whether the caller's first try solved the puzzle, once that try is over.
    pub async fn first_try(&self, caller: &Caller, puzzle: PuzzleId) -> Result<Option<bool>> {
        match &caller.player {
            Some(player) => Ok(self
                .runtime
                .read()
                .await?
                .puzzle_try(player.id, puzzle)
                .await?
                .solved),
            None => Ok(None),
        }
    }

    /// A transaction that holds the caller's lock, and their number as a player.
    async fn begin_as_solver(&self, caller: &Caller) -> Result<(Session, PlayerId)> {
        let mut tx = self.runtime.begin([Lock::Person(caller.user())]).await?;
        let player = tx.enroll(&caller.identity, caller.server_id()).await?;
        Ok((tx, player.id))
    }

    const fn coach(&self) -> Coach<'_> {
        Coach {
            runtime: self.runtime,
        }
    }
}
