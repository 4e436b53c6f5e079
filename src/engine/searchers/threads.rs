//! Each job has a thread, as a search can only be paused with its stack. The thread sleeps unless the schedule runs it.

use std::{
    cell::Cell,
    collections::HashMap,
    mem,
    panic::{AssertUnwindSafe, catch_unwind},
    sync::Arc,
    thread,
};

use parking_lot::{Condvar, Mutex, MutexGuard};
use tokio::sync::oneshot;

use super::schedule::{JobId, Length, Priority, QueueFull, Schedule};
use crate::{
    engine::{
        niceness,
        search::{Engine, HashTable, Pacer},
        tables::Tables,
    },
    model::UserId,
};

/// A hint is short. An analysis, and a turn at the top level, are long.
const MOST_NODES_OF_A_SHORT_JOB: u64 = 1_000_000;
/// A job offers its processor to others after this many of the search's checks, which is about 10 ms.
const CHECKS_IN_A_SLICE: u32 = 32;

/// Runs searches off the async threads and at low priority: live work first, and each person in turn.
#[derive(Clone)]
pub struct Searchers {
    state: Arc<Mutex<State>>,
    tables: Tables,
}

struct State {
    schedule: Schedule,
    alarms: HashMap<JobId, Arc<Condvar>>,
    /// By length. They pass from job to job, as the allocator would keep a freed one for each thread.
    spare_hashes: [Vec<HashTable>; 2],
}

impl Searchers {
    /// At most `threads` searches run at any moment, and at least one.
    pub fn new(threads: usize, tables: Tables) -> Self {
        let schedule = Schedule::new(threads.max(1));
        let state = State {
            schedule,
            alarms: HashMap::new(),
            spare_hashes: Default::default(),
        };
        Self {
            state: Arc::new(Mutex::new(state)),
            tables,
        }
    }

    /// Queues `job` for `asker`. Dropping the receiver cancels it; if the job panics, the receiver fails.
    ///
    /// # Errors
    /// If there are too many jobs of this priority.
    pub fn submit<T: Send + 'static>(
        &self,
        priority: Priority,
        asker: UserId,
        job: impl FnOnce(&mut Engine) -> T + Send + 'static,
    ) -> Result<oneshot::Receiver<T>, QueueFull> {
        let (booking, tables) = (
            Booking::new(&self.state, priority, asker)?,
            self.tables.clone(),
        );
        let (answer, receiver) = oneshot::channel();
        match thread::Builder::new()
            .name("search".into())
            .spawn(move || work(booking, tables, job, answer))
        {
            Ok(_) => Ok(receiver),
            Err(error) => {
                tracing::error!(%error, "could not start a search thread");
                Err(QueueFull)
            }
        }
    }

    /// How many jobs have not yet begun to search.
    pub fn waiting(&self) -> usize {
        self.state.lock().schedule.queued()
    }
}

impl State {
    fn wake_next(&mut self) {
        while let Some(alarm) = self.schedule.run_next().and_then(|id| self.alarms.get(&id)) {
            alarm.notify_one();
        }
    }
}

/// A job's place in the schedule, until it is dropped.
struct Booking {
    state: Arc<Mutex<State>>,
    id: JobId,
    alarm: Arc<Condvar>,
    length: Mutex<Length>,
}

impl Booking {
    fn new(
        shared: &Arc<Mutex<State>>,
        priority: Priority,
        asker: UserId,
    ) -> Result<Self, QueueFull> {
        let (mut state, alarm) = (shared.lock(), Arc::default());
        let id = state.schedule.add(priority, asker)?;
        state.alarms.insert(id, Arc::clone(&alarm));
        state.wake_next();
        Ok(Self {
            state: Arc::clone(shared),
            id,
            alarm,
            length: Mutex::new(Length::Short),
        })
    }

    /// Makes `change`, and sleeps until this job has a processor.
    fn wait_after(&self, change: impl FnOnce(&mut State)) -> MutexGuard<'_, State> {
        let mut state = self.state.lock();
        change(&mut state);
        state.wake_next();
        self.alarm
            .wait_while(&mut state, |state| !state.schedule.is_running(self.id));
        state
    }

    fn spare_hashes<'a>(&self, state: &'a mut State) -> &'a mut Vec<HashTable> {
        &mut state.spare_hashes[*self.length.lock() as usize]
    }
}

impl Drop for Booking {
    fn drop(&mut self) {
        let mut state = self.state.lock();
        state.schedule.remove(self.id);
        state.alarms.remove(&self.id);
        state.wake_next();
    }
}

/// What a job's engine calls as it works.
struct Pace<T> {
    booking: Arc<Booking>,
    answer: Arc<oneshot::Sender<T>>,
    checks: Cell<u32>,
}

impl<T: Send> Pacer for Pace<T> {
    fn make_room(&self, nodes: u64, hash: &mut HashTable) {
        let booking = &self.booking;
        if nodes > MOST_NODES_OF_A_SHORT_JOB && *booking.length.lock() == Length::Short {
            let mut state = booking.wait_after(|state| {
                booking.spare_hashes(state).push(mem::take(hash));
                state.schedule.lengthen(booking.id);
            });
            *booking.length.lock() = Length::Long;
            *hash = booking.spare_hashes(&mut state).pop().unwrap_or_default();
        }
    }

    fn may_go_on(&self) -> bool {
        self.checks.set((self.checks.get() + 1) % CHECKS_IN_A_SLICE);
        if self.checks.get() == 0 {
            drop(
                self.booking
                    .wait_after(|state| state.schedule.pause(self.booking.id)),
            );
        }
        !self.answer.is_closed()
    }
}

fn work<T: Send + 'static>(
    booking: Booking,
    tables: Tables,
    job: impl FnOnce(&mut Engine) -> T,
    answer: oneshot::Sender<T>,
) {
    niceness::lower_this_thread();
    let (booking, answer) = (Arc::new(booking), Arc::new(answer));
    let pace = Pace {
        booking: Arc::clone(&booking),
        answer: Arc::clone(&answer),
        checks: Cell::new(0),
    };
    let mut engine = Engine::new(tables).with_pacer(pace);
    engine.hash = booking
        .spare_hashes(&mut booking.wait_after(|_| {}))
        .pop()
        .unwrap_or_default();

    let result = (!answer.is_closed()).then(|| catch_unwind(AssertUnwindSafe(|| job(&mut engine))));
    booking
        .spare_hashes(&mut booking.state.lock())
        .push(mem::take(&mut engine.hash));
    // Whoever hears the answer finds the job's place already free.
    drop((engine, booking));
    match (result, Arc::into_inner(answer)) {
        (Some(Ok(value)), Some(answer)) => _ = answer.send(value),
        (Some(Err(_)), _) => tracing::error!("a search panicked"),
        _ => {}
    }
}
