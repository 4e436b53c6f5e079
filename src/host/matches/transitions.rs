//! The one way in which a match is changed: apply, store if nothing came between, and else load it again.

use crate::{
    host::{
        Acted, Delivery, Failure, Refusal, Result, lobby::series, ratings::settling,
        runtime::Shared, tournaments::results,
    },
    model::{Action, Match, Player, Timestamp, Transition},
    store::{Lock, Session},
};

/// Each try that fails means that another has succeeded.
const MOST_TRIES: usize = 20;

pub async fn act(
    host: &Shared,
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
            let mut tx = host.store.write_match(state.id).await?;
            tx.lock(
                state
                    .humans()
                    .filter_map(Player::user)
                    .map(Lock::Person)
                    .collect::<Vec<_>>(),
            )
            .await?;
            tx
        } else {
            host.store.write_once(state.id).await?
        };
        if let Some(acted) = store(host, &mut tx, state, action, change).await? {
            tx.commit().await?;
            return Ok(acted);
        }
        drop(tx);
        reloaded = Some(host.load(state.id).await?);
    }
    Err(Failure::Contended)
}

/// The same inside a larger transaction, which holds the players' locks if the action may end the match.
pub async fn act_within(
    host: &Shared,
    tx: &mut Session,
    seen: &Match,
    action: &Action,
) -> Result<Acted> {
    tx.fence_match(seen.id).await?;
    let state = tx.find_match(seen.id).await?.ok_or(Refusal::NoSuchGame)?;
    let change = state
        .apply(action, host.now())
        .map_err(|error| Refusal::by(&state, error))?;
    store(host, tx, &state, action, change)
        .await?
        .ok_or(Failure::Contended)
}

/// For an action of the bot's own, of which a match that has moved on has no more need.
pub fn unless_moot(acted: Result<Acted>) -> Result<Option<Acted>> {
    match acted {
        Err(Failure::Refused(Refusal::Action(..) | Refusal::NoSuchGame)) => Ok(None),
        other => other.map(Some),
    }
}

const fn ends(before: &Match, change: &Transition) -> bool {
    before.is_live() && !change.next.is_live()
}

async fn store(
    host: &Shared,
    tx: &mut Session,
    before: &Match,
    action: &Action,
    mut change: Transition,
) -> Result<Option<Acted>> {
    let resets_job = *action == Action::CheckClock;
    let Some(messages) = tx
        .store_transition(Some(before), &change, resets_job, host.now())
        .await?
    else {
        return Ok(None);
    };
    let following = if ends(before, &change) {
        follow_result(host, tx, action, &mut change).await?
    } else {
        Vec::new()
    };
    let mut acted = Acted::new(change, messages, &host.reservations);
    acted.deliveries.extend(following);
    Ok(Some(acted))
}

/// All that hears of a result does so here, in the transaction that ends the game. Returns what that has to tell.
async fn follow_result(
    host: &Shared,
    tx: &mut Session,
    action: &Action,
    change: &mut Transition,
) -> Result<Vec<Delivery>> {
    let state = &change.next;
    let deserter = change
        .abandoned_by()
        .filter(|_| state.is_across_places())
        .and_then(|color| state.seats[color].player());
    if let Some(player) = deserter {
        tx.note_abandonment(player.id, change.at).await?;
    }
    tx.count_openings(std::slice::from_ref(&change.next))
        .await?;
    results::note(tx, change).await?;
    if settling::counts(&change.next) {
        change.next.rating_changes = settling::settle(tx, &change.next, change.at).await?;
    }
    let next = if let Action::Leave(_) = action {
        None
    } else {
        series::go_on(host, tx, &change.next).await?
    };
    Ok(next.map(|begun| begun.deliveries).unwrap_or_default())
}
