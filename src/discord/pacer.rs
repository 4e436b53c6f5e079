//! Keeps the bot under Discord's global limit, which serenity learns of only by breaking it.

use std::{
    sync::atomic::{AtomicU32, Ordering},
    time::Duration,
};

use parking_lot::Mutex;
use tokio::time::{Instant, sleep, sleep_until};

use crate::model::ShardRange;

/// The whole bot sends 40 requests a second of the 50 allowed, as the network may bunch them up.
const WHOLE_BOTS_GAP: Duration = Duration::from_millis(25);
const LONGEST_PAUSE: Duration = Duration::from_hours(1);
/// The pacer is congested when a new request would wait for longer than this many turns.
const CONGESTED_AFTER_TURNS: u32 = 8;
/// How many turns a request that can be left undone tries for. The first is often taken by the
/// message that it tidies up after.
const SPARE_TRIES: u32 = 3;

pub(super) struct RequestPacer {
    /// Tokio's mutex is fair, so it serves as a queue.
    queue: tokio::sync::Mutex<()>,
    waiting: AtomicU32,
    turns: Mutex<PacerTurns>,
}

#[derive(Clone, Copy)]
struct PacerTurns {
    next: Instant,
    gap: Duration,
}

/// Counts a request as waiting until it goes or is given up.
struct WaitingGuard<'a> {
    count: &'a AtomicU32,
}

impl<'a> WaitingGuard<'a> {
    fn new(count: &'a AtomicU32) -> Self {
        count.fetch_add(1, Ordering::Relaxed);
        Self { count }
    }
}

impl Drop for WaitingGuard<'_> {
    fn drop(&mut self) {
        self.count.fetch_sub(1, Ordering::Relaxed);
    }
}

impl RequestPacer {
    pub fn new() -> Self {
        let turns = Mutex::new(PacerTurns {
            next: Instant::now(),
            gap: WHOLE_BOTS_GAP,
        });
        Self {
            queue: tokio::sync::Mutex::default(),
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
        let _waiting = WaitingGuard::new(&self.waiting);
        let _first_in_queue = self.queue.lock().await;
        while let Err(next) = self.take_turn() {
            sleep_until(next).await;
        }
    }

    /// Whether a request would have to wait long just now.
    pub fn is_congested(&self) -> bool {
        let PacerTurns { next, gap } = *self.turns.lock();
        let wait = next.saturating_duration_since(Instant::now())
            + gap * self.waiting.load(Ordering::Relaxed);
        wait > gap * CONGESTED_AFTER_TURNS
    }

    /// Takes one of the next few turns if nobody else wants it, and says whether it did.
    pub async fn take_spare_turn(&self) -> bool {
        for _ in 0..SPARE_TRIES {
            if self.is_congested() {
                break;
            }
            if self.waiting.load(Ordering::Relaxed) == 0 && self.take_turn().is_ok() {
                return true;
            }
            let gap = self.turns.lock().gap;
            sleep(gap).await;
        }
        false
    }

    /// Lets no request go for `span`, after a global 429.
    pub fn pause(&self, span: Duration) {
        let mut turns = self.turns.lock();
        turns.next = turns.next.max(Instant::now() + span.min(LONGEST_PAUSE));
    }

    /// Takes the next turn if it has come, and else fails with its time.
    fn take_turn(&self) -> Result<(), Instant> {
        let mut turns = self.turns.lock();
        let now = Instant::now();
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
        let pacer = RequestPacer::new();
        let began = Instant::now();
        pacer.share(ShardRange {
            first: 2,
            last: 3,
            count: 8,
        });
        join_all((0..=10).map(|_| pacer.wait())).await;
        assert_eq!(began.elapsed(), Duration::from_secs(1));
    }

    #[tokio::test(start_paused = true)]
    async fn a_spare_turn_is_one_that_nobody_else_wants() {
        let pacer = RequestPacer::new();
        pacer.wait().await;
        assert!(!pacer.is_congested() && pacer.take_spare_turn().await);
        for (others, is_congested) in [(5, false), (20, true)] {
            let spare = async { (pacer.is_congested(), pacer.take_spare_turn().await) };
            let (_, found) =
                tokio::join!(biased; join_all((0..others).map(|_| pacer.wait())), spare);
            assert_eq!(found, (is_congested, false));
        }
        assert!(!pacer.is_congested());
        pacer.pause(Duration::from_secs(1));
        assert!(pacer.is_congested() && !pacer.take_spare_turn().await);
    }
}
