//! How much the page's visitors may ask for.

use std::{collections::HashMap, num::NonZeroU32, sync::Arc};

use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use parking_lot::Mutex;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::model::UserId;

/// The size of a message or of a request's body, in bytes.
pub const LARGEST_MESSAGE: usize = 1024;
const MOST_PAGES: usize = 10_000;
const MOST_PAGES_EACH: usize = 8;
/// Each of these costs a look at the database before anything is known of who asks.
const ENTRIES_A_SECOND: NonZeroU32 = NonZeroU32::new(1000).unwrap();
const MESSAGES_A_SECOND: NonZeroU32 = NonZeroU32::new(10).unwrap();
const MESSAGES_AT_ONCE: NonZeroU32 = NonZeroU32::new(60).unwrap();

type PageCounts = Arc<Mutex<HashMap<UserId, usize>>>;

pub struct PageLimits {
    entries: DefaultDirectRateLimiter,
    pages: Arc<Semaphore>,
    pages_of: PageCounts,
}

/// The right to keep one page open.
pub struct PagePermit {
    user: UserId,
    messages: DefaultDirectRateLimiter,
    pages_of: PageCounts,
    _among_all: OwnedSemaphorePermit,
}

impl PageLimits {
    pub fn new() -> Self {
        Self {
            entries: RateLimiter::direct(Quota::per_second(ENTRIES_A_SECOND)),
            pages: Arc::new(Semaphore::new(MOST_PAGES)),
            pages_of: PageCounts::default(),
        }
    }

    pub fn allows_entry(&self) -> bool {
        self.entries.check().is_ok()
    }

    pub fn open_page(&self, user: UserId) -> Option<PagePermit> {
        let among_all = self.pages.clone().try_acquire_owned().ok()?;
        let mut pages_of = self.pages_of.lock();
        let count = pages_of.entry(user).or_default();
        if *count >= MOST_PAGES_EACH {
            return None;
        }
        *count += 1;
        let quota = Quota::per_second(MESSAGES_A_SECOND).allow_burst(MESSAGES_AT_ONCE);
        Some(PagePermit {
            user,
            messages: RateLimiter::direct(quota),
            pages_of: self.pages_of.clone(),
            _among_all: among_all,
        })
    }
}

impl PagePermit {
    pub fn allows_message(&self) -> bool {
        self.messages.check().is_ok()
    }
}

impl Drop for PagePermit {
    fn drop(&mut self) {
        let mut pages_of = self.pages_of.lock();
        if let Some(count @ 2..) = pages_of.remove(&self.user) {
            pages_of.insert(self.user, count - 1);
        }
    }
}
