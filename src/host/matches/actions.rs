//! What players do to a live match.

use std::time::Duration;

use backon::{ConstantBuilder, Retryable};

use super::{
    admission::check_not_banned,
    clocks::Clocks,
    fair_play::check_not_relayed,
    transitions::{act, act_within},
};
use crate::{
    engine::Priority,
    host::{Acted, Arrival, Caller, Failure, Refusal, Result, runtime::Shared, worker::Outbox},
    model::{
        AbortCause, Action, ActionError, Match, OfferId, OfferKind, Presence, Showing, Venue,
        Version,
    },
    rules::{ByColor, Color, Turn},
    store::{Lock, StoreError},
};

pub struct Matches<'a>(pub(in crate::host) &'a Shared);

pub enum PlayResult {
    Played(Acted),
    /// The database confirmed it only when asked again. The worker posts the board.
    PlayedAfterAll,
}

pub enum OfferResult {
    /// The offer was put to the opponent, or granted.
    Made(Acted),
    ComputerDeclines,
}

impl Matches<'_> {
    /// To be held from the moment that a request which may act on a match arrives, until it has been decided.
    pub fn expect(&self, caller: &Caller) -> Arrival {
        self.0.arrivals.note(caller.user(), caller.arrived)
    }

    /// Plays `turn` if the match is still at the version that was `seen`.
    pub async fn play(&self, caller: &Caller, seen: &Match, turn: Turn) -> Result<PlayResult> {
        if let (Some(_), Ok(after)) = (seen.computer(), seen.game.position().try_play(turn)) {
            check_not_relayed(self.0, caller, after).await?;
        }
        match self
            .act(caller, seen, |by| Action::Play {
                by,
                version: seen.version,
                turn,
            })
            .await
        {
            Err(Failure::Fault(StoreError::InDoubt(cause))) => {
                match self.was_stored(caller, seen, turn).await {
                    Ok(true) => Ok(PlayResult::PlayedAfterAll),
                    Ok(false) => Err(StoreError::Database(cause).into()),
                    Err(_) => Err(StoreError::InDoubt(cause).into()),
                }
            }
            other => other.map(PlayResult::Played),
        }
    }

    /// After a commit that was not confirmed, waits a little for the database to say whether it happened.
    async fn was_stored(
        &self,
        caller: &Caller,
        seen: &Match,
        turn: Turn,
    ) -> Result<bool, StoreError> {
        let ask = async || {
            let mut tx = self.0.store.write_match(seen.id).await?;
            tx.fence_match(seen.id).await?;
            let is_there = tx
                .holds_turn(seen.id, seen.game.turns().len() + 1, turn, caller.arrived)
                .await?;
            tx.commit().await.map(|()| is_there)
        };
        (|| ask())
            .retry(
                ConstantBuilder::new()
                    .with_delay(Duration::from_secs(1))
                    .with_max_times(3),
            )
            .await
    }

    pub async fn offer(
        &self,
        caller: &Caller,
        seen: &Match,
        kind: OfferKind,
    ) -> Result<OfferResult> {
        let color = seen.color_of(caller.user()).ok_or(Refusal::NotYourMatch)?;
        let is_on_offer = seen
            .open_offers()
            .any(|offer| offer.kind == kind && offer.by != color);
        if kind == OfferKind::Draw && seen.is_live() && seen.computer().is_some() && !is_on_offer {
            let game = seen.game.clone();
            if !self
                .0
                .search(Priority::Live, caller.user(), move |engine| {
                    engine.accepts_draw(&game, !color)
                })
                .await?
            {
                return Ok(OfferResult::ComputerDeclines);
            }
        }
        self.act(caller, seen, |by| Action::Offer {
            by,
            version: seen.version,
            kind,
        })
        .await
        .map(OfferResult::Made)
    }

    pub async fn answer(
        &self,
        caller: &Caller,
        seen: &Match,
        offer: OfferId,
        accept: bool,
    ) -> Result<Acted> {
        self.act(caller, seen, |by| Action::Answer { by, offer, accept })
            .await
    }

    pub async fn resign(&self, caller: &Caller, seen: &Match, version: Version) -> Result<Acted> {
        self.act(caller, seen, |by| Action::Resign { by, version })
            .await
    }

    /// A player may call a game off until both have moved.
    pub async fn abort(&self, caller: &Caller, seen: &Match) -> Result<Acted> {
        self.act(caller, seen, |by| Action::Abort(AbortCause::Player(by)))
            .await
    }

    pub async fn premove(&self, caller: &Caller, seen: &Match, line: Vec<Turn>) -> Result<Acted> {
        self.act(caller, seen, |by| Action::Premove {
            by,
            version: seen.version,
            line,
        })
        .await
    }

    pub async fn clear_premoves(&self, caller: &Caller, seen: &Match) -> Result<Acted> {
        self.act(caller, seen, Action::ClearPremoves).await
    }

    /// Brings a game whose place is gone to the caller's channel, if that can hold it.
    pub async fn bring_here(&self, caller: &Caller, seen: &Match) -> Result<Option<Acted>> {
        let Some(color) = seen.color_of(caller.user()) else {
            return Ok(None);
        };
        let Some(lost) = seen
            .home(color)
            .filter(|home| home.presence == Presence::Lost)
        else {
            return Ok(None);
        };
        let is_its_server = seen.server.is_some() && seen.server == caller.server_id();
        // A server's game stays on that server, or with its player.
        let is_welcome = is_its_server
            || caller.venue == Venue::Direct
            || seen.server.is_none()
                && caller.place.guild.is_some()
                && caller.server_settings().strangers;
        if !(seen.is_live() && is_welcome && caller.is_in_allowed_channel()) {
            return Ok(None);
        }
        let mut tx = self.0.begin([Lock::Channel(caller.place.channel)]).await?;
        if tx.is_occupied(caller.place.channel).await? {
            return Ok(None);
        }
        if !is_its_server {
            check_not_banned(&mut tx, caller.server_id(), caller.user()).await?;
        }
        let seats = if is_its_server {
            lost.seats
        } else {
            ByColor::from_fn(|side| side == color)
        };
        let server = self.0.enroll_server(&mut tx, caller.place.guild).await?;
        let showing = Showing {
            seats,
            locale: lost.locale,
            ..caller.showing(server, None)
        };
        // Its clock has stood still since that server removed the bot.
        if let Some(from) = lost
            .server
            .as_ref()
            .and_then(|server| server.removed_at)
            .filter(|_| seats[seen.side_to_move()])
        {
            act_within(
                self.0,
                &mut tx,
                seen,
                &Action::GiveBack {
                    version: seen.version,
                    from,
                    to: self.0.now(),
                },
            )
            .await?;
        }
        let acted = act_within(self.0, &mut tx, seen, &Action::Relocate(Box::new(showing))).await?;
        tx.commit().await?;
        Ok(Some(acted))
    }

    async fn act(
        &self,
        caller: &Caller,
        seen: &Match,
        action: impl FnOnce(Color) -> Action,
    ) -> Result<Acted> {
        let action = action(seen.color_of(caller.user()).ok_or(Refusal::NotYourMatch)?);
        let late = match act(self.0, seen, &action, caller.arrived).await {
            Err(Failure::Refused(Refusal::Action(ActionError::TimeRanOut, late)))
                if is_at_the_clock(caller, &late) =>
            {
                late
            }
            other => return other,
        };
        // Whether the game is over depends on what arrived in time, so that is settled first.
        match Clocks(self.0).check(&late, caller.arrived).await? {
            Some(flag) if !flag.state.is_live() => {
                Outbox(self.0).hand_over(flag.deliveries).await?;
                Err(Refusal::by(&flag.state, ActionError::TimeRanOut).into())
            }
            _ => {
                act(
                    self.0,
                    &self.0.load(seen.id).await?,
                    &action,
                    caller.arrived,
                )
                .await
            }
        }
    }
}

/// Only there is it certain that the mover's clock has been running.
fn is_at_the_clock(caller: &Caller, state: &Match) -> bool {
    state
        .home(state.side_to_move())
        .is_some_and(|home| home.channel == caller.place.channel)
}
