use super::{Failure, Host, Refusal, Result};
use crate::{
    engine::Engine,
    model::{Event, Match, OfferKind},
};

/// In a dead position the computer offers the draw on every so many of its turns, not on each.
const TURNS_BETWEEN_OFFERS: usize = 4;

impl Host {
    /// Plays the turn that the computer owes in `state`, unless the match has moved on.
    pub async fn move_computer(&self, state: &Match) -> Result<Vec<Event>> {
        let Some((color, level)) = state.computer() else { return Ok(Vec::new()) };
        let (game, seed) = (state.game.clone(), fastrand::u64(..));
        let choice =
            self.search(move |engine| engine.choose(&game, level, seed)).await?.ok_or(Failure::SearchFailed)?;
        let Ok(mut sitting) = self.sit(state.id).await?.at_version(Some(state.version)) else { return Ok(Vec::new()) };
        sitting.play(choice.turn).await?;
        let due = (state.game.turns().len() / 2).is_multiple_of(TURNS_BETWEEN_OFFERS);
        if choice.offers_draw && due && sitting.state.is_live() {
            sitting.put_offer(OfferKind::Draw, color).await?;
        }
        sitting.commit().await
    }

    pub(super) async fn search<T: Send + 'static>(
        &self,
        job: impl FnOnce(&mut Engine) -> T + Send + 'static,
    ) -> Result<T> {
        self.engines.submit(job).map_err(|_| Refusal::QueueFull)?.await.map_err(|_| Failure::SearchFailed)
    }

    pub fn searches_waiting(&self) -> usize {
        self.engines.waiting()
    }
}
