//! A further game between two who have just played: by a challenge if they share a channel, and by
//! asking each in their own place if they do not.

use std::time::Duration;

use super::{
    challenges::{ChallengeOutcome, check_pending, issue},
    seating,
    seek_states::review_seeks_of,
    strangers::{self, Stranger},
};
use crate::{
    host::{
        matches::{Occasion, act_within, check_not_blocked, check_welcome},
        runtime::{Acted, Caller, Failure, Refusal, Result, Runtime, Surface},
    },
    model::{Action, Match, Presence, Rematch, Seat, Sequel, Terms, Timestamp, Venue},
    rules::{ByColor, Color},
    store::Session,
};

/// The page cannot tell whether someone may still write where they once played.
const REMATCH_ON_PAGE_FOR: Duration = Duration::from_hours(1);

pub struct Rematches<'a> {
    pub(in crate::host) runtime: &'a Runtime,
}

impl Rematches<'_> {
    /// The terms on which the caller would play the sequel, and against whom.
    pub async fn terms<'m>(
        &self,
        caller: &Caller,
        state: &'m Match,
        sequel: Sequel,
    ) -> Result<(Terms, &'m Seat)> {
        let color = caller.color_in(state)?;
        let terms = state.sequel(sequel, color).ok_or(Refusal::NoSuchGame)?;
        let mut db = self.runtime.read().await?;
        if caller.surface == Surface::Page && !state.is_private() {
            let ended_at = db.end_of(state.id).await?;
            if ended_at.is_some_and(|time| time + REMATCH_ON_PAGE_FOR < caller.arrived) {
                return Err(Refusal::OnlyInDiscord.into());
            }
        }
        let here = db.latest_match(caller.place.channel).await?;
        let is_playing_here = here.is_some_and(|here| here.is_live() && caller.plays_in(&here));
        if is_playing_here && !state.is_private() {
            return Err(Refusal::AlreadyPlaying.into());
        }
        Ok((terms, &state.seats[!color]))
    }

    /// Challenges the opponent to the sequel, unless they have already asked for it.
    pub async fn challenge(
        &self,
        caller: &Caller,
        state: &Match,
        sequel: Sequel,
    ) -> Result<ChallengeOutcome> {
        let runtime = self.runtime;
        let (terms, seat) = self.terms(caller, state, sequel).await?;
        let opponent = seat.player().and_then(|player| player.identity.as_ref());
        let opponent = opponent.ok_or(Refusal::OpponentGone)?;

        let mut tx = runtime
            .begin(seating::locks(caller, Some(opponent), None))
            .await?;
        if let Some(earlier) = tx.latest_rematch(state.id, terms.start.variant()).await?
            && check_pending(&earlier, runtime.now()).is_ok()
        {
            if earlier.challenger.user() == Some(caller.user()) {
                return Err(Refusal::RematchPending.into());
            }
            return Ok(ChallengeOutcome::Meets(earlier.reference()));
        }
        issue(runtime, tx, caller, Some(opponent), terms, Some(state.id)).await
    }

    /// The side that is asking for a sequel of this finished game, and for which.
    pub async fn asked_by(&self, state: &Match) -> Result<Option<(Color, Sequel)>> {
        let now = self.runtime.now();
        if let Some(Rematch::Asked { by, at }) = state.rematch {
            return Ok((now < at + Rematch::LIFETIME).then_some((by, Sequel::Rematch)));
        }
        let mut db = self.runtime.read().await?;
        for sequel in [Sequel::Rematch, Sequel::Vela] {
            if let Some(terms) = state.sequel(sequel, Color::White)
                && let Some(challenge) = db.latest_rematch(state.id, terms.start.variant()).await?
                && check_pending(&challenge, now).is_ok()
                && let Some(by) = challenge
                    .challenger
                    .user()
                    .and_then(|user| state.color_of(user))
            {
                return Ok(Some((by, sequel)));
            }
        }
        Ok(None)
    }

    /// A live game that the caller has begun against the same opponent after `since`.
    pub async fn begun_after(
        &self,
        caller: &Caller,
        state: &Match,
        since: Timestamp,
    ) -> Result<Option<Match>> {
        let (Some(player), Some(color)) = (&caller.player, state.color_of(caller.user())) else {
            return Ok(None);
        };
        let opponent =
            |state: &Match, own: Color| state.seats[!own].player().map(|player| player.id);
        let is_sequel = |next: &Match| {
            let own = next.color_of(caller.user());
            next.started_at >= since
                && own.is_some_and(|own| opponent(next, own) == opponent(state, color))
        };
        let live = self.runtime.live_matches_of(player.id).await?;
        let next = live.into_iter().rfind(is_sequel);
        Ok(next.map(|next| next.seen_from(caller.server_id()).timed_at(caller.arrived)))
    }

    /// Asks the opponent for another game from the same two places, or begins it if they have asked.
    pub async fn ask_across_places(&self, caller: &Caller, state: &Match) -> Result<Acted> {
        let runtime = self.runtime;
        let color = caller.color_in(state)?;
        let swapped = ByColor {
            white: still_reachable(state, Color::Black).ok_or(Refusal::OpponentGone)?,
            black: still_reachable(state, Color::White).ok_or(Refusal::OpponentGone)?,
        };

        let mut tx = runtime.begin(strangers::locks(&swapped)).await?;
        check_may_ask(&mut tx, state, color, &swapped, runtime.now()).await?;

        let mut acted = act_within(runtime, &mut tx, state, &Action::AskRematch(color)).await?;
        if acted.state.rematch == Some(Rematch::Agreed) {
            let terms = state.sequel(Sequel::Rematch, color);
            let terms = terms.ok_or(Refusal::NoSuchGame)?;
            let begun = strangers::begin(runtime, &mut tx, &swapped, terms).await;
            acted = begun.map_err(without_secrets)?;
            review_seeks_of(&mut tx, &acted.state).await?;
        }
        tx.commit().await?;
        Ok(acted)
    }
}

/// Refuses a request that could lead to no game. `swapped` holds the players by their next colours.
async fn check_may_ask(
    tx: &mut Session,
    state: &Match,
    asker: Color,
    swapped: &ByColor<Stranger<'_>>,
    now: Timestamp,
) -> Result<()> {
    let own = state.seats[asker].player().ok_or(Refusal::OpponentGone)?;
    let other = state.seats[!asker].player().ok_or(Refusal::OpponentGone)?;
    check_welcome(tx, own, swapped[!asker].place, Occasion::Strangers, now).await?;
    let theirs = check_welcome(tx, other, swapped[asker].place, Occasion::Strangers, now).await;
    theirs.map_err(without_secrets)?;
    check_not_blocked(tx, own, other).await
}

/// A stranger is not told what another server has ruled, nor that the other is barred.
fn without_secrets(failure: Failure) -> Failure {
    match failure {
        Failure::Refused(Refusal::InFastGame(_) | Refusal::NoRoomForGame) => failure,
        Failure::Refused(_) => Refusal::OpponentGone.into(),
        fault => fault,
    }
}

/// Who played this colour and where, if a new game can still be shown there.
fn still_reachable(state: &Match, color: Color) -> Option<Stranger<'_>> {
    let user = state.seats[color].user()?;
    let place = state.home(color)?;
    if place.presence != Presence::Public {
        return None;
    }
    Some(Stranger {
        user,
        place,
        may_open_thread: place.venue == Venue::Channel || place.venue.parent().is_some(),
    })
}
