//! Stops the clock of a player who was kept from moving, and starts it when they are back.

use std::time::Duration;

use super::{
    heartbeat::{self, MISSED_HEARTBEAT},
    transitions::{act, unless_moot},
};
use crate::{
    host::runtime::{Caller, Result, Runtime},
    model::{Action, LEASE, Match, Presence, Shard, Timestamp, UserId},
};

/// A board is shown again when its player's requests have stopped failing for this long.
const SHOW_AGAIN_AFTER: Duration = Duration::from_secs(10);
/// With more time left, a failed request costs its player nothing that is worth a new board.
const AMPLE_TIME: Duration = Duration::from_hours(1);

pub struct Clocks<'a> {
    pub(in crate::host) runtime: &'a Runtime,
}

impl Clocks<'_> {
    /// The shard's players lose no time from `since` until it is back.
    pub fn note_outage(&self, shard: Shard, since: Timestamp) {
        self.runtime.reach.note_outage(shard, since);
    }

    pub async fn catch_up(&self, shard: Shard) -> Result<()> {
        heartbeat::catch_up(self.runtime, shard).await
    }

    /// Notes that the caller tried to play, and that Discord or the bot failed them.
    pub fn note_unanswered(&self, caller: &Caller) {
        let mut unanswered = self.runtime.reach.unanswered.lock();
        unanswered.entry(caller.user()).or_insert(caller.arrived);
    }

    /// Stops the clocks of all who were noted as unanswered.
    pub async fn stop_for_unanswered(&self) -> Result<()> {
        let runtime = self.runtime;
        let users: Vec<UserId> = runtime.reach.unanswered.lock().keys().copied().collect();
        for user in users {
            let mut db = runtime.read().await?;
            let live = match db.player_and_server(user, None).await? {
                (Some(player), _) => db.live_matches_of(player.id).await?,
                (None, _) => Vec::new(),
            };
            drop(db);
            for state in live.iter().filter(|state| is_to_move(state, user)) {
                stop_if_unanswered(runtime, state).await?;
            }
            runtime.reach.unanswered.lock().remove(&user);
        }
        Ok(())
    }

    /// The matches in which the caller is to move, and whose boards have not reached them.
    pub async fn unseen_turns(&self, caller: &Caller) -> Result<Vec<Match>> {
        let Some(player) = &caller.player else {
            return Ok(Vec::new());
        };
        let mut db = self.runtime.read().await?;
        let mut standing = db.standing_matches_of(player.id).await?;
        standing.retain(|state| awaits(state, caller) && is_board_overdue(state, caller.arrived));
        let now = self.runtime.now();
        Ok(standing
            .into_iter()
            .map(|state| state.timed_at(now))
            .collect())
    }

    /// Starts the caller's clock if it stands, as they have now been shown their turn.
    pub async fn note_shown(&self, caller: &Caller, state: &Match) -> Result<()> {
        if awaits(state, caller) {
            let action = Action::StartClock(state.version);
            unless_moot(act(self.runtime, state, &action, self.runtime.now()).await)?;
        }
        Ok(())
    }
}

fn is_to_move(state: &Match, user: UserId) -> bool {
    state.color_of(user) == Some(state.side_to_move())
}

fn awaits(state: &Match, caller: &Caller) -> bool {
    state.awaits_sight() && is_to_move(state, caller.user())
}

/// Any other board is still on its way.
fn is_board_overdue(state: &Match, time: Timestamp) -> bool {
    let home = state.home(state.side_to_move());
    let is_lost = home.is_some_and(|home| home.presence == Presence::Lost);
    let since = state.clock.stands_since();
    is_lost || since.is_some_and(|since| time.since(since) >= LEASE)
}

/// Stops the clock of the side to move, if a request of theirs has gone unanswered in this turn.
pub(super) async fn stop_if_unanswered(runtime: &Runtime, state: &Match) -> Result<()> {
    let Some(user) = state.seats[state.side_to_move()].user() else {
        return Ok(());
    };
    let Some(arrived) = runtime.reach.unanswered.lock().get(&user).copied() else {
        return Ok(());
    };
    let clock = state.clone().timed_at(arrived).clock;
    let is_this_turn = clock.stands_until.is_some() || clock.running_since <= arrived;
    let is_pressing = !clock.has_run_out(arrived) && clock.has_run_out(arrived + AMPLE_TIME);
    if !is_this_turn || !is_pressing {
        return Ok(());
    }
    stop_clock(runtime, state, arrived).await?;

    if let Some(home) = state.home(state.side_to_move()) {
        let later = runtime.now() + SHOW_AGAIN_AFTER;
        let mut tx = runtime.store.write_once(state.id).await?;
        tx.put_off_messages(state.id, home.channel, later).await?;
        tx.commit().await?;
    }
    Ok(())
}

/// Stops the clock of the side to move, if the shard of its place is down. Its request has then
/// come by another.
pub(super) async fn stop_if_shard_is_down(runtime: &Runtime, state: &Match) -> Result<()> {
    let (Some(home), Some(count)) = (
        state.home(state.side_to_move()),
        runtime.reach.shard_count(),
    ) else {
        return Ok(());
    };
    let beats = runtime.read().await?.heartbeats(count).await?;
    let last = beats.into_iter().find(|beat| beat.shard.serves(home.shard));
    if let Some(last) = last
        && runtime.now().since(last.at) >= MISSED_HEARTBEAT
    {
        stop_clock(runtime, state, last.at).await?;
    }
    Ok(())
}

/// The worker sends the board that will start the clock again.
pub(super) async fn stop_clock(runtime: &Runtime, state: &Match, since: Timestamp) -> Result<()> {
    unless_moot(act(runtime, state, &Action::StopClock(state.version), since).await)?;
    Ok(())
}
