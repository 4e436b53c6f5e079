//! Rations slow work that people ask for, so that waiting for it can never crowd out turns.

use std::sync::Arc;

use parking_lot::Mutex;

use super::Refusal;
use crate::model::UserId;

const MOST_PERMITS: usize = 32;
const MOST_PER_PERSON: usize = 3;

#[derive(Clone, Default)]
pub struct Permits {
    /// A person is listed once for each permit that they hold.
    holders: Arc<Mutex<Vec<UserId>>>,
}

/// Is held while a search or an animation that someone asked for is waiting or running.
pub struct WorkPermit {
    user: UserId,
    permits: Permits,
}

impl Permits {
    pub fn take(&self, user: UserId) -> Result<WorkPermit, Refusal> {
        let mut holders = self.holders.lock();
        let already_held = holders.iter().filter(|&&holder| holder == user).count();
        if holders.len() >= MOST_PERMITS || already_held >= MOST_PER_PERSON {
            return Err(Refusal::QueueFull);
        }
        holders.push(user);
        Ok(WorkPermit {
            user,
            permits: self.clone(),
        })
    }
}

impl Drop for WorkPermit {
    fn drop(&mut self) {
        let mut holders = self.permits.holders.lock();
        if let Some(index) = holders.iter().position(|&holder| holder == self.user) {
            holders.swap_remove(index);
        }
    }
}
