//! The one way in which a match is changed: apply an action, store the result if nothing came
//! between, and else load the match and try again.

use crate::{
    host::runtime::{Acted, Failure, Refusal, Result, Runtime},
    model::{Action, Match, Player, Timestamp, Transition},
    store::{Lock, Session},
};

/// Each try that fails means that another has succeeded.
const MOST_TRIES: usize = 20;

pub async fn act(
    runtime: &Runtime,
    seen: &Match,
    action: &Action,
    arrived: Timestamp,
) -> Result<Acted> {
    let mut reloaded = None;
    for _ in 0..MOST_TRIES {
        let state = reloaded.as_ref().unwrap_or(seen);
        let change = state
            .apply(action, arrived)
            .map_err(|error| Refusal::by(state, error))?;
        let mut tx = if ends(state, &change) {
            let mut tx = runtime.store.write_match(state.id).await?;
            tx.lock(player_locks(state)).await?;
            tx
        } else {
            runtime.store.write_once(state.id).await?
        };
        if let Some(acted) = store(runtime, &mut tx, state, action, change).await? {
            tx.commit().await?;
            runtime.watchers.tell(acted.state.id, acted.state.revision);
            return Ok(acted);
        }
        drop(tx);
        reloaded = Some(runtime.load(state.id).await?);
    }
    Err(Failure::Contended)
}

/// Acts inside a larger transaction, which must hold the [`player_locks`] if the action may end the
/// match.
pub async fn act_within(
    runtime: &Runtime,
    tx: &mut Session,
    seen: &Match,
    action: &Action,
) -> Result<Acted> {
    tx.fence_match(seen.id).await?;
    let state = tx.find_match(seen.id).await?.ok_or(Refusal::NoSuchGame)?;
    let change = state
        .apply(action, runtime.now())
        .map_err(|error| Refusal::by(&state, error))?;
    let stored = store(runtime, tx, &state, action, change).await?;
    stored.ok_or(Failure::Contended)
}

/// No match ends without these.
pub fn player_locks(state: &Match) -> Vec<Lock> {
    let users = state.humans().filter_map(Player::user);
    users.map(Lock::Person).collect()
}

/// Passes over the refusal of one of the bot's own actions, which means only that the match has
/// moved on.
pub fn unless_moot(acted: Result<Acted>) -> Result<Option<Acted>> {
    match acted {
        Ok(acted) => Ok(Some(acted)),
        Err(Failure::Refused(Refusal::Action(..) | Refusal::NoSuchGame)) => Ok(None),
        Err(failure) => Err(failure),
    }
}

const fn ends(before: &Match, change: &Transition) -> bool {
    before.is_live() && !change.next.is_live()
}

/// Returns none, and stores nothing, if the match has changed since `before` was read.
async fn store(
    runtime: &Runtime,
    tx: &mut Session,
    before: &Match,
    action: &Action,
    mut change: Transition,
) -> Result<Option<Acted>> {
    let resets_job = *action == Action::CheckClock;
    let stored = tx
        .store_transition(Some(before), &change, resets_job, runtime.now())
        .await?;
    let Some(messages) = stored else {
        return Ok(None);
    };
    let following = if ends(before, &change) {
        (runtime.follow_result)(runtime, tx, action, &mut change).await?
    } else {
        Vec::new()
    };
    let mut acted = Acted::new(change, messages, &runtime.reservations);
    acted.deliveries.extend(following);
    Ok(Some(acted))
}
