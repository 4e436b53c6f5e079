//! Rations slow work that people ask for, so that waiting for it can never crowd out turns.

use std::sync::Arc;

use parking_lot::Mutex;

use super::{Host, Refusal};
use crate::model::UserId;

const MOST_TICKETS: usize = 32;
const MOST_PER_PERSON: usize = 3;

/// Held while a search or an animation that someone asked for is waiting or running.
pub struct Ticket {
    user: UserId,
    holders: Arc<Mutex<Vec<UserId>>>,
}

impl Host {
    pub fn ticket(&self, user: UserId) -> Result<Ticket, Refusal> {
        let mut holders = self.ticket_holders.lock();
        if holders.len() >= MOST_TICKETS || holders.iter().filter(|&&holder| holder == user).count() >= MOST_PER_PERSON
        {
            return Err(Refusal::QueueFull);
        }
        holders.push(user);
        Ok(Ticket { user, holders: self.ticket_holders.clone() })
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        let mut holders = self.holders.lock();
        if let Some(index) = holders.iter().position(|&holder| holder == self.user) {
            holders.swap_remove(index);
        }
    }
}
