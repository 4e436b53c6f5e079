//! How the thread that reads commands controls a search.

use std::time::{Duration, Instant};

use parking_lot::{Condvar, Mutex};

/// How the reader tells one search to end. The search may not have begun yet.
#[derive(Default)]
pub struct Signal {
    state: Mutex<SignalState>,
    changed: Condvar,
}

#[derive(Default)]
struct SignalState {
    is_stopped: bool,
    /// Nothing but a command can end it.
    is_endless: bool,
    is_pondering: bool,
    ponder_hit: Option<Instant>,
}

impl SignalState {
    const fn waits_for_a_command(&self) -> bool {
        self.is_endless || self.is_pondering
    }
}

impl Signal {
    pub fn new(is_endless: bool, is_pondering: bool) -> Self {
        Self {
            state: Mutex::new(SignalState {
                is_endless,
                is_pondering,
                ..SignalState::default()
            }),
            ..Self::default()
        }
    }

    pub fn stop(&self) {
        self.change(|state| state.is_stopped = true);
    }

    /// Stops the search only if it would otherwise wait for a command.
    pub fn stop_waiting(&self) {
        self.change(|state| state.is_stopped |= state.waits_for_a_command());
    }

    pub fn hit_ponder(&self) {
        self.change(|state| {
            if state.is_pondering {
                state.is_pondering = false;
                state.ponder_hit = Some(Instant::now());
            }
        });
    }

    /// Whether it was stopped, or has used up its `time` since the ponder hit.
    pub fn is_over(&self, time: Option<Duration>) -> bool {
        let state = self.state.lock();
        if state.is_stopped {
            return true;
        }
        match (state.ponder_hit, time) {
            (Some(hit), Some(time)) => hit.elapsed() >= time,
            _ => false,
        }
    }

    /// Sleeps until UCI allows the answer.
    pub fn wait_to_answer(&self) {
        let must_wait = |state: &mut SignalState| !state.is_stopped && state.waits_for_a_command();
        self.changed.wait_while(&mut self.state.lock(), must_wait);
    }

    fn change(&self, change: impl FnOnce(&mut SignalState)) {
        change(&mut self.state.lock());
        self.changed.notify_one();
    }
}
