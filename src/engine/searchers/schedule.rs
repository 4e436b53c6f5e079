//! Decides which jobs run. It is plain data, with no threads.
//!
//! There is a lane for each priority and length. A lane has as many jobs under way as there are
//! processors, which bounds the memory, and takes people in rotation. The jobs under way take turns
//! on the processors, live ones first.

use crate::model::UserId;

/// Each priority holds this many jobs, so that study never crowds out a game.
pub const MOST_JOBS: usize = 256;

/// How urgent a search is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Priority {
    /// A game waits for it: the computer's turn, or its answer to a draw offer.
    Live,
    /// A hint, an analysis or a refutation. It stands still while live work needs the processor.
    Study,
}

/// There is no room for another search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the engine's queue is full")]
pub struct QueueFull;

/// A job is short until it says otherwise.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum JobLength {
    Short,
    Long,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct JobId(u64);

#[derive(Clone, Copy, PartialEq, Eq)]
enum JobStage {
    Queued,
    /// The job has begun, but has no processor at the moment.
    Paused,
    Running,
}

#[derive(Clone, Copy)]
struct ScheduledJob {
    id: JobId,
    asker: UserId,
    priority: Priority,
    length: JobLength,
    stage: JobStage,
    /// When it last went to the back of the queue, by [`Schedule::now`].
    since: u64,
}

impl ScheduledJob {
    fn shares_lane_with(&self, other: &Self) -> bool {
        (self.priority, self.length) == (other.priority, other.length)
    }
}

pub struct Schedule {
    processors: usize,
    /// The oldest is first, which settles ties.
    jobs: Vec<ScheduledJob>,
    /// Counts events, to order them.
    now: u64,
}

impl Schedule {
    pub fn new(processors: usize) -> Self {
        Self {
            processors,
            jobs: Vec::new(),
            now: 0,
        }
    }

    pub fn add(&mut self, priority: Priority, asker: UserId) -> Result<JobId, QueueFull> {
        if self.count(|job| job.priority == priority) >= MOST_JOBS {
            return Err(QueueFull);
        }
        let since = self.tick();
        self.jobs.push(ScheduledJob {
            id: JobId(since),
            asker,
            priority,
            length: JobLength::Short,
            stage: JobStage::Queued,
            since,
        });
        Ok(JobId(since))
    }

    /// The job gives up its processor to any that has as good a claim.
    pub fn pause(&mut self, id: JobId) {
        self.change(id, |job| job.stage = JobStage::Paused);
    }

    /// The job leaves its lane, and queues among the long ones.
    pub fn lengthen(&mut self, id: JobId) {
        self.send_askers_others_back(id);
        self.change(id, |job| {
            job.length = JobLength::Long;
            job.stage = JobStage::Queued;
        });
    }

    pub fn remove(&mut self, id: JobId) {
        self.send_askers_others_back(id);
        self.jobs.retain(|job| job.id != id);
    }

    /// Gives a free processor to the job that is next. Call it after any change, until there is
    /// none.
    pub fn run_next(&mut self) -> Option<JobId> {
        if self.count(|job| job.stage == JobStage::Running) >= self.processors {
            return None;
        }
        let under_way: Vec<_> = self
            .jobs
            .iter()
            .filter(|job| job.stage != JobStage::Queued)
            .collect();
        let may_run = |job: &&ScheduledJob| match job.stage {
            JobStage::Queued => {
                let in_its_lane = under_way.iter().filter(|other| other.shares_lane_with(job));
                in_its_lane.count() < self.processors
            }
            JobStage::Paused => true,
            JobStage::Running => false,
        };
        let next = *self
            .jobs
            .iter()
            .filter(may_run)
            .min_by_key(|job| (job.priority, job.since))?;
        if next.stage == JobStage::Queued {
            self.send_askers_others_back(next.id);
        }
        self.change(next.id, |job| job.stage = JobStage::Running);
        Some(next.id)
    }

    pub fn is_running(&self, id: JobId) -> bool {
        self.stage_of(id) == Some(JobStage::Running)
    }

    pub fn is_queued(&self, id: JobId) -> bool {
        self.stage_of(id) == Some(JobStage::Queued)
    }

    /// Whether the job has yet to get a processor, or to get it back. One that was removed has not.
    pub fn is_waiting(&self, id: JobId) -> bool {
        matches!(self.stage_of(id), Some(JobStage::Queued | JobStage::Paused))
    }

    fn stage_of(&self, id: JobId) -> Option<JobStage> {
        let job = self.jobs.iter().find(|job| job.id == id)?;
        Some(job.stage)
    }

    pub fn queued(&self) -> usize {
        self.count(|job| job.stage == JobStage::Queued)
    }

    fn count(&self, matches: impl Fn(&ScheduledJob) -> bool) -> usize {
        self.jobs.iter().filter(|job| matches(job)).count()
    }

    /// Changes a job, and sends it to the back of the queue.
    fn change(&mut self, id: JobId, change: impl FnOnce(&mut ScheduledJob)) {
        let now = self.tick();
        if let Some(job) = self.jobs.iter_mut().find(|job| job.id == id) {
            job.since = now;
            change(job);
        }
    }

    /// Whoever is being served in a lane waits behind everyone else for their next job there.
    fn send_askers_others_back(&mut self, id: JobId) {
        let Some(&served) = self.jobs.iter().find(|job| job.id == id) else {
            return;
        };
        let now = self.tick();
        for job in &mut self.jobs {
            if job.asker == served.asker
                && job.stage == JobStage::Queued
                && job.shares_lane_with(&served)
            {
                job.since = now;
            }
        }
    }

    fn tick(&mut self) -> u64 {
        self.now += 1;
        self.now
    }
}
