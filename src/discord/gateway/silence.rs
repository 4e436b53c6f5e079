//! Notices within seconds that an open connection has gone silent, by sending heartbeats early.

use std::time::Duration;

use tokio::{
    sync::Notify,
    time::{Instant, sleep_until, timeout},
};

/// A connection that has been quiet for this long is asked for a sign of life.
const LONGEST_QUIET: Duration = Duration::from_secs(5);
/// Discord allows two packets a second.
const SHORTEST_PROBE_GAP: Duration = Duration::from_secs(1);
/// Without an answer by this time the shard counts as lost, though it may yet come back.
const SILENT_AFTER: Duration = Duration::from_secs(2);
const DEAD_AFTER: Duration = Duration::from_secs(8);

/// Lets others ask a shard's connection for a sign of life. It outlives the connections.
#[derive(Default)]
pub(super) struct Hearing {
    wanted: Notify,
    heard: Notify,
}

impl Hearing {
    /// Whether a packet arrives soon.
    pub async fn confirm(&self) -> bool {
        let heard = self.heard.notified();
        self.wanted.notify_one();
        timeout(SHORTEST_PROBE_GAP + SILENT_AFTER, heard)
            .await
            .is_ok()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum SilenceAlarm {
    /// A heartbeat is to be sent now.
    Probe,
    Silent,
    Dead,
}

pub(super) struct SilenceWatch<'a> {
    hearing: &'a Hearing,
    heard_at: Instant,
    probed_at: Option<Instant>,
    is_wanted: bool,
    /// The last alarm since anything was heard.
    alarm: Option<SilenceAlarm>,
}

impl<'a> SilenceWatch<'a> {
    pub fn start(hearing: &'a Hearing) -> Self {
        Self {
            hearing,
            heard_at: Instant::now(),
            probed_at: None,
            is_wanted: false,
            alarm: None,
        }
    }

    pub fn quiet_for(&self) -> Duration {
        self.heard_at.elapsed()
    }

    pub fn is_silent(&self) -> bool {
        self.alarm == Some(SilenceAlarm::Silent)
    }

    pub fn note_packet(&mut self) {
        self.heard_at = Instant::now();
        self.is_wanted = false;
        self.alarm = None;
        self.hearing.heard.notify_waiters();
    }

    /// It is safe to cancel.
    pub async fn next_alarm(&mut self) -> SilenceAlarm {
        let alarm = match (self.alarm, self.probed_at) {
            (Some(SilenceAlarm::Probe), Some(probed_at)) => {
                sleep_until(probed_at + SILENT_AFTER).await;
                SilenceAlarm::Silent
            }
            (Some(_), Some(probed_at)) => {
                sleep_until(probed_at + DEAD_AFTER).await;
                SilenceAlarm::Dead
            }
            _ => {
                self.wait_to_probe().await;
                self.probed_at = Some(Instant::now());
                SilenceAlarm::Probe
            }
        };
        self.alarm = Some(alarm);
        alarm
    }

    async fn wait_to_probe(&mut self) {
        if !self.is_wanted {
            tokio::select! {
                () = sleep_until(self.heard_at + LONGEST_QUIET) => {}
                () = self.hearing.wanted.notified() => self.is_wanted = true,
            }
        }
        if let Some(probed_at) = self.probed_at {
            sleep_until(probed_at + SHORTEST_PROBE_GAP).await;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test(start_paused = true)]
    async fn a_quiet_connection_is_probed_and_then_given_up() {
        let hearing = Hearing::default();
        let mut watch = SilenceWatch::start(&hearing);
        let mut alarms = Vec::new();
        for _ in 0..3 {
            alarms.push((watch.next_alarm().await, watch.quiet_for().as_secs()));
        }
        let expected = [
            (SilenceAlarm::Probe, 5),
            (SilenceAlarm::Silent, 7),
            (SilenceAlarm::Dead, 13),
        ];
        assert_eq!(alarms, expected);
        assert!(!hearing.confirm().await);
    }

    #[tokio::test(start_paused = true)]
    async fn many_flags_send_one_heartbeat_a_second() {
        let hearing = Hearing::default();
        let mut watch = SilenceWatch::start(&hearing);
        let began = Instant::now();
        for _ in 0..=10 {
            let answer = async {
                assert_eq!(watch.next_alarm().await, SilenceAlarm::Probe);
                watch.note_packet();
            };
            assert!(tokio::join!(hearing.confirm(), answer).0);
        }
        assert_eq!(began.elapsed(), Duration::from_secs(10));
    }
}
