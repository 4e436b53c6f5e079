//! Doing what is due.

use crate::{
    host::{
        Acted, Result,
        lobby::Seeks,
        matches::{Clocks, Computer},
        places::Newsroom,
        ratings::rank_players_after,
        runtime::{Reservation, Shared, Work},
        study::count_earlier_games,
        tournaments::Tournaments,
    },
    model::{Job, LEASE, Shard, Timestamp},
};

pub struct Jobs<'a>(pub(in crate::host) &'a Shared);

/// A job that was found due, and that nothing else in this process will take.
pub struct DueJob {
    job: Job,
    found_at: Timestamp,
    _reservation: Reservation,
}

impl Jobs<'_> {
    /// Resolves when something has been left for the worker.
    pub async fn work_waiting(&self) {
        self.0.work_waiting.notified().await;
    }

    /// Keeps the shard's heartbeat, and finds up to `limit` of its jobs that nobody has in hand.
    pub async fn due(&self, shard: Shard, limit: usize) -> Result<Vec<DueJob>> {
        let (found_at, reservations) = (Clocks(self.0).beat(shard).await?, &self.0.reservations);
        let due = self
            .0
            .store
            .read()
            .await?
            .due_jobs(shard, found_at, limit + reservations.count())
            .await?;
        let reserve = |job| {
            Some(DueJob {
                job,
                found_at,
                _reservation: reservations.reserve_if_free(Work::Job(job))?,
            })
        };
        Ok(due.into_iter().filter_map(reserve).take(limit).collect())
    }

    /// Does it, unless another process has taken it.
    pub async fn run(&self, due: DueJob) -> Result<Option<Acted>> {
        let mut tx = match due.job {
            Job::Clock(id) | Job::ComputerTurn(id) => self.0.store.write_once(id).await?,
            _ => self.0.store.write().await?,
        };
        let is_ours = tx
            .lease_job(due.job, due.found_at, self.0.now() + LEASE)
            .await?;
        tx.commit().await?;
        if !is_ours {
            return Ok(None);
        }
        match due.job {
            Job::Clock(id) => {
                Clocks(self.0)
                    .check(&self.0.load(id).await?, due.found_at)
                    .await
            }
            Job::ComputerTurn(id) => {
                let state = self.0.load(id).await?;
                // One that is damaged has only its clock left.
                if state.awaits_computer() {
                    Computer(self.0).play(&state).await
                } else {
                    Clocks(self.0).check(&state, due.found_at).await
                }
            }
            Job::CountOpenings(last) => count_earlier_games(self.0, last).await.map(|()| None),
            Job::Seek(id) => Seeks(self.0).look_again(id).await,
            Job::Tournament(id) => Tournaments(self.0).advance(id).await.map(|()| None),
            Job::News(id) => Newsroom(self.0).publish(id).await.map(|()| None),
            Job::RankAfter(last) => rank_players_after(self.0, last).await.map(|()| None),
        }
    }
}
