use std::time::{Duration, Instant};

use parking_lot::{Condvar, Mutex};

/// How the reader tells one search to end. The search may not have begun yet.
#[derive(Default)]
pub struct Signal {
    state: Mutex<State>,
    changed: Condvar,
}

#[derive(Default)]
struct State {
    is_stopped: bool,
    /// Nothing but a command can end it.
    is_endless: bool,
    is_pondering: bool,
    ponder_hit: Option<Instant>,
}

impl Signal {
    pub fn new(is_endless: bool, is_pondering: bool) -> Self {
        Self {
            state: Mutex::new(State {
                is_endless,
                is_pondering,
                ..State::default()
            }),
            ..Self::default()
        }
    }

    pub fn stop(&self) {
        self.change(|state| state.is_stopped = true);
    }

    /// Stops the search only if it would otherwise wait for a command.
    pub fn stop_waiting(&self) {
        self.change(|state| state.is_stopped |= state.is_endless || state.is_pondering);
    }

    pub fn hit_ponder(&self) {
        self.change(|state| {
            if std::mem::take(&mut state.is_pondering) {
                state.ponder_hit = Some(Instant::now());
            }
        });
    }

    /// Whether it was stopped, or has used up its `time` since the ponder hit.
    pub fn is_over(&self, time: Option<Duration>) -> bool {
        let state = self.state.lock();
        state.is_stopped
            || state
                .ponder_hit
                .zip(time)
                .is_some_and(|(hit, time)| hit.elapsed() >= time)
    }

    /// Sleeps until UCI allows the answer.
    pub fn wait_to_answer(&self) {
        let must_wait =
            |state: &mut State| !state.is_stopped && (state.is_endless || state.is_pondering);
        self.changed.wait_while(&mut self.state.lock(), must_wait);
    }

    fn change(&self, change: impl FnOnce(&mut State)) {
        change(&mut self.state.lock());
        self.changed.notify_one();
    }
}
