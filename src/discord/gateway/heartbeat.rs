//! Says when a heartbeat is due, and notices one that is never acknowledged.

use std::time::Duration;

use tokio::time::{Instant, Interval, MissedTickBehavior, interval_at};

use super::disconnect::Disconnect;

pub(super) struct HeartbeatTimer {
    ticks: Interval,
    awaits_ack: bool,
}

impl HeartbeatTimer {
    /// The first beat comes at a random time within `period`, so that bots which reconnect together
    /// do not beat together. `period` must not be zero.
    pub fn start(period: Duration) -> Self {
        let first = Instant::now() + period.mul_f64(fastrand::f64());
        let mut ticks = interval_at(first, period);
        // After a stall, a burst of beats would leave no time for their ACKs.
        ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
        Self {
            ticks,
            awaits_ack: false,
        }
    }

    /// Waits until a heartbeat is due, and fails if the one before has had no ACK by then.
    /// It is safe to cancel.
    pub async fn next_beat(&mut self) -> Result<(), Disconnect> {
        self.ticks.tick().await;
        if self.awaits_ack {
            return Err(Disconnect::MissedAck);
        }
        self.awaits_ack = true;
        Ok(())
    }

    pub const fn acknowledge(&mut self) {
        self.awaits_ack = false;
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    const PERIOD: Duration = Duration::from_secs(40);

    #[tokio::test(start_paused = true)]
    async fn the_first_beat_comes_at_random_within_the_period() {
        let mut waits = HashSet::new();
        for _ in 0..20 {
            let began = Instant::now();
            HeartbeatTimer::start(PERIOD).next_beat().await.unwrap();
            waits.insert(began.elapsed());
        }
        assert!(waits.len() > 10);
        assert!(waits.iter().all(|&wait| wait <= PERIOD));
    }

    #[tokio::test(start_paused = true)]
    async fn after_a_stall_a_beat_still_has_a_whole_period_for_its_ack() {
        let mut timer = HeartbeatTimer::start(PERIOD);
        tokio::time::sleep(PERIOD * 5).await;
        timer.next_beat().await.unwrap();

        let sent = Instant::now();
        assert!(timer.next_beat().await.is_err());
        assert_eq!(sent.elapsed(), PERIOD);
    }
}
