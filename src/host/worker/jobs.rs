//! Finds the jobs that are due, and hands each to its feature.

use crate::{
    host::{
        lobby,
        matches::{self, Lookout},
        moderation, places, ratings,
        runtime::{Acted, Reservation, Result, Runtime, Work},
        study, tournaments,
    },
    model::{Job, LEASE, Shard, Timestamp},
};

pub struct Jobs<'a> {
    pub(in crate::host) runtime: &'a Runtime,
}

/// A job that was found due, and that nothing else in this process will take.
pub struct DueJob {
    job: Job,
    found_at: Timestamp,
    _reservation: Reservation,
}

impl Jobs<'_> {
    /// Returns when something has been left for the worker.
    pub async fn work_waiting(&self) {
        self.runtime.work_waiting.notified().await;
    }

    /// Keeps the shard's heartbeat, and finds up to `limit` of its jobs that nobody is working on.
    pub async fn due(&self, shard: Shard, limit: usize) -> Result<Vec<DueJob>> {
        let found_at = matches::keep_heartbeat(self.runtime, shard).await?;
        let reservations = &self.runtime.reservations;
        // Some of those that are read may be reserved already.
        let enough = limit + reservations.count();
        let mut db = self.runtime.read().await?;
        let due = db.due_jobs(shard, found_at, enough).await?;

        let reserve = |job| {
            let reservation = reservations.reserve_if_free(Work::Job(job))?;
            Some(DueJob {
                job,
                found_at,
                _reservation: reservation,
            })
        };
        Ok(due.into_iter().filter_map(reserve).take(limit).collect())
    }

    /// Does the job, unless another process has taken it. Returns the change to a match, if any.
    pub async fn run(&self, due: DueJob, lookout: &dyn Lookout) -> Result<Option<Acted>> {
        if !self.lease(&due).await? {
            return Ok(None);
        }
        let runtime = self.runtime;
        match due.job {
            Job::Clock(id) => {
                let state = runtime.load(id).await?;
                return matches::check_clock(runtime, &state, due.found_at, lookout).await;
            }
            Job::ComputerTurn(id) => {
                let state = runtime.load(id).await?;
                if state.awaits_computer() {
                    return matches::Computer { runtime }.play(&state).await;
                }
                // The computer does not move in a damaged match, which has only its clock left.
                return matches::check_clock(runtime, &state, due.found_at, lookout).await;
            }
            Job::Seek(id) => return lobby::look_again(runtime, id).await,
            Job::SeriesWait(id) => lobby::give_up_waiting(runtime, id).await?,
            Job::CountOpenings(last) => study::count_earlier_games(runtime, last).await?,
            Job::Tournament(id) => tournaments::advance(runtime, id, lookout).await?,
            Job::News(id) => places::publish_news(runtime, id).await?,
            Job::RankAfter(last) => ratings::rank_players_after(runtime, last).await?,
            Job::VoidAll(server, ruling) => moderation::void_all(runtime, server, ruling).await?,
            Job::RateAgain => ratings::rate_again(runtime).await?,
        }
        Ok(None)
    }

    /// Returns whether this process got the lease.
    async fn lease(&self, due: &DueJob) -> Result<bool> {
        let mut tx = match due.job {
            Job::Clock(id) | Job::ComputerTurn(id) => self.runtime.store.write_once(id).await?,
            _ => self.runtime.write().await?,
        };
        let lease_until = self.runtime.now() + LEASE;
        let is_ours = tx.lease_job(due.job, due.found_at, lease_until).await?;
        tx.commit().await?;
        Ok(is_ours)
    }
}
