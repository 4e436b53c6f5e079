//! Keeps the bot under Discord's limits for the whole bot, and lets live games go first.

use std::{
    sync::atomic::{AtomicU32, Ordering},
    time::Duration,
};

use parking_lot::Mutex;
use tokio::time::{Instant, sleep_until};

use super::invalid_requests::{BanRisk, InvalidRequests};
use crate::model::ShardRange;

/// The whole bot sends 40 requests a second of the 50 allowed, as the network may bunch them up.
const WHOLE_BOTS_GAP: Duration = Duration::from_millis(25);
/// The pacer is congested when a new request would wait for longer than this many turns.
const CONGESTED_AFTER_TURNS: u32 = 8;
/// At a low risk of a ban, what can wait gets one turn in so many. Were all of those refused, the
/// risk would still not become high.
const SLOWING_AT_LOW_RISK: u32 = 16;
/// At a high risk, the same holds for all requests and an acute risk.
const SLOWING_AT_HIGH_RISK: u32 = 8;
const PAUSE_AT_ACUTE_RISK: Duration = Duration::from_mins(1);

/// A request goes only while none that is more urgent waits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Urgency {
    Live,
    News,
    Tidying,
}

pub(super) struct RequestPacer {
    /// One for each urgency, in order.
    queues: [PacerQueue; 3],
    turns: Mutex<PacerTurns>,
    invalid: Mutex<InvalidRequests>,
}

#[derive(Default)]
struct PacerQueue {
    /// Tokio's mutex is fair, so it serves as a queue.
    first: tokio::sync::Mutex<()>,
    waiting: AtomicU32,
}

#[derive(Clone, Copy)]
struct PacerTurns {
    next: Instant,
    /// The next turn for anything but a live game is no sooner than this.
    next_unhurried: Instant,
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

impl PacerQueue {
    fn length(&self) -> u32 {
        self.waiting.load(Ordering::Relaxed)
    }
}

impl RequestPacer {
    pub fn new() -> Self {
        let turns = Mutex::new(PacerTurns {
            next: Instant::now(),
            next_unhurried: Instant::now(),
            gap: WHOLE_BOTS_GAP,
        });
        Self {
            queues: Default::default(),
            turns,
            invalid: Mutex::default(),
        }
    }

    /// The limits are for the whole bot, so a process takes only its shards' share of them.
    pub fn share(&self, shards: ShardRange) {
        self.turns.lock().gap = WHOLE_BOTS_GAP * shards.count / shards.size();
        self.invalid.lock().shards = Some(shards);
    }

    /// Returns when one more request may go. Within an urgency it is first come, first served.
    pub async fn wait(&self, urgency: Urgency) {
        let queue = &self.queues[urgency as usize];
        let _waiting = WaitingGuard::new(&queue.waiting);
        let _first_in_queue = queue.first.lock().await;
        while let Err(next) = self.take_turn(urgency) {
            sleep_until(next).await;
        }
    }

    /// Whether a live game's request would have to wait long just now.
    pub fn is_congested(&self) -> bool {
        let gap = self.turns.lock().gap;
        let ahead = self.queues[Urgency::Live as usize].length();
        self.until_next_turn() + gap * ahead > gap * CONGESTED_AFTER_TURNS
            || self.ban_risk() >= BanRisk::High
    }

    /// For how long no request at all may go, if that is longer than the usual gap.
    pub fn paused_for(&self) -> Duration {
        if self.ban_risk() == BanRisk::Acute {
            return PAUSE_AT_ACUTE_RISK;
        }
        let gap = self.turns.lock().gap;
        let wait = self.until_next_turn();
        if wait > gap * SLOWING_AT_HIGH_RISK {
            wait
        } else {
            Duration::ZERO
        }
    }

    /// Lets no request go for `span`, after a global 429.
    pub fn pause(&self, span: Duration) {
        let mut turns = self.turns.lock();
        turns.next = turns.next.max(Instant::now() + span);
    }

    pub fn count_invalid_request(&self) {
        self.invalid.lock().count_one();
    }

    pub fn ban_risk(&self) -> BanRisk {
        self.invalid.lock().risk()
    }

    fn until_next_turn(&self) -> Duration {
        let next = self.turns.lock().next;
        next.saturating_duration_since(Instant::now())
    }

    /// Takes the next turn if it has come, and else fails with the time to ask again.
    fn take_turn(&self, urgency: Urgency) -> Result<(), Instant> {
        let risk = self.ban_risk();
        let mut turns = self.turns.lock();
        let now = Instant::now();
        if turns.next > now {
            return Err(turns.next);
        }

        if urgency != Urgency::Live {
            let more_urgent = &self.queues[..urgency as usize];
            if turns.next_unhurried > now || more_urgent.iter().any(|queue| queue.length() > 0) {
                return Err(now + turns.gap);
            }
            if risk >= BanRisk::Low {
                turns.next_unhurried = now + turns.gap * SLOWING_AT_LOW_RISK;
            }
        }
        turns.next = if risk >= BanRisk::High {
            now + turns.gap * SLOWING_AT_HIGH_RISK
        } else {
            now + turns.gap
        };
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use futures_util::future::join_all;
    use tokio::time::sleep;

    use super::*;

    const A_QUARTER: ShardRange = ShardRange {
        first: 2,
        last: 3,
        count: 8,
    };

    #[tokio::test(start_paused = true)]
    async fn a_quarter_of_the_shards_sends_ten_requests_a_second() {
        let pacer = RequestPacer::new();
        let began = Instant::now();
        pacer.share(A_QUARTER);
        join_all((0..=10).map(|_| pacer.wait(Urgency::Live))).await;
        assert_eq!(began.elapsed(), Duration::from_secs(1));
    }

    #[tokio::test(start_paused = true)]
    async fn live_games_go_before_news_and_news_before_tidying() {
        let pacer = RequestPacer::new();
        pacer.wait(Urgency::Live).await;
        let gone = Mutex::new(Vec::new());
        let send = async |urgency| {
            pacer.wait(urgency).await;
            gone.lock().push(urgency);
        };
        let in_order = [Urgency::Live, Urgency::News, Urgency::Tidying].map(|urgency| [urgency; 5]);
        let in_order = in_order.concat();
        join_all(in_order.iter().rev().map(|&urgency| send(urgency))).await;
        assert_eq!(*gone.lock(), in_order);
    }

    #[tokio::test(start_paused = true)]
    async fn only_live_games_and_a_pause_congest_it() {
        let pacer = RequestPacer::new();
        for (urgency, others, is_congested) in [
            (Urgency::Live, 5, false),
            (Urgency::Live, 20, true),
            (Urgency::News, 20, false),
        ] {
            let waits = join_all((0..others).map(|_| pacer.wait(urgency)));
            let (_, found) = tokio::join!(biased; waits, async { pacer.is_congested() });
            assert_eq!(found, is_congested);
        }
        assert!(pacer.paused_for().is_zero());
        pacer.pause(Duration::from_secs(1));
        assert!(pacer.is_congested());
        assert_eq!(pacer.paused_for(), Duration::from_secs(1));
    }

    #[tokio::test(start_paused = true)]
    async fn a_bot_whose_every_request_is_refused_stays_well_clear_of_the_ban() {
        for (urgency, most, worst_risk) in [
            (Urgency::News, 3000, BanRisk::Low),
            (Urgency::Live, 6000, BanRisk::High),
        ] {
            let pacer = RequestPacer::new();
            pacer.share(A_QUARTER);
            let began = Instant::now();
            let mut refused = 0;
            while began.elapsed() < Duration::from_mins(10) {
                assert!(pacer.ban_risk() <= worst_risk);
                pacer.wait(urgency).await;
                pacer.count_invalid_request();
                refused += 1;
            }
            assert!((most / 2..most).contains(&(4 * refused)), "{refused}");

            sleep(Duration::from_mins(10)).await;
            assert_eq!(pacer.ban_risk(), BanRisk::None);
        }
    }

    #[tokio::test(start_paused = true)]
    async fn nothing_goes_close_to_the_ban() {
        let pacer = RequestPacer::new();
        for _ in 0..7000 {
            assert!(pacer.paused_for().is_zero());
            pacer.count_invalid_request();
        }
        assert_eq!(pacer.paused_for(), PAUSE_AT_ACUTE_RISK);
    }
}
