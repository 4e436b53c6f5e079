//! The matches that this process's open pages show, and the players who are looking at them.

use std::{
    collections::{BTreeMap, BTreeSet, HashMap},
    sync::Arc,
};

use parking_lot::Mutex;
use tokio::sync::watch;

use crate::model::{MatchId, Revision, UserId};

#[derive(Default)]
pub struct Watchers {
    revisions: Mutex<HashMap<MatchId, watch::Sender<Revision>>>,
    visits: Arc<Mutex<OpenVisits>>,
}

#[derive(Default)]
struct OpenVisits {
    /// How many pages each player has open on each match.
    pages: BTreeMap<(MatchId, UserId), usize>,
    /// Those who have come or gone since the store was last told.
    changed: BTreeSet<(MatchId, UserId)>,
}

/// A player counts as looking at the match until this is dropped.
pub struct PageVisit {
    visits: Arc<Mutex<OpenVisits>>,
    key: (MatchId, UserId),
}

impl Watchers {
    pub fn subscribe(&self, game: MatchId, seen: Revision) -> watch::Receiver<Revision> {
        let mut revisions = self.revisions.lock();
        let sender = revisions
            .entry(game)
            .or_insert_with(|| watch::Sender::new(seen));
        sender.subscribe()
    }

    pub fn tell(&self, game: MatchId, revision: Revision) {
        if let Some(sender) = self.revisions.lock().get(&game) {
            sender.send_if_modified(|known| {
                std::mem::replace(known, revision.max(*known)) < revision
            });
        }
    }

    /// The matches that are still watched. The others are forgotten.
    pub fn watched(&self) -> Vec<MatchId> {
        let mut revisions = self.revisions.lock();
        revisions.retain(|_, sender| !sender.is_closed());
        revisions.keys().copied().collect()
    }

    pub fn visit(&self, game: MatchId, user: UserId) -> PageVisit {
        let key = (game, user);
        let mut visits = self.visits.lock();
        let pages = visits.pages.entry(key).or_default();
        *pages += 1;
        if *pages == 1 {
            visits.changed.insert(key);
        }
        PageVisit {
            visits: self.visits.clone(),
            key,
        }
    }

    /// Takes the visits that have begun or ended, and with `all` those that go on too. Each comes
    /// with whether it goes on.
    pub fn take_visits(&self, all: bool) -> Vec<(MatchId, UserId, bool)> {
        let mut visits = self.visits.lock();
        let mut keys = std::mem::take(&mut visits.changed);
        if all {
            keys.extend(visits.pages.keys());
        }
        let with_state = |key @ (game, user)| (game, user, visits.pages.contains_key(&key));
        keys.into_iter().map(with_state).collect()
    }
}

impl Drop for PageVisit {
    fn drop(&mut self) {
        let mut visits = self.visits.lock();
        let others = visits.pages.remove(&self.key).unwrap_or(1) - 1;
        if others > 0 {
            visits.pages.insert(self.key, others);
        } else {
            visits.changed.insert(self.key);
        }
    }
}
