use std::time::Duration;

use prometheus_client::{
    metrics::{
        counter::Counter,
        family::Family,
        gauge::Gauge,
        histogram::{Histogram, exponential_buckets},
    },
    registry::Registry,
};

use super::{Chat, MOST_REQUESTS};

/// Well inside the ten seconds that Prometheus waits.
const DATABASE_TIMEOUT: Duration = Duration::from_secs(2);

#[derive(Clone, Copy)]
pub enum Handled {
    Done,
    Refused,
    Fault,
    Busy,
}

type Labels<const N: usize> = [(&'static str, &'static str); N];

pub struct Metrics {
    requests: Family<Labels<2>, Counter>,
    seconds: Histogram,
    deliveries: Family<Labels<1>, Counter>,
}

impl Metrics {
    pub fn new() -> Self {
        Self {
            requests: Family::default(),
            seconds: Histogram::new(exponential_buckets(0.001, 2.0, 14)),
            deliveries: Family::default(),
        }
    }

    pub fn count_request(&self, kind: &'static str, handled: Handled, took: Duration) {
        let outcome = match handled {
            Handled::Done => "done",
            Handled::Refused => "refused",
            Handled::Fault => "fault",
            Handled::Busy => "busy",
        };
        self.requests.get_or_create(&[("kind", kind), ("outcome", outcome)]).inc();
        self.seconds.observe(took.as_secs_f64());
    }

    pub fn count_delivery(&self, delivered: bool) {
        self.deliveries.get_or_create(&[("outcome", if delivered { "delivered" } else { "failed" })]).inc();
    }
}

impl Chat {
    /// In the `OpenMetrics` text format. Gauges that need the database are left out while it is away.
    pub async fn metrics(&self, connected_shards: usize) -> Result<String, std::fmt::Error> {
        let (mut registry, metrics) = (Registry::with_prefix("fanorona"), &self.metrics);
        registry.register("requests", "Commands, suggestions and button presses", metrics.requests.clone());
        registry.register("request_seconds", "From a request to its last message", metrics.seconds.clone());
        registry.register("deliveries", "Tries at delivering an owed message", metrics.deliveries.clone());
        let (live, owed) =
            tokio::time::timeout(DATABASE_TIMEOUT, self.host.backlog()).await.ok().and_then(Result::ok).unzip();
        for (name, help, value) in [
            ("live_matches", "Live matches in the database", live),
            ("owed", "Messages and computer turns still to be delivered", owed),
            (
                "requests_in_hand",
                "Requests being answered",
                Some((MOST_REQUESTS - self.admission.available_permits()) as i64),
            ),
            ("searches_waiting", "Searches waiting for a thread", Some(self.host.searches_waiting() as i64)),
            ("connected_shards", "This process's shards that are connected", Some(connected_shards as i64)),
        ] {
            if let Some(value) = value {
                let gauge: Gauge = Gauge::default();
                gauge.set(value);
                registry.register(name, help, gauge);
            }
        }
        let mut text = String::new();
        prometheus_client::encoding::text::encode(&mut text, &registry).map(|()| text)
    }
}
