//! The next game of a series. A slow one begins by itself, and a fast one when both are ready.

use super::{
    rematches::Rematches,
    seek_states::review_seeks_of,
    strangers::{Stranger, room_for},
};
use crate::{
    host::{
        matches::{
            Occasion, begin_match, check_free, check_not_blocked, check_welcome, passes,
            player_locks, queue_notice,
        },
        runtime::{Acted, Caller, Failure, Refusal, Result, Runtime},
    },
    model::{
        Appointment, Job, Match, MatchId, Notice, Readiness, SeriesWait, ShardKey, Showing, Terms,
        Timestamp, Venue,
    },
    rules::{ByColor, Color},
    store::{Lock, Session},
};

/// What comes of pressing **Ready**.
pub enum ReadyOutcome {
    /// The opponent has yet to.
    Waiting,
    Begun(Acted),
    /// The next game may not start, so the series has ended.
    Ended,
}

/// `tx` is the transaction that ends the last game, so nobody else finds its place free before a
/// slow series goes on.
///
/// If the next game may not start, the series ends. No message names the cause, as a block would
/// then be told by the lack of one.
pub async fn continue_series(
    runtime: &Runtime,
    tx: &mut Session,
    ended: &mut Match,
    now: Timestamp,
) -> Result<Option<Acted>> {
    if let Some(terms) = ended.next_in_series() {
        if !terms.time_control.is_slow() {
            wait_for_players(tx, ended, now).await?;
            return Ok(None);
        }
        match begin_next(runtime, tx, ended, terms, ended.showings.clone()).await {
            Ok(acted) => return Ok(Some(acted)),
            Err(Failure::Refused(_)) => ended.series.is_cut_short = true,
            Err(fault) => return Err(fault),
        }
        tx.save_series(ended.id, ended.series).await?;
    }

    // The last board has the score, and only the traditional match has more to tell.
    if ended.series.is_traditional() && ended.series_so_far().games_played() > 0 {
        queue_notice(tx, ended, Notice::SeriesOver, now).await?;
    }
    Ok(None)
}

async fn wait_for_players(tx: &mut Session, ended: &mut Match, now: Timestamp) -> Result<()> {
    let until = now + SeriesWait::LONGEST;
    ended.series.wait = Some(SeriesWait { until, ready: None });
    tx.save_series(ended.id, ended.series).await?;
    let appointment = Appointment {
        job: Job::SeriesWait(ended.id),
        due_at: until,
        shard: ended
            .showings
            .first()
            .map_or(ShardKey::of(None), |showing| showing.shard),
        server: ended.server,
    };
    Ok(tx.schedule(appointment).await?)
}

/// `places` have the seats of the last game.
async fn begin_next(
    runtime: &Runtime,
    tx: &mut Session,
    last: &Match,
    terms: Terms,
    mut places: Vec<Showing>,
) -> Result<Acted> {
    let seats = ByColor::from_fn(|color| last.seats[!color].clone());
    for place in &mut places {
        place.seats = ByColor::from_fn(|color| place.seats[!color]);
    }
    begin_match(runtime, tx, seats, terms, places).await
}

impl Rematches<'_> {
    /// `seen` is the series' last game.
    pub async fn get_ready(&self, caller: &Caller, seen: &Match) -> Result<ReadyOutcome> {
        let runtime = self.runtime;
        let color = caller.color_in(seen)?;
        let (mut tx, mut last) = hold(runtime, seen).await?;
        let (Some(wait), Some(terms)) = (last.series.wait, last.next_in_series()) else {
            return Err(Refusal::SeriesNotWaiting.into());
        };
        let now = runtime.now();
        if !passes(check_both_welcome(&mut tx, &last, now).await)? {
            cut_short(&mut tx, &mut last, now).await?;
            commit(runtime, tx, &last).await?;
            return Ok(ReadyOutcome::Ended);
        }
        if let Some(player) = last.seats[color].player() {
            check_free(&mut tx, player, terms.time_control, now).await?;
        }

        let outcome = match wait.ready_at(now) {
            Some(ready) if ready == color => return Ok(ReadyOutcome::Waiting),
            Some(_) => begin_when_ready(runtime, &mut tx, caller, &mut last, terms).await?,
            None => {
                let ready = Some(Readiness { color, since: now });
                last.series.wait = Some(SeriesWait { ready, ..wait });
                tx.save_series(last.id, last.series).await?;
                queue_notice(&mut tx, &last, Notice::Ready(color), now).await?;
                ReadyOutcome::Waiting
            }
        };
        commit(runtime, tx, &last).await?;
        Ok(outcome)
    }

    /// Ends a series that waits for its next game.
    pub async fn leave_series(&self, caller: &Caller, seen: &Match) -> Result<()> {
        caller.color_in(seen)?;
        let (mut tx, mut last) = hold(self.runtime, seen).await?;
        if last.series.wait.is_none() {
            return Err(Refusal::SeriesNotWaiting.into());
        }
        cut_short(&mut tx, &mut last, self.runtime.now()).await?;
        commit(self.runtime, tx, &last).await
    }
}

/// Nobody is called to a game that a block, a ban or an erasure would refuse.
async fn check_both_welcome(tx: &mut Session, last: &Match, now: Timestamp) -> Result<()> {
    for color in Color::ALL {
        if let (Some(player), Some(place)) = (last.seats[color].player(), last.home(color)) {
            check_welcome(tx, player, place, Occasion::Invitation, now).await?;
        }
    }
    match (last.seats.white.player(), last.seats.black.player()) {
        (Some(white), Some(black)) => check_not_blocked(tx, white, black).await,
        _ => Ok(()),
    }
}

async fn begin_when_ready(
    runtime: &Runtime,
    tx: &mut Session,
    caller: &Caller,
    last: &mut Match,
    terms: Terms,
) -> Result<ReadyOutcome> {
    // Another game may have taken the place meanwhile.
    let mut places = Vec::new();
    for place in &last.showings {
        let may_open_thread = place.venue == Venue::Channel || place.venue.parent().is_some();
        let player = Stranger {
            user: caller.user(),
            place,
            may_open_thread,
        };
        places.push(room_for(tx, &player, terms.time_control).await?);
    }

    match begin_next(runtime, tx, last, terms, places).await {
        Ok(acted) => {
            review_seeks_of(tx, &acted.state).await?;
            stop_waiting(tx, last).await?;
            Ok(ReadyOutcome::Begun(acted))
        }
        // Another fast game passes, and any other refusal lasts.
        Err(Failure::Refused(refusal)) if !matches!(refusal, Refusal::InFastGame(_)) => {
            cut_short(tx, last, runtime.now()).await?;
            Ok(ReadyOutcome::Ended)
        }
        Err(failure) => Err(failure),
    }
}

/// The job of a series that has waited its longest.
pub async fn give_up_waiting(runtime: &Runtime, id: MatchId) -> Result<()> {
    let mut tx = runtime.write().await?;
    tx.fence_match(id).await?;
    match tx.find_match(id).await? {
        Some(mut last) if last.series.wait.is_some() => {
            cut_short(&mut tx, &mut last, runtime.now()).await?;
            commit(runtime, tx, &last).await
        }
        _ => {
            tx.cancel_job(Job::SeriesWait(id)).await?;
            Ok(tx.commit().await?)
        }
    }
}

/// Reads the game again, in a transaction that holds it with its players and places.
async fn hold(runtime: &Runtime, seen: &Match) -> Result<(Session, Match)> {
    let mut locks = player_locks(seen);
    locks.extend(
        seen.showings
            .iter()
            .map(|showing| Lock::Channel(showing.channel)),
    );
    let mut tx = runtime.begin(locks).await?;
    tx.fence_match(seen.id).await?;
    let state = tx.find_match(seen.id).await?.ok_or(Refusal::NoSuchGame)?;
    Ok((tx, state))
}

async fn cut_short(tx: &mut Session, last: &mut Match, now: Timestamp) -> Result<()> {
    last.series.is_cut_short = true;
    stop_waiting(tx, last).await?;
    queue_notice(tx, last, Notice::SeriesOver, now).await
}

async fn stop_waiting(tx: &mut Session, last: &mut Match) -> Result<()> {
    last.series.wait = None;
    tx.save_series(last.id, last.series).await?;
    Ok(tx.cancel_job(Job::SeriesWait(last.id)).await?)
}

async fn commit(runtime: &Runtime, tx: Session, last: &Match) -> Result<()> {
    tx.commit().await?;
    runtime.watchers.tell(last.id, last.revision);
    runtime.wake_worker();
    Ok(())
}
