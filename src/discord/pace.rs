//! Keeps the bot under Discord's global limit, which serenity learns of only by breaking it.

use std::{
    sync::atomic::{AtomicU32, Ordering},
    time::Duration,
};

use parking_lot::Mutex;
use tokio::time::{Instant, sleep, sleep_until};

use crate::model::ShardRange;

/// Forty requests a second for the whole bot, of the fifty allowed, as the network may bunch them up.
const WHOLE_BOTS_GAP: Duration = Duration::from_millis(25);
const LONGEST_PAUSE: Duration = Duration::from_hours(1);
/// The budget is short when a new request would wait for longer than this many others take.
const SHORT_AFTER_TURNS: u32 = 8;
/// How many turns a spare request looks at. The first is often taken by the message that it tidies up after.
const SPARE_LOOKS: u32 = 3;

pub(super) struct Pace {
    line: tokio::sync::Mutex<()>,
    waiting: AtomicU32,
    turns: Mutex<Turns>,
}

#[derive(Clone, Copy)]
struct Turns {
    next: Instant,
    gap: Duration,
}

/// Counts a request as waiting until it goes or is given up.
struct Waiting<'a>(&'a AtomicU32);

impl Drop for Waiting<'_> {
    fn drop(&mut self) {
        self.0.fetch_sub(1, Ordering::Relaxed);
    }
}

impl Pace {
    pub fn new() -> Self {
        let turns = Mutex::new(Turns {
            next: Instant::now(),
            gap: WHOLE_BOTS_GAP,
        });
        Self {
            line: tokio::sync::Mutex::default(),
            waiting: AtomicU32::new(0),
            turns,
        }
    }

    /// The limit is for the whole bot, so a process takes only its shards' share of it.
    pub fn share(&self, shards: ShardRange) {
        self.turns.lock().gap = WHOLE_BOTS_GAP * shards.count / shards.size();
    }

    /// Returns when one more request may go. First come, first served.
    pub async fn wait(&self) {
        self.waiting.fetch_add(1, Ordering::Relaxed);
        let _waiting = Waiting(&self.waiting);
        let _first_in_line = self.line.lock().await;
        while let Err(next) = self.take_turn() {
            sleep_until(next).await;
        }
    }

    /// Whether a request would have to wait long just now.
    pub fn is_short(&self) -> bool {
        let Turns { next, gap } = *self.turns.lock();
        let wait = next.saturating_duration_since(Instant::now())
            + gap * self.waiting.load(Ordering::Relaxed);
        wait > gap * SHORT_AFTER_TURNS
    }

    /// Takes one of the next few turns if nobody else wants it, and says whether it did.
    pub async fn take_spare_turn(&self) -> bool {
        for _ in 0..SPARE_LOOKS {
            if self.is_short() {
                break;
            } else if self.waiting.load(Ordering::Relaxed) == 0 && self.take_turn().is_ok() {
                return true;
            }
            let gap = self.turns.lock().gap;
            sleep(gap).await;
        }
        false
    }

    pub fn pause(&self, span: Duration) {
        let mut turns = self.turns.lock();
        turns.next = turns.next.max(Instant::now() + span.min(LONGEST_PAUSE));
    }

    /// Fails with the time of the next turn.
    fn take_turn(&self) -> Result<(), Instant> {
        let (mut turns, now) = (self.turns.lock(), Instant::now());
        if turns.next > now {
            return Err(turns.next);
        }
        turns.next = now + turns.gap;
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use futures_util::future::join_all;

    use super::*;

    #[tokio::test(start_paused = true)]
    async fn a_quarter_of_the_shards_sends_ten_requests_a_second() {
        let (pace, began) = (Pace::new(), Instant::now());
        pace.share(ShardRange {
            first: 2,
            last: 3,
            count: 8,
        });
        join_all((0..=10).map(|_| pace.wait())).await;
        assert_eq!(began.elapsed(), Duration::from_secs(1));
    }

    #[tokio::test(start_paused = true)]
    async fn a_spare_turn_is_one_that_nobody_else_wants() {
        let pace = Pace::new();
        pace.wait().await;
        assert!(!pace.is_short() && pace.take_spare_turn().await);
        for (others, is_short) in [(5, false), (20, true)] {
            let spare = async { (pace.is_short(), pace.take_spare_turn().await) };
            let (_, found) =
                tokio::join!(biased; join_all((0..others).map(|_| pace.wait())), spare);
            assert_eq!(found, (is_short, false));
        }
        assert!(!pace.is_short());
        pace.pause(Duration::from_secs(1));
        assert!(pace.is_short() && !pace.take_spare_turn().await);
    }
}
