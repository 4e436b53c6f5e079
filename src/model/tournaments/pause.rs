//! A tournament pauses while Discord refuses the threads for its games.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::model::Timestamp;

/// The next try comes after as long again as the pause has lasted, within these bounds.
const SHORTEST_WAIT: Duration = Duration::from_secs(4);
const LONGEST_WAIT: Duration = Duration::from_mins(1);
/// The channel is not told of a wait that ends by itself sooner than this.
const WORTH_TELLING: Duration = Duration::from_secs(15);

/// It is stored as JSON, so a released name must keep its meaning.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pause {
    pub cause: PauseCause,
    since: Timestamp,
    /// This is `None` while the games that wait are being tried.
    pub next_try: Option<Timestamp>,
    /// The causes that the channel has been told of.
    told: Vec<PauseCause>,
}

/// It is stored as JSON, so a released name must keep its meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PauseCause {
    MayNotOpen,
    MayNotPost,
    TooManyThreads,
    RateLimit,
    Outage,
    /// Discord refuses for some other reason.
    Other,
}

impl Pause {
    pub const fn new(cause: PauseCause, now: Timestamp) -> Self {
        Self {
            cause,
            since: now,
            next_try: None,
            told: Vec::new(),
        }
    }

    /// Sets the next try, after the `wait` that Discord asked for if it did. Returns whether the
    /// channel is to be told.
    pub fn note_refusal(
        &mut self,
        cause: PauseCause,
        wait: Option<Duration>,
        now: Timestamp,
    ) -> bool {
        let lasted = now.since(self.since);
        let wait = wait.unwrap_or_else(|| lasted.clamp(SHORTEST_WAIT, LONGEST_WAIT));
        self.next_try = self.next_try.max(Some(now + wait));

        let is_brief = match cause {
            PauseCause::RateLimit => wait < WORTH_TELLING,
            PauseCause::Outage => true,
            _ => false,
        };
        // A hitch must not hide a cause that somebody has to put right.
        if is_brief && (!self.told.is_empty() || lasted + wait < WORTH_TELLING) {
            return false;
        }
        self.cause = cause;
        if self.told.contains(&cause) {
            return false;
        }
        self.told.push(cause);
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_channel_hears_of_each_lasting_cause_once_and_of_no_hitch() {
        let at = |seconds| Timestamp(0) + Duration::from_secs(seconds);
        let moment = Some(Duration::from_secs(1));
        let mut pause = Pause::new(PauseCause::Outage, at(0));
        assert!(!pause.note_refusal(PauseCause::Outage, None, at(0)));
        assert!(!pause.note_refusal(PauseCause::RateLimit, moment, at(4)));
        assert!(pause.note_refusal(PauseCause::Outage, None, at(8)));

        for is_first_time in [true, false] {
            for cause in [PauseCause::MayNotPost, PauseCause::MayNotOpen] {
                assert_eq!(pause.note_refusal(cause, None, at(16)), is_first_time);
            }
        }
        assert!(!pause.note_refusal(PauseCause::RateLimit, moment, at(32)));
        assert_eq!(pause.cause, PauseCause::MayNotOpen);
    }
}
