//! A tournament's job. Every change to a tournament makes it due, and it does all that follows.

use std::time::Duration;

use super::{change::open_entries, holds::hold_back, pauses::resume, threads::retire_threads};
use crate::{
    host::{
        matches::{Lookout, Occasion, act, store_new_match, unless_moot},
        runtime::{Acted, Failure, Result, Runtime, hand_over},
    },
    model::{
        AbortCause, Action, Fixture, Job, Match, Phase, PlayerId, Room, Seat, ShardKey, Terms,
        Timestamp, Tournament, TournamentId, TournamentNews,
    },
    rules::{ByColor, Color},
    store::{Lock, Session},
};

/// A running tournament is looked at this often even if nothing has changed.
const LONGEST_SLEEP: Duration = Duration::from_mins(10);
/// A tournament with one table is looked at this often while some other game holds that table.
const WAIT_FOR_TABLE: Duration = Duration::from_secs(1);
/// It is looked at this often while a message that asks for **Ready** is on its way.
const WAIT_FOR_CALL: Duration = Duration::from_secs(5);

pub async fn advance(runtime: &Runtime, id: TournamentId, lookout: &dyn Lookout) -> Result<()> {
    let found = runtime.read().await?.tournament(id).await?;
    let Some(seen) = found else {
        let mut tx = runtime.write().await?;
        tx.cancel_job(Job::Tournament(id)).await?;
        return Ok(tx.commit().await?);
    };
    call_off_needless_games(runtime, &seen).await?;

    // Pairing can take long, so it holds no lock and no thread of the runtime.
    let now = runtime.now();
    let mut next = seen.clone();
    if is_still_asking(&mut runtime.read().await?, &seen).await? {
        next.excuse_outage(now);
    } else if seen
        .ready_deadline()
        .is_some_and(|deadline| deadline <= now)
        && let Some(time) = heard_since(runtime, &seen, lookout, now).await
    {
        next.excuse_outage(time);
    }
    let pairing = tokio::task::spawn_blocking(move || {
        let news = next.advance(now, &mut fastrand::Rng::new());
        (next, news)
    });
    let (next, news) = pairing.await.map_err(|_| Failure::SearchFailed)?;
    store_advance(runtime, &seen, next, news, now).await
}

/// Whether a message that asks for **Ready** has yet to arrive. The time to answer waits for it.
async fn is_still_asking(db: &mut Session, tournament: &Tournament) -> Result<bool> {
    Ok(tournament.ready_deadline().is_some() && db.has_unsent_call(tournament).await?)
}

/// Since when the players have been able to answer a call, if ever they were not.
async fn heard_since(
    runtime: &Runtime,
    tournament: &Tournament,
    lookout: &dyn Lookout,
    now: Timestamp,
) -> Option<Timestamp> {
    let guild = tournament.server.guild;
    let Some(shard) = runtime.reach.shard_serving(ShardKey::of(Some(guild))) else {
        return Some(now);
    };
    let is_unavailable = runtime.reach.unavailable.lock().contains_key(&guild);
    if is_unavailable || !lookout.hears(shard).await {
        return Some(now);
    }
    runtime.reach.pulse(shard).back_at
}

/// Aborts live games whose result the organiser has set. After a cancellation it also aborts those
/// that have not really begun, but no others: cancelling must be no way out of a lost game.
async fn call_off_needless_games(runtime: &Runtime, seen: &Tournament) -> Result<()> {
    for fixture in seen.fixtures.iter().filter(|fixture| fixture.is_live) {
        let Some(game) = fixture.game else { continue };
        let is_decided = fixture.result.is_some();
        if !is_decided && !seen.is_over() {
            continue;
        }
        let state = runtime.load(game).await?;
        if is_decided || !state.both_have_moved() {
            let abort = Action::Abort(AbortCause::Moderator);
            if let Some(acted) = unless_moot(act(runtime, &state, &abort, runtime.now()).await)? {
                hand_over(runtime, acted.deliveries).await?;
            }
        }
    }
    Ok(())
}

/// Stores `next`, announces the news, and begins the games that are due. It does nothing if the
/// tournament has changed since it was `seen`, as whoever changed it has made the job due again.
async fn store_advance(
    runtime: &Runtime,
    seen: &Tournament,
    mut next: Tournament,
    all_news: Vec<TournamentNews>,
    now: Timestamp,
) -> Result<()> {
    let due = next.due_fixtures();
    let mut tx = runtime.begin(locks(&next, &due)).await?;
    if tx.hold_tournament(seen.id).await? != Some(seen.revision) {
        return Ok(());
    }

    for news in all_news {
        // A round that was all forfeits is over before it can be announced.
        let is_outdated = matches!(news, TournamentNews::Round(round) if round < next.round);
        if !is_outdated {
            tx.announce_tournament(&next, news, (now, now)).await?;
        }
    }

    if next.is_over()
        && !seen.is_over()
        && let Some(successor) = next.successor(now)
    {
        open_entries(&mut tx, successor, now).await?;
    }
    let look_at_threads = if next.is_over() {
        retire_threads(&mut tx, &next, now).await?
    } else {
        resume(&mut tx, &mut next, now).await?
    };

    let is_table_taken =
        next.room == Room::OneTable && !due.is_empty() && tx.is_occupied(next.channel).await?;
    let mut begun = Vec::new();
    let mut refused = Vec::new();
    if !is_table_taken {
        for index in due {
            match begin_game(runtime, &mut tx, &next, next.fixtures[index]).await {
                Ok(acted) => {
                    next.fixtures[index].game = Some(acted.state.id);
                    begun.push(acted);
                }
                Err(Failure::Refused(refusal)) => refused.push((next.fixtures[index], refusal)),
                Err(fault) => return Err(fault),
            }
        }
    }

    tx.save_tournament(seen, &next).await?;
    let next_try = hold_back(&mut tx, &next, refused, now).await?;
    let is_asking = is_still_asking(&mut tx, &next).await?;
    let looks = [
        next_try,
        is_asking.then(|| now + WAIT_FOR_CALL),
        look_at_threads,
        next.next_alarm(),
        next_look(&next, is_table_taken, now),
    ];
    match looks.into_iter().flatten().min() {
        Some(time) => tx.schedule(next.appointment(time)).await?,
        None => tx.cancel_job(Job::Tournament(next.id)).await?,
    }
    tx.commit().await?;
    // The worker passes over messages that are still reserved.
    drop(begun);
    runtime.wake_worker();
    Ok(())
}

/// The game's messages are left to the worker, which finds their threads in order, after the round
/// has been announced.
async fn begin_game(
    runtime: &Runtime,
    tx: &mut Session,
    tournament: &Tournament,
    fixture: Fixture,
) -> Result<Acted> {
    let now = runtime.now();
    let plan = &tournament.plan;
    let terms = Terms {
        first_turn: fixture.opening,
        ..Terms::new(plan.variant.start(), plan.time_control, plan.rated)
    };
    let seats = ByColor {
        white: seat_of(tournament, fixture.players.white)?,
        black: seat_of(tournament, fixture.players.black)?,
    };
    let state = Match::new(seats, terms, vec![tournament.showing()], now)
        .in_event(tournament.label(&fixture));

    let acted = store_new_match(runtime, tx, state, Occasion::Tournament).await?;
    for delivery in &acted.deliveries {
        tx.retry_message_at(delivery.entry.id, now).await?;
    }
    Ok(acted)
}

fn seat_of(tournament: &Tournament, player: PlayerId) -> Result<Seat> {
    let entrant = tournament.entrant(player).ok_or(Failure::Contended)?;
    Ok(Seat::Human(entrant.player.clone()))
}

/// The locks for beginning the fixtures with these indices.
fn locks(tournament: &Tournament, due: &[usize]) -> Vec<Lock> {
    let mut locks = Vec::new();
    for &index in due {
        for color in Color::ALL {
            let entrant = tournament.entrant(tournament.fixtures[index].players[color]);
            if let Some(user) = entrant.and_then(|entrant| entrant.player.user()) {
                locks.push(Lock::Person(user));
            }
        }
    }
    if tournament.room == Room::OneTable {
        locks.push(Lock::Channel(tournament.channel));
    }
    locks
}

fn next_look(tournament: &Tournament, is_table_taken: bool, now: Timestamp) -> Option<Timestamp> {
    match tournament.phase {
        Phase::Running if is_table_taken => Some(now + WAIT_FOR_TABLE),
        Phase::Running => Some(now + LONGEST_SLEEP),
        Phase::Open | Phase::Finished(_) | Phase::Cancelled(_) => None,
    }
}
