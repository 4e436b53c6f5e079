//! What this process is working on, so that its worker does not take that over when a lease runs
//! out.

use std::{
    collections::{HashMap, hash_map::Entry},
    sync::Arc,
};

use parking_lot::Mutex;

use crate::model::{Job, OutboxId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Work {
    Message(OutboxId),
    Job(Job),
}

#[derive(Clone, Debug, Default)]
pub struct Reservations {
    /// How many reservations there are of each piece of work.
    holders: Arc<Mutex<HashMap<Work, usize>>>,
}

#[derive(Debug)]
pub struct Reservation {
    work: Work,
    reservations: Reservations,
}

impl Reservations {
    pub fn reserve(&self, work: Work) -> Reservation {
        *self.holders.lock().entry(work).or_default() += 1;
        self.reservation(work)
    }

    /// Tests and reserves under one lock, so that of two who ask at once only one succeeds.
    pub fn reserve_if_free(&self, work: Work) -> Option<Reservation> {
        match self.holders.lock().entry(work) {
            Entry::Occupied(_) => None,
            Entry::Vacant(free) => {
                free.insert(1);
                Some(self.reservation(work))
            }
        }
    }

    pub fn count(&self) -> usize {
        self.holders.lock().len()
    }

    fn reservation(&self, work: Work) -> Reservation {
        Reservation {
            work,
            reservations: self.clone(),
        }
    }
}

impl Drop for Reservation {
    fn drop(&mut self) {
        let mut holders = self.reservations.holders.lock();
        if let Entry::Occupied(mut count) = holders.entry(self.work) {
            *count.get_mut() -= 1;
            if *count.get() == 0 {
                count.remove();
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::{sync::Barrier, thread};

    use super::*;

    const WORK: Work = Work::Message(OutboxId(1));

    #[test]
    fn work_is_free_only_when_its_last_reservation_is_dropped() {
        let reservations = Reservations::default();
        let first = reservations.reserve(WORK);
        let second = reservations.reserve(WORK);

        drop(first);
        assert!(reservations.reserve_if_free(WORK).is_none());
        drop(second);
        assert!(reservations.reserve_if_free(WORK).is_some());
    }

    #[test]
    fn each_piece_of_work_goes_to_one_of_the_threads_that_race_for_it() {
        const PIECES: usize = 20_000;
        const THREADS: usize = 4;
        let reservations = Reservations::default();
        let start = Barrier::new(THREADS);
        let race = || -> Vec<Reservation> {
            start.wait();
            (0..PIECES as i64)
                .filter_map(|id| reservations.reserve_if_free(Work::Message(OutboxId(id))))
                .collect()
        };

        let won: Vec<_> = thread::scope(|scope| {
            let racers: Vec<_> = (0..THREADS).map(|_| scope.spawn(race)).collect();
            racers
                .into_iter()
                .flat_map(|racer| racer.join().unwrap())
                .collect()
        });
        assert_eq!(won.len(), PIECES);
    }
}
