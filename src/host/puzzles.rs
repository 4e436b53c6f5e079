use std::collections::HashSet;

use super::{Caller, Refusal, Result, shared::Shared};
use crate::{
    engine::{Difficulty, Puzzle},
    model::PuzzleProgress,
    rules::Turn,
    store::Lock,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleRequest {
    /// The same for everyone, changing at midnight UTC.
    Daily,
    /// One that the player has not tried, while any is left.
    Fresh(Difficulty),
}

pub struct Puzzles<'a>(pub(super) &'a Shared);

impl Puzzles<'_> {
    pub async fn open(&self, caller: &Caller, request: PuzzleRequest) -> Result<&'static Puzzle> {
        let mut tx = self.0.begin([Lock::Person(caller.user())]).await?;
        let player = tx.enroll(&caller.identity, caller.server_id()).await?;
        let puzzle = match request {
            PuzzleRequest::Daily => Puzzle::all().iter().cycle().nth(self.0.now().days() as usize),
            PuzzleRequest::Fresh(difficulty) => {
                let tried: HashSet<_> = tx.tried_puzzles(player.id).await?.into_iter().collect();
                let fitting = Puzzle::all().iter().filter(|puzzle| puzzle.difficulty == difficulty);
                fitting.min_by_key(|puzzle| (tried.contains(&puzzle.id), fastrand::u32(..)))
            }
        };
        let puzzle = puzzle.ok_or(Refusal::NoOpenPuzzle)?;
        tx.set_open_puzzle(player.id, puzzle.id).await?;
        tx.commit().await?;
        Ok(puzzle)
    }

    /// The puzzle that the caller was shown last.
    pub async fn current(&self, caller: &Caller) -> Result<&'static Puzzle> {
        let player = caller.player.as_ref().ok_or(Refusal::NoOpenPuzzle)?;
        let id = self.0.store.read().await?.open_puzzle(player.id).await?;
        Ok(id.and_then(Puzzle::find).ok_or(Refusal::NoOpenPuzzle)?)
    }

    /// Only the first try at a puzzle counts for the streak. No `answer` is giving up.
    pub async fn answer(
        &self,
        caller: &Caller,
        puzzle: &Puzzle,
        answer: Option<Turn>,
    ) -> Result<(bool, PuzzleProgress)> {
        let solved = answer.is_some_and(|turn| puzzle.is_solved_by(turn));
        let mut tx = self.0.begin([Lock::Person(caller.user())]).await?;
        let player = tx.enroll(&caller.identity, caller.server_id()).await?;
        tx.set_open_puzzle(player.id, puzzle.id).await?;
        let first_try = tx.insert_puzzle_try(player.id, puzzle.id, solved).await?;
        let mut progress = tx.puzzle_progress(player.id).await?;
        if first_try {
            progress.streak = if solved { progress.streak + 1 } else { 0 };
            progress.best_streak = progress.best_streak.max(progress.streak);
            tx.set_puzzle_streak(player.id, progress).await?;
        }
        tx.commit().await?;
        Ok((solved, progress))
    }
}
