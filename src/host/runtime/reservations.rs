//! What this process is working on, so that its worker does not take it over when a lease runs out.

use std::{collections::HashMap, sync::Arc};

use parking_lot::Mutex;

use crate::model::{Job, OutboxId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Work {
    Message(OutboxId),
    Job(Job),
}

/// With how many hold each.
#[derive(Clone, Debug, Default)]
pub struct Reservations(Arc<Mutex<HashMap<Work, usize>>>);

#[derive(Debug)]
pub struct Reservation {
    work: Work,
    all: Reservations,
}

impl Reservations {
    pub fn reserve(&self, work: Work) -> Reservation {
        *self.0.lock().entry(work).or_default() += 1;
        Reservation {
            work,
            all: self.clone(),
        }
    }

    pub fn reserve_if_free(&self, work: Work) -> Option<Reservation> {
        let is_free = !self.0.lock().contains_key(&work);
        is_free.then(|| self.reserve(work))
    }

    pub fn count(&self) -> usize {
        self.0.lock().len()
    }
}

impl Drop for Reservation {
    fn drop(&mut self) {
        let mut all = self.all.0.lock();
        match all.get_mut(&self.work) {
            Some(holders) if *holders > 1 => *holders -= 1,
            _ => drop(all.remove(&self.work)),
        }
    }
}
