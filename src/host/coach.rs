//! Hints and reviews.

use super::{Caller, Failure, Refusal, Result, WorkPermit, fair_play::check_not_in_play, shared::Shared};
use crate::{
    engine::{Engine, Priority, Review},
    model::{ActionError, Match},
    rules::{Game, Turn},
};

pub struct Coach<'a>(pub(super) &'a Shared);

impl Coach<'_> {
    pub async fn hint(&self, caller: &Caller, state: &Match) -> Result<Turn> {
        if !state.is_live() {
            return Err(Refusal::by(state, ActionError::Stale).into());
        }
        state.computer().ok_or(Refusal::HintNeedsComputer)?;
        if state.color_of(caller.user()).ok_or(Refusal::NotYourMatch)? != state.side_to_move() {
            return Err(Refusal::by(state, ActionError::NotYourTurn).into());
        }
        check_not_in_play(self.0, caller, &[state.game.position()]).await?;
        let game = state.game.clone();
        self.study(caller, move |engine| engine.hint(&game)).await?.ok_or(Failure::SearchFailed)
    }

    /// `stored` is the match that `game` comes from, unless it was pasted.
    pub async fn review(&self, caller: &Caller, game: &Game, stored: Option<&Match>) -> Result<Review> {
        if stored.is_some_and(|state| state.is_live() && state.computer().is_none()) {
            return Err(Refusal::GameStillLive.into());
        }
        check_not_in_play(self.0, caller, game.positions()).await?;
        let game = game.clone();
        self.study(caller, move |engine| engine.review(&game)).await
    }

    /// For slow work other than a search, such as an animation.
    pub fn permit(&self, caller: &Caller) -> Result<WorkPermit, Refusal> {
        self.0.permits.take(caller.user())
    }

    async fn study<T: Send + 'static>(
        &self,
        caller: &Caller,
        job: impl FnOnce(&mut Engine) -> T + Send + 'static,
    ) -> Result<T> {
        let _permit = self.permit(caller)?;
        self.0.search(Priority::Study, caller.user(), job).await
    }
}
