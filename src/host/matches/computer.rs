//! The computer as an opponent.

use super::transitions::{act, unless_moot};
use crate::{
    engine::Priority,
    host::{Acted, Caller, Failure, Result, runtime::Shared},
    model::{Action, Level, Match, UserId},
};

/// In a dead position the computer offers the draw on every so many of its turns, not on each.
const TURNS_BETWEEN_OFFERS: usize = 4;

pub struct Computer<'a>(pub(in crate::host) &'a Shared);

impl Computer<'_> {
    /// Plays the computer's turn in `state`, unless the match has moved on.
    pub async fn play(&self, state: &Match) -> Result<Option<Acted>> {
        let Some((color, level)) = state.computer().filter(|_| state.awaits_computer()) else {
            return Ok(None);
        };
        let (game, seed) = (state.game.clone(), fastrand::u64(..));
        let opponent = state.seats[!color].user().unwrap_or(UserId(0));
        let search = self.0.search(Priority::Live, opponent, move |engine| {
            engine.choose(&game, level, seed)
        });
        let choice = search.await?.ok_or(Failure::SearchFailed)?;
        let offers_draw = choice.offers_draw
            && (state.game.turns().len() / 2).is_multiple_of(TURNS_BETWEEN_OFFERS);
        let action = Action::ComputerPlays {
            version: state.version,
            turn: choice.turn,
            offers_draw,
        };
        unless_moot(act(self.0, state, &action, self.0.now()).await)
    }

    /// The level that the caller last played, or the next if they won. None for someone new.
    pub async fn level_for(&self, caller: &Caller) -> Result<Option<Level>> {
        let Some(player) = &caller.player else {
            return Ok(None);
        };
        let last = self
            .0
            .store
            .read()
            .await?
            .last_computer_game(player.id)
            .await?;
        Ok(last.map(|(level, won)| level.next().filter(|_| won).unwrap_or(level)))
    }

    pub fn searches_waiting(&self) -> usize {
        self.0.searchers.waiting()
    }
}
