use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering},
        mpsc::{Receiver, SyncSender, sync_channel},
    },
    thread,
};

use parking_lot::Mutex;
use tokio::sync::oneshot;

use super::{Engine, Tables, priority};

const QUEUE_LENGTH: usize = 256;

type Job = Box<dyn FnOnce(&mut Engine) + Send>;

/// Threads of low priority with an [`Engine`] each, behind a bounded queue. They end with the last handle.
#[derive(Clone)]
pub struct Pool {
    queue: SyncSender<Job>,
    waiting: Arc<AtomicUsize>,
}

/// The pool has no room for another job.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the engine's queue is full")]
pub struct QueueFull;

impl Pool {
    /// Starts `threads` threads, and at least one.
    pub fn new(threads: usize, tables: Tables) -> Self {
        let (queue, jobs) = sync_channel(QUEUE_LENGTH);
        let (jobs, waiting) = (Arc::new(Mutex::new(jobs)), Arc::new(AtomicUsize::new(0)));
        for tables in std::iter::repeat_n(tables, threads.max(1)) {
            let (jobs, waiting) = (Arc::clone(&jobs), Arc::clone(&waiting));
            let started = thread::Builder::new().name("search".into()).spawn(move || work(&jobs, &waiting, &tables));
            if let Err(error) = started {
                tracing::error!(%error, "could not start a search thread");
            }
        }
        Self { queue, waiting }
    }

    /// Queues `job`. Dropping the receiver before the job starts cancels it; if the job panics, the receiver fails.
    ///
    /// # Errors
    /// If too many jobs are waiting.
    pub fn submit<T: Send + 'static>(
        &self,
        job: impl FnOnce(&mut Engine) -> T + Send + 'static,
    ) -> Result<oneshot::Receiver<T>, QueueFull> {
        let (answer, receiver) = oneshot::channel();
        let job: Job = Box::new(move |engine| {
            if !answer.is_closed() {
                answer.send(job(engine)).ok();
            }
        });
        self.waiting.fetch_add(1, Ordering::Relaxed);
        if self.queue.try_send(job).is_err() {
            self.waiting.fetch_sub(1, Ordering::Relaxed);
            return Err(QueueFull);
        }
        Ok(receiver)
    }

    /// How many jobs have not yet started.
    pub fn waiting(&self) -> usize {
        self.waiting.load(Ordering::Relaxed)
    }
}

fn work(jobs: &Mutex<Receiver<Job>>, waiting: &AtomicUsize, tables: &Tables) {
    priority::lower_for_this_thread();
    let mut engine = Engine::new(tables.clone());
    loop {
        let Ok(job) = jobs.lock().recv() else { return };
        waiting.fetch_sub(1, Ordering::Relaxed);
        if catch_unwind(AssertUnwindSafe(|| job(&mut engine))).is_err() {
            tracing::error!("a search panicked");
            engine = Engine::new(tables.clone());
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc::channel;

    use super::*;

    #[test]
    fn outlives_a_panic() {
        let pool = Pool::new(1, Tables::default());
        assert!(pool.submit(|_| panic!("on purpose")).unwrap().blocking_recv().is_err());
        assert_eq!(pool.submit(|_| 7).unwrap().blocking_recv(), Ok(7));
    }

    #[test]
    fn refuses_when_full_and_skips_abandoned_jobs() {
        let pool = Pool::new(1, Tables::default());
        let ((started, has_started), (release, released)) = (channel(), channel::<()>());
        let _busy = pool.submit(move |_| (started.send(()), released.recv())).unwrap();
        has_started.recv().unwrap();

        let runs = Arc::new(AtomicUsize::new(0));
        let count = || {
            let runs = Arc::clone(&runs);
            pool.submit(move |_| runs.fetch_add(1, Ordering::Relaxed))
        };
        let last = (0..QUEUE_LENGTH).map(|_| count().unwrap()).reduce(|_, later| later).unwrap();
        assert_eq!(count().err(), Some(QueueFull));
        assert_eq!(pool.waiting(), QUEUE_LENGTH);

        drop(release);
        assert_eq!(last.blocking_recv(), Ok(0));
        assert_eq!(pool.waiting(), 0);
    }
}
