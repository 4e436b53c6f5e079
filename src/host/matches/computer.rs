//! The computer as an opponent.

use super::transitions::{act, unless_moot};
use crate::{
    engine::{Engine, Priority},
    host::runtime::{Acted, Caller, Failure, Result, Runtime},
    model::{Action, Level, Match, OfferKind, UserId},
    rules::{Color, Game, Turn},
};

/// In a dead position the computer offers a draw on every so many of its turns, not on each.
const TURNS_BETWEEN_OFFERS: usize = 4;
/// Stands for an erased opponent in the queue of searches, which is fair between people.
const NOBODY: UserId = UserId(0);

pub struct Computer<'a> {
    pub(in crate::host) runtime: &'a Runtime,
}

impl Computer<'_> {
    /// Plays the computer's turn in `state`, unless the match has moved on.
    pub async fn play(&self, state: &Match) -> Result<Option<Acted>> {
        let Some((color, level)) = state.computer() else {
            return Ok(None);
        };
        if !state.awaits_computer() {
            return Ok(None);
        }
        unless_moot(self.search_and_play(state, color, level).await)
    }

    async fn search_and_play(&self, state: &Match, color: Color, level: Level) -> Result<Acted> {
        let game = state.game.clone();
        let seed = fastrand::u64(..);
        let opponent = state.seats[!color].user().unwrap_or(NOBODY);
        let search = self
            .runtime
            .search(Priority::Live, opponent, move |engine| {
                decide(engine, game, level, seed)
            });
        let choice = self.runtime.unless_moved_on(state, search).await?;
        let (turn, offer) = choice.ok_or(Failure::SearchFailed)?;
        let action = Action::ComputerPlays {
            version: state.version,
            turn,
            offer,
        };
        act(self.runtime, state, &action, self.runtime.now()).await
    }

    /// The level that the caller last played, or the next if they won. Someone new has none.
    pub async fn level_for(&self, caller: &Caller) -> Result<Option<Level>> {
        let Some(player) = &caller.player else {
            return Ok(None);
        };
        let mut db = self.runtime.read().await?;
        let Some((level, has_won)) = db.last_computer_game(player.id).await? else {
            return Ok(None);
        };
        if has_won && let Some(next) = level.next() {
            return Ok(Some(next));
        }
        Ok(Some(level))
    }

    pub fn searches_waiting(&self) -> usize {
        self.runtime.searchers.waiting()
    }
}

/// The computer's turn, and what it offers with it.
fn decide(
    engine: &mut Engine,
    mut game: Game,
    level: Level,
    seed: u64,
) -> Option<(Turn, Option<OfferKind>)> {
    let choice = engine.choose(&game, level, seed)?;
    let own_turns = game.turns().len() / 2;
    game.try_play(choice.turn).ok()?;
    let offer = if choice.offers_draw {
        own_turns
            .is_multiple_of(TURNS_BETWEEN_OFFERS)
            .then_some(OfferKind::Draw)
    } else {
        engine
            .offers_to_resign(&game)
            .then_some(OfferKind::Resignation)
    };
    Some((choice.turn, offer))
}
