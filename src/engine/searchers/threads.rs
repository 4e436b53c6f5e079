//! Runs each job on a thread of its own, as a search can only be paused with its stack. The thread
//! sleeps unless the schedule runs it.

use std::{
    cell::Cell,
    collections::HashMap,
    mem,
    panic::{AssertUnwindSafe, catch_unwind, resume_unwind},
    pin::Pin,
    sync::Arc,
    task::{Context, Poll},
    thread,
};

use parking_lot::{Condvar, Mutex, MutexGuard};
use tokio::sync::oneshot;

use super::schedule::{JobId, JobLength, Priority, QueueFull, Schedule};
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
/// A job offers its processor to others after this many of the search's checks: about 10 ms.
const CHECKS_IN_A_SLICE: u32 = 32;

/// Runs searches off the async threads and at low priority: live work first, and each person in
/// turn.
#[derive(Clone)]
pub struct Searchers {
    state: Arc<Mutex<SearchersState>>,
    tables: Tables,
}

struct SearchersState {
    schedule: Schedule,
    /// What each job's thread sleeps on.
    alarms: HashMap<JobId, Arc<Condvar>>,
    /// The unused hash tables for each length of job. They pass from job to job, as the allocator
    /// would keep a freed one for each thread.
    spare_hashes: [Vec<HashTable>; 2],
}

impl Searchers {
    /// At most `threads` searches run at any moment, and at least one.
    pub fn new(threads: usize, tables: Tables) -> Self {
        let schedule = Schedule::new(threads.max(1));
        let state = SearchersState {
            schedule,
            alarms: HashMap::new(),
            spare_hashes: Default::default(),
        };
        Self {
            state: Arc::new(Mutex::new(state)),
            tables,
        }
    }

    /// Queues `job` for `asker`. Dropping the answer cancels it; if the job panics, the answer is
    /// an error.
    ///
    /// # Errors
    /// If there are too many jobs of this priority.
    pub fn submit<T: Send + 'static>(
        &self,
        priority: Priority,
        asker: UserId,
        job: impl FnOnce(&mut Engine) -> T + Send + 'static,
    ) -> Result<PendingAnswer<T>, QueueFull> {
        let booking = Booking::new(&self.state, priority, asker)?;
        let tables = self.tables.clone();
        let (answer, receiver) = oneshot::channel();
        let withdrawal = Withdrawal {
            state: Arc::clone(&self.state),
            id: booking.id,
        };
        let spawned = thread::Builder::new()
            .name("search".into())
            .spawn(move || work(booking, tables, job, answer));
        match spawned {
            Ok(_) => Ok(PendingAnswer {
                receiver,
                _withdrawal: withdrawal,
            }),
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

impl SearchersState {
    fn wake_next(&mut self) {
        while let Some(alarm) = self.schedule.run_next().and_then(|id| self.alarms.get(&id)) {
            alarm.notify_one();
        }
    }
}

/// The answer of a job, for as long as somebody waits for it.
pub struct PendingAnswer<T> {
    /// This is dropped first, so that a job which is not withdrawn in time finds it closed.
    pub(super) receiver: oneshot::Receiver<T>,
    _withdrawal: Withdrawal,
}

impl<T> Future for PendingAnswer<T> {
    type Output = Result<T, oneshot::error::RecvError>;

    fn poll(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<Self::Output> {
        Pin::new(&mut self.receiver).poll(context)
    }
}

/// Takes a job out of the queue when it is dropped. A job that is under way has a hash table to
/// give back, and so ends by itself, at its search's next check.
struct Withdrawal {
    state: Arc<Mutex<SearchersState>>,
    id: JobId,
}

impl Drop for Withdrawal {
    fn drop(&mut self) {
        let mut state = self.state.lock();
        if state.schedule.is_queued(self.id) {
            state.schedule.remove(self.id);
            if let Some(alarm) = state.alarms.get(&self.id) {
                alarm.notify_one();
            }
        }
    }
}

/// Unwinds a job that was withdrawn while it queued among the long ones. It has no hash table, and
/// must not make one.
struct Withdrawn;

/// A job's place in the schedule, until it is dropped.
struct Booking {
    state: Arc<Mutex<SearchersState>>,
    id: JobId,
    alarm: Arc<Condvar>,
    length: Mutex<JobLength>,
}

impl Booking {
    fn new(
        shared: &Arc<Mutex<SearchersState>>,
        priority: Priority,
        asker: UserId,
    ) -> Result<Self, QueueFull> {
        let alarm = Arc::default();
        let mut state = shared.lock();
        let id = state.schedule.add(priority, asker)?;
        state.alarms.insert(id, Arc::clone(&alarm));
        state.wake_next();
        Ok(Self {
            state: Arc::clone(shared),
            id,
            alarm,
            length: Mutex::new(JobLength::Short),
        })
    }

    /// Makes `change`, and sleeps until this job has a processor or is withdrawn.
    fn wait_after(
        &self,
        change: impl FnOnce(&mut SearchersState),
    ) -> MutexGuard<'_, SearchersState> {
        let mut state = self.state.lock();
        change(&mut state);
        state.wake_next();
        self.alarm
            .wait_while(&mut state, |state| state.schedule.is_waiting(self.id));
        state
    }

    fn spare_hashes<'a>(&self, state: &'a mut SearchersState) -> &'a mut Vec<HashTable> {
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
struct JobPacer<T> {
    booking: Arc<Booking>,
    answer: Arc<oneshot::Sender<T>>,
    checks: Cell<u32>,
}

impl<T: Send> Pacer for JobPacer<T> {
    fn make_room(&self, nodes: u64, hash: &mut HashTable) {
        let booking = &self.booking;
        if nodes > MOST_NODES_OF_A_SHORT_JOB && *booking.length.lock() == JobLength::Short {
            let mut state = booking.wait_after(|state| {
                booking.spare_hashes(state).push(mem::take(hash));
                if self.answer.is_closed() {
                    state.schedule.remove(booking.id);
                } else {
                    state.schedule.lengthen(booking.id);
                }
            });
            if !state.schedule.is_running(booking.id) {
                drop(state);
                resume_unwind(Box::new(Withdrawn));
            }
            *booking.length.lock() = JobLength::Long;
            *hash = booking.spare_hashes(&mut state).pop().unwrap_or_default();
        }
    }

    fn may_go_on(&self) -> bool {
        self.checks.set((self.checks.get() + 1) % CHECKS_IN_A_SLICE);
        if self.checks.get() == 0 {
            let booking = &self.booking;
            drop(booking.wait_after(|state| state.schedule.pause(booking.id)));
        }
        !self.answer.is_closed()
    }
}

/// The whole life of a job's thread.
fn work<T: Send + 'static>(
    booking: Booking,
    tables: Tables,
    job: impl FnOnce(&mut Engine) -> T,
    answer: oneshot::Sender<T>,
) {
    niceness::lower_this_thread();
    let booking = Arc::new(booking);
    let answer = Arc::new(answer);
    let pacer = JobPacer {
        booking: Arc::clone(&booking),
        answer: Arc::clone(&answer),
        checks: Cell::new(0),
    };
    let mut engine = Engine::new(tables).with_pacer(pacer);

    let mut state = booking.wait_after(|_| {});
    if !state.schedule.is_running(booking.id) {
        return;
    }
    engine.hash = booking.spare_hashes(&mut state).pop().unwrap_or_default();
    drop(state);

    let mut result = None;
    if !answer.is_closed() {
        match catch_unwind(AssertUnwindSafe(|| job(&mut engine))) {
            Ok(value) => result = Some(value),
            Err(cause) if cause.is::<Withdrawn>() => return,
            Err(_) => tracing::error!("a search panicked"),
        }
    }

    let mut state = booking.state.lock();
    booking
        .spare_hashes(&mut state)
        .push(mem::take(&mut engine.hash));
    drop(state);

    // The job's place must be free before anyone hears the answer. The engine's pacer holds the
    // other handles to the booking and the answer.
    drop(engine);
    drop(booking);
    if let Some(value) = result
        && let Some(answer) = Arc::into_inner(answer)
    {
        _ = answer.send(value);
    }
}
