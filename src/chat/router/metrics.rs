//! Counts requests and deliveries for Prometheus.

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

/// How a request ended.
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
            // The buckets double from 1 ms to about 8 s.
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
        self.requests
            .get_or_create(&[("kind", kind), ("outcome", outcome)])
            .inc();
        self.seconds.observe(took.as_secs_f64());
    }

    pub fn count_delivery(&self, delivered: bool) {
        let outcome = if delivered { "delivered" } else { "failed" };
        self.deliveries.get_or_create(&[("outcome", outcome)]).inc();
    }

    /// Writes the counters and the `gauges`, each of which is a name, a help text and a value.
    pub fn encode(&self, gauges: &[(&str, &str, i64)]) -> Result<String, std::fmt::Error> {
        let mut registry = Registry::with_prefix("fanorona");
        registry.register(
            "requests",
            "Commands, suggestions and button presses",
            self.requests.clone(),
        );
        registry.register(
            "request_seconds",
            "From a request to its last message",
            self.seconds.clone(),
        );
        registry.register(
            "deliveries",
            "Tries at delivering a message of the outbox",
            self.deliveries.clone(),
        );
        for &(name, help, value) in gauges {
            let gauge: Gauge = Gauge::default();
            gauge.set(value);
            registry.register(name, help, gauge);
        }

        let mut text = String::new();
        prometheus_client::encoding::text::encode(&mut text, &registry)?;
        Ok(text)
    }
}
