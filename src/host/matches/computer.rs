//! The computer as an opponent.

use std::collections::BTreeSet;

use super::transitions::{act, unless_moot};
use crate::{
    engine::{Engine, Priority},
    host::runtime::{Acted, Caller, Failure, Result, Runtime},
    model::{Action, Match, OfferKind, Rung, UserId},
    rules::{Color, Game, Turn},
    store::Session,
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
        let Some((color, rung)) = state.computer() else {
            return Ok(None);
        };
        if !state.awaits_computer() {
            return Ok(None);
        }
        unless_moot(self.search_and_play(state, color, rung).await)
    }

    async fn search_and_play(&self, state: &Match, color: Color, rung: Rung) -> Result<Acted> {
        let game = state.game.clone();
        let seed = fastrand::u64(..);
        let opponent = state.seats[!color].user().unwrap_or(NOBODY);
        let search = self
            .runtime
            .search(Priority::Live, opponent, move |engine| {
                decide(engine, game, rung, seed)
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

    /// The opponent that follows from the caller's last game. Someone new has none.
    pub async fn present_opponent(&self, caller: &Caller) -> Result<Option<Rung>> {
        let Some(player) = &caller.player else {
            return Ok(None);
        };
        let last = self
            .runtime
            .read()
            .await?
            .last_computer_game(player.id)
            .await?;
        Ok(last.map(|(rung, is_won)| is_won.map_or(rung, |is_won| rung.after(is_won))))
    }

    pub async fn rungs_beaten(&self, caller: &Caller) -> Result<BTreeSet<Rung>> {
        match &caller.player {
            Some(player) => Ok(self
                .runtime
                .read()
                .await?
                .rungs_beaten(player.id, None)
                .await?),
            None => Ok(BTreeSet::new()),
        }
    }

    pub fn searches_waiting(&self) -> usize {
        self.runtime.searchers.waiting()
    }
}

/// Marks a match that has just ended, if it is its player's first win over its rung.
pub async fn note_first_win(tx: &mut Session, state: &mut Match) -> Result<()> {
    let player = state.humans().next().map(|player| player.id);
    if let (Some(rung), Some(player)) = (state.rung_beaten(), player)
        && !tx
            .rungs_beaten(player, Some(state.id))
            .await?
            .contains(&rung)
    {
        tx.mark_first_win(state.id).await?;
        state.first_win = Some(rung);
    }
    Ok(())
}

/// The computer's turn, and what it offers with it.
fn decide(
    engine: &mut Engine,
    mut game: Game,
    rung: Rung,
    seed: u64,
) -> Option<(Turn, Option<OfferKind>)> {
    let choice = engine.choose(&game, rung, seed)?;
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
