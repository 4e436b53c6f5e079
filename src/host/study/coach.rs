//! Hints and refutations.
//!
//! Where a method takes `stored`, that is the match that its game comes from. A pasted game has
//! none.

use crate::{
    engine::{Advice, Engine, Line, Priority, Puzzle, Retry},
    host::{
        matches::check_not_in_play,
        runtime::{Caller, Failure, Refusal, Result, Runtime, WorkPermit},
    },
    model::{ActionError, Match},
    rules::{Game, Turn},
};

pub struct Coach<'a> {
    pub(in crate::host) runtime: &'a Runtime,
}

impl Coach<'_> {
    pub async fn hint(&self, caller: &Caller, state: &Match) -> Result<Advice> {
        if !state.is_live() {
            return Err(Refusal::by(state, ActionError::Stale).into());
        }
        if state.computer().is_none() {
            return Err(Refusal::HintNeedsComputer.into());
        }
        if caller.color_in(state)? != state.side_to_move() {
            return Err(Refusal::by(state, ActionError::NotYourTurn).into());
        }
        check_not_in_play(self.runtime, caller, &[state.game.position()]).await?;

        let game = state.game.clone();
        let search = self.search(caller, move |engine| engine.advise(&game));
        let advice = self.runtime.unless_moved_on(state, search).await?;
        let advice = advice.ok_or(Failure::SearchFailed)?;
        self.check_lines(caller, &[&advice.line]).await?;
        Ok(advice)
    }

    /// Judges `turn` in place of the one with this index.
    pub async fn retry(
        &self,
        caller: &Caller,
        game: &Game,
        stored: Option<&Match>,
        index: usize,
        turn: Turn,
    ) -> Result<Retry> {
        self.check_open_to_study(caller, game, stored).await?;
        let game = game.clone();
        let search = self.search(caller, move |engine| engine.judge_retry(&game, index, turn));
        let retry = search.await?.ok_or(Failure::SearchFailed)?;
        let (Retry::Good(line) | Retry::Refuted(line)) = &retry;
        self.check_lines(caller, &[line]).await?;
        Ok(retry)
    }

    /// Shows why `turn` is a wrong answer at this step of the puzzle.
    pub(super) async fn refute(
        &self,
        caller: &Caller,
        puzzle: &'static Puzzle,
        step: usize,
        turn: Turn,
    ) -> Result<Line> {
        let search = self.search(caller, move |engine| engine.refute(puzzle, step, turn));
        let line = search.await?.ok_or(Failure::SearchFailed)?;
        self.check_lines(caller, &[&line]).await?;
        Ok(line)
    }

    pub async fn check_open_to_study(
        &self,
        caller: &Caller,
        game: &Game,
        stored: Option<&Match>,
    ) -> Result<()> {
        if stored.is_some_and(|state| state.is_live() && state.computer().is_none()) {
            return Err(Refusal::GameStillLive.into());
        }
        check_not_in_play(self.runtime, caller, game.positions()).await
    }

    /// A line from a harmless position can run into a live game, and show what to play there.
    pub(super) async fn check_lines(&self, caller: &Caller, lines: &[&Line]) -> Result<()> {
        let played_from: Vec<_> = lines
            .iter()
            .flat_map(|line| line.positions().take(line.turns.len()))
            .collect();
        check_not_in_play(self.runtime, caller, &played_from).await
    }

    /// A permit for slow work other than a search, such as an animation.
    pub fn permit(&self, caller: &Caller) -> Result<WorkPermit, Refusal> {
        self.runtime.permits.take(caller.user())
    }

    /// Runs a search under a permit, behind those for live games.
    pub(super) async fn search<T: Send + 'static>(
        &self,
        caller: &Caller,
        job: impl FnOnce(&mut Engine) -> T + Send + 'static,
    ) -> Result<T> {
        let _permit = self.permit(caller)?;
        self.runtime
            .search(Priority::Study, caller.user(), job)
            .await
    }
}
