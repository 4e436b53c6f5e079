//! When a fast game no longer keeps its players from another.

use std::time::Duration;

use crate::model::{Match, Showing, Timestamp};

const STALLED_AFTER: Duration = Duration::from_mins(10);

impl Match {
    /// Whether its clock has stood for long, as it does when a place is lost or out of reach.
    pub fn is_stalled(&self, now: Timestamp) -> bool {
        let away_since = self.home(self.side_to_move()).and_then(Showing::away_since);
        let mut stoppages = away_since.into_iter().chain(self.clock.stands_since());
        stoppages.any(|since| now.since(since) >= STALLED_AFTER)
    }
}
