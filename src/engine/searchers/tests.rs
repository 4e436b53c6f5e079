use std::sync::{Arc, mpsc::channel};

use parking_lot::Mutex;
use tokio::sync::oneshot::error::{RecvError, TryRecvError};

use super::{
    schedule::{
        MOST_JOBS,
        Priority::{self, Live, Study},
        QueueFull, Schedule,
    },
    threads::{PendingAnswer, Searchers},
};
use crate::{
    engine::{
        search::{Engine, Limits, Root},
        tables::Tables,
    },
    model::{Level, Rung, UserId},
    rules::{Game, Variant},
};

const SHORT: u64 = 1_000_000;
const LONG: u64 = 2_400_000;

impl<T> PendingAnswer<T> {
    fn blocking_recv(self) -> Result<T, RecvError> {
        self.receiver.blocking_recv()
    }

    fn try_recv(&mut self) -> Result<T, TryRecvError> {
        self.receiver.try_recv()
    }
}

fn one_thread() -> Searchers {
    Searchers::new(1, Tables::default())
}

fn start() -> Game {
    Game::new(Variant::Standard.start())
}

/// Keeps the only processor busy until the result is dropped.
fn occupy(searchers: &Searchers, priority: Priority) -> impl Sized + use<> {
    let (started, has_started) = channel();
    let (release, released) = channel::<()>();
    let busy = searchers
        .submit(priority, UserId(0), move |_| {
            (started.send(()), released.recv())
        })
        .unwrap();
    has_started.recv().unwrap();
    (release, busy)
}

/// The order in which jobs of these priorities, askers and sizes get to search, when all are
/// waiting.
fn order(jobs: &[(Priority, i64, u64)]) -> Vec<usize> {
    let searchers = one_thread();
    let order = Arc::new(Mutex::new(Vec::new()));
    let busy = occupy(&searchers, Live);
    let submit = |(index, &(priority, asker, nodes))| {
        let order = Arc::clone(&order);
        let job = move |engine: &mut Engine| {
            engine.reset(nodes);
            order.lock().push(index);
        };
        searchers.submit(priority, UserId(asker), job).unwrap()
    };
    let answers: Vec<_> = jobs.iter().enumerate().map(submit).collect();
    drop(busy);
    for answer in answers {
        answer.blocking_recv().unwrap();
    }
    order.lock().clone()
}

/// A long search that only its cancellation ends. It has begun if `wait` is set.
fn endless(searchers: &Searchers, priority: Priority, asker: i64, wait: bool) -> PendingAnswer<()> {
    let (started, has_started) = channel();
    let job = move |engine: &mut Engine| {
        engine.reset(LONG);
        started.send(()).ok();
        let root = Root::latest(&start());
        while engine.search(&root, &Limits::nodes(LONG)).unwrap().nodes == LONG {}
    };
    let answer = searchers.submit(priority, UserId(asker), job).unwrap();
    if wait {
        has_started.recv().unwrap();
    }
    answer
}

#[test]
fn live_work_comes_first() {
    assert_eq!(
        order(&[
            (Study, 1, SHORT),
            (Study, 2, LONG),
            (Live, 3, LONG),
            (Live, 4, SHORT)
        ]),
        [3, 2, 0, 1]
    );
}

#[test]
fn people_are_served_in_rotation() {
    for (priority, nodes) in [(Live, SHORT), (Live, LONG), (Study, SHORT), (Study, LONG)] {
        assert_eq!(
            order(&[1, 1, 1, 2, 2, 3].map(|asker| (priority, asker, nodes))),
            [0, 3, 5, 1, 4, 2]
        );
    }
}

#[test]
fn a_latecomer_waits_only_for_the_job_in_hand() {
    let mut schedule = Schedule::new(1);
    let many = [(); 10].map(|()| schedule.add(Live, UserId(1)).unwrap());
    assert!(schedule.run_next() == Some(many[0]));
    let late = schedule.add(Live, UserId(2)).unwrap();
    schedule.remove(many[0]);
    assert!(schedule.run_next() == Some(late));
}

#[test]
fn a_lane_has_no_more_jobs_under_way_than_there_are_processors() {
    let mut schedule = Schedule::new(2);
    let jobs = [1, 2, 3].map(|asker| schedule.add(Study, UserId(asker)).unwrap());
    for _ in 0..3 {
        assert!([(); 3].map(|()| schedule.run_next()) == [Some(jobs[0]), Some(jobs[1]), None]);
        schedule.pause(jobs[0]);
        schedule.pause(jobs[1]);
    }
    assert_eq!(schedule.queued(), 1);
}

#[test]
fn a_turn_and_a_hint_pass_32_analyses_that_never_end() {
    let searchers = one_thread();
    let mut analyses: Vec<_> = (0..32)
        .map(|asker| endless(&searchers, Study, asker, asker == 0))
        .collect();
    for (priority, level) in [(Live, 1), (Live, 5), (Study, 5)] {
        let job = move |engine: &mut Engine| {
            engine.choose(&start(), Rung::of(Level::new(level).unwrap()), 1)
        };
        let choice = searchers
            .submit(priority, UserId(99), job)
            .unwrap()
            .blocking_recv()
            .unwrap();
        assert_eq!(
            choice,
            job(&mut Engine::new(Tables::default())),
            "pauses change nothing"
        );
    }
    assert!(
        analyses
            .iter_mut()
            .all(|analysis| analysis.try_recv() == Err(TryRecvError::Empty))
    );
    assert_eq!(searchers.waiting(), 31);
}

#[test]
fn a_quick_turn_passes_a_long_one_and_study_waits_until_that_is_cancelled() {
    let searchers = one_thread();
    let long = endless(&searchers, Live, 1, true);
    let mut study = searchers.submit(Study, UserId(2), |_| 2).unwrap();
    let quick = searchers.submit(Live, UserId(3), |_| 3).unwrap();
    assert_eq!(quick.blocking_recv(), Ok(3));
    assert_eq!(study.try_recv(), Err(TryRecvError::Empty));
    drop(long);
    assert_eq!(study.blocking_recv(), Ok(2));
}

#[test]
fn a_panic_costs_only_its_job() {
    let searchers = one_thread();
    let failing = searchers.submit(Live, UserId(1), |_| panic!("on purpose"));
    assert!(failing.unwrap().blocking_recv().is_err());
    let next = searchers.submit(Live, UserId(1), |_| 7);
    assert_eq!(next.unwrap().blocking_recv(), Ok(7));
}

#[test]
fn a_full_queue_refuses_only_its_own_priority_and_skips_abandoned_jobs() {
    let searchers = one_thread();
    let runs = Arc::new(Mutex::new(0));
    let busy = occupy(&searchers, Study);
    let count = |priority| {
        let runs = Arc::clone(&runs);
        searchers.submit(priority, UserId(1), move |_| *runs.lock() += 1)
    };
    // With the busy job and the last one, these fill the queue.
    let abandoned: Vec<_> = (0..MOST_JOBS - 2).map(|_| count(Study).unwrap()).collect();
    let last = count(Study).unwrap();
    assert_eq!(count(Study).err(), Some(QueueFull));
    let _live = count(Live).unwrap();
    assert_eq!(searchers.waiting(), MOST_JOBS);

    drop(abandoned);
    assert_eq!(searchers.waiting(), 2);
    drop(busy);
    last.blocking_recv().unwrap();
    assert_eq!((*runs.lock(), searchers.waiting()), (2, 0));
}

#[test]
fn a_long_job_that_is_abandoned_ends_without_waiting_for_its_lane() {
    let searchers = one_thread();
    let _in_the_lane = endless(&searchers, Live, 1, true);
    let (progress, reports) = channel();
    let job = move |engine: &mut Engine| {
        progress.send("begun").unwrap();
        engine.reset(LONG);
        progress.send("searching").unwrap();
    };
    let abandoned = searchers.submit(Live, UserId(2), job).unwrap();
    assert_eq!(reports.recv(), Ok("begun"));

    drop(abandoned);
    assert!(reports.recv().is_err(), "the job has ended");
    assert_eq!(searchers.waiting(), 0);
}
