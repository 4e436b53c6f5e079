//! What players do to a live match.

use std::time::Duration;

use backon::{ConstantBuilder, Retryable};

use super::{
    clocks::stop_if_shard_is_down,
    fair_play::check_not_relayed,
    flags::{PlainSight, check_clock},
    transitions::act,
};
use crate::{
    engine::Priority,
    host::runtime::{
        Acted, Arrival, Caller, Failure, Refusal, Result, Runtime, Surface, hand_over,
    },
    model::{AbortCause, Action, ActionError, Match, OfferId, OfferKind, Version},
    rules::{Color, Turn},
    store::StoreError,
};

/// How a database that did not confirm a commit is asked whether it happened.
const ASKING_AGAIN: ConstantBuilder = ConstantBuilder::new()
    .with_delay(Duration::from_secs(1))
    .with_max_times(3);

pub struct Matches<'a> {
    pub(in crate::host) runtime: &'a Runtime,
}

pub enum PlayResult {
    Played(Acted),
    /// The database confirmed the turn only when asked again. The worker posts the board.
    PlayedAfterAll,
}

pub enum OfferResult {
    /// The offer was put to the opponent, or granted.
    Made(Acted),
    ComputerDeclines,
}

impl Matches<'_> {
    /// Makes flags wait for a request. Hold the result from its arrival until it has been decided.
    pub fn note_arrival(&self, caller: &Caller) -> Arrival {
        self.runtime.arrivals.note(caller.user(), caller.arrived)
    }

    /// Plays `turn` if the match is still at the version that was `seen`.
    pub async fn play(&self, caller: &Caller, seen: &Match, turn: Turn) -> Result<PlayResult> {
        if seen.computer().is_some()
            && let Ok(after) = seen.game.position().try_play(turn)
        {
            check_not_relayed(self.runtime, caller, after).await?;
        }
        let action = Action::Play {
            by: caller.color_in(seen)?,
            version: seen.version,
            turn,
        };
        if caller.surface == Surface::Page {
            if seen.needs_turn_in_discord() {
                return Err(Refusal::OnlyInDiscord.into());
            }
            // After a restart the page may be back before this game's shard, whose outage is not
            // the mover's to pay for.
            stop_if_shard_is_down(self.runtime, seen).await?;
        }
        let cause = match self.act(caller, seen, &action).await {
            Ok(acted) => return Ok(PlayResult::Played(acted)),
            Err(Failure::Fault(StoreError::InDoubt(cause))) => cause,
            Err(failure) => return Err(failure),
        };

        let ask = || self.is_stored(caller, seen, turn);
        match ask.retry(ASKING_AGAIN).await {
            Ok(true) => Ok(PlayResult::PlayedAfterAll),
            Ok(false) => Err(StoreError::Database(cause).into()),
            Err(_) => Err(StoreError::InDoubt(cause).into()),
        }
    }

    /// Whether a turn whose commit was not confirmed is in the database.
    async fn is_stored(
        &self,
        caller: &Caller,
        seen: &Match,
        turn: Turn,
    ) -> Result<bool, StoreError> {
        let mut tx = self.runtime.store.write_match(seen.id).await?;
        // The fence waits for the commit in doubt, and keeps it from happening later.
        tx.fence_match(seen.id).await?;
        let number = seen.game.turns().len() + 1;
        let is_stored = tx.holds_turn(seen.id, number, turn, caller.arrived).await?;
        tx.commit().await?;
        Ok(is_stored)
    }

    pub async fn offer(
        &self,
        caller: &Caller,
        seen: &Match,
        kind: OfferKind,
    ) -> Result<OfferResult> {
        let color = caller.color_in(seen)?;
        if kind == OfferKind::Draw && self.computer_declines_draw(caller, seen, color).await? {
            return Ok(OfferResult::ComputerDeclines);
        }
        let action = Action::Offer {
            by: color,
            version: seen.version,
            kind,
        };
        Ok(OfferResult::Made(self.act(caller, seen, &action).await?))
    }

    async fn computer_declines_draw(
        &self,
        caller: &Caller,
        seen: &Match,
        offered_by: Color,
    ) -> Result<bool> {
        let has_offered_too = seen
            .open_offers()
            .any(|offer| offer.kind == OfferKind::Draw && offer.by != offered_by);
        if !seen.is_live() || seen.computer().is_none() || has_offered_too {
            return Ok(false);
        }
        let game = seen.game.clone();
        let search = self
            .runtime
            .search(Priority::Live, caller.user(), move |engine| {
                engine.accepts_draw(&game, !offered_by)
            });
        let accepts = self.runtime.unless_moved_on(seen, search).await?;
        Ok(!accepts)
    }

    pub async fn answer(
        &self,
        caller: &Caller,
        seen: &Match,
        offer: OfferId,
        accept: bool,
    ) -> Result<Acted> {
        let by = caller.color_in(seen)?;
        let action = Action::Answer { by, offer, accept };
        self.act(caller, seen, &action).await
    }

    pub async fn resign(&self, caller: &Caller, seen: &Match, version: Version) -> Result<Acted> {
        let by = caller.color_in(seen)?;
        let action = Action::Resign { by, version };
        self.act(caller, seen, &action).await
    }

    /// A player may call a game off until both have moved.
    pub async fn abort(&self, caller: &Caller, seen: &Match) -> Result<Acted> {
        let action = Action::Abort(AbortCause::Player(caller.color_in(seen)?));
        self.act(caller, seen, &action).await
    }

    pub async fn premove(&self, caller: &Caller, seen: &Match, line: Vec<Turn>) -> Result<Acted> {
        let action = Action::Premove {
            by: caller.color_in(seen)?,
            version: seen.version,
            line,
        };
        self.act(caller, seen, &action).await
    }

    pub async fn clear_premoves(&self, caller: &Caller, seen: &Match) -> Result<Acted> {
        let action = Action::ClearPremoves(caller.color_in(seen)?);
        self.act(caller, seen, &action).await
    }

    /// Acts on the match. If the action comes after the deadline, the flag is decided first.
    async fn act(&self, caller: &Caller, seen: &Match, action: &Action) -> Result<Acted> {
        let runtime = self.runtime;
        let overdue = match act(runtime, seen, action, caller.arrived).await {
            Err(Failure::Refused(Refusal::Action(ActionError::TimeRanOut, overdue))) => overdue,
            decided => return decided,
        };

        // The flag may yet have to wait, and the action then be in time.
        if !is_in_movers_channel(caller, &overdue) {
            stop_if_shard_is_down(runtime, &overdue).await?;
        } else if let Some(checked) =
            check_clock(runtime, &overdue, caller.arrived, &PlainSight).await?
            && !checked.state.is_live()
        {
            hand_over(runtime, checked.deliveries).await?;
            return Err(Refusal::by(&checked.state, ActionError::TimeRanOut).into());
        }
        let reloaded = runtime.load(seen.id).await?;
        act(runtime, &reloaded, action, caller.arrived).await
    }
}

/// Only a request from the mover's own channel proves that the mover's clock has been running.
fn is_in_movers_channel(caller: &Caller, state: &Match) -> bool {
    state
        .home(state.side_to_move())
        .is_some_and(|home| caller.is_in(home.channel))
}
