//! The clock, how long the tests wait, and waiting for what can only be polled.

use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};

use crate::standin::Options;

/// How long a wait lasts before it fails the test.
pub const PATIENCE: Duration = Duration::from_secs(45);
/// The bot searches at low priority, so on a busy machine an analysis gets little of a processor.
pub const ANALYSIS_PATIENCE: Duration = Duration::from_mins(10);
const POLL_MILLISECONDS: u64 = 100;

/// The stand-in's options for a test that waits for a search.
pub fn analysis_options() -> Options {
    Options {
        patience: ANALYSIS_PATIENCE,
        ..Options::default()
    }
}

/// Waits until `holds` is true, and fails the test after [`PATIENCE`].
pub async fn eventually(what: &str, holds: impl AsyncFnMut() -> bool) {
    eventually_within(PATIENCE, what, holds).await;
}

pub async fn eventually_within(limit: Duration, what: &str, mut holds: impl AsyncFnMut() -> bool) {
    let began = Instant::now();
    while !holds().await {
        assert!(began.elapsed() < limit, "waited in vain for {what}");
        pause(POLL_MILLISECONDS).await;
    }
}

pub async fn pause(milliseconds: u64) {
    tokio::time::sleep(Duration::from_millis(milliseconds)).await;
}

/// Waits until [`now`] has reached `time`.
pub async fn pause_until(time: i64) {
    pause((time - now()).max(0) as u64).await;
}

/// Milliseconds since the Unix epoch, which is how the database holds a time.
pub fn now() -> i64 {
    let since_epoch = SystemTime::now().duration_since(UNIX_EPOCH).unwrap();
    since_epoch.as_millis() as i64
}
