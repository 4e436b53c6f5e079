//! Discord's limits on routes, and the headers that tell of them.

use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};

use axum::response::Response;

use super::{Discord, responses::rate_limited, world::World};

/// So many requests in a window, which the first of them opens.
#[derive(Clone, Copy, Debug)]
pub struct Rate {
    pub requests: usize,
    pub window: Duration,
}

impl Rate {
    pub const fn new(requests: usize, seconds: u64) -> Self {
        Self {
            requests,
            window: Duration::from_secs(seconds),
        }
    }
}

/// Each limit holds for each channel by itself.
#[derive(Clone, Copy, Debug)]
pub struct RouteLimits {
    pub posts: Option<Rate>,
    pub deletions: Option<Rate>,
    pub new_threads: Option<Rate>,
    /// Without the `X-RateLimit-*` headers, only a 429 and its `Retry-After` tell of a limit.
    pub has_headers: bool,
}

impl RouteLimits {
    pub const NONE: Self = Self {
        posts: None,
        deletions: None,
        new_threads: None,
        has_headers: true,
    };
    /// Discord does not document its figures, so the bot must not build on these.
    pub const GUESSED: Self = Self {
        posts: Some(Rate::new(5, 5)),
        deletions: Some(Rate::new(5, 5)),
        new_threads: Some(Rate::new(50, 300)),
        has_headers: true,
    };
}

/// The state of one limit in one channel.
#[derive(Clone, Copy)]
pub(super) struct Window {
    bucket: &'static str,
    rate: Rate,
    ends: Instant,
    used: usize,
    has_headers: bool,
}

impl Window {
    /// The 429 for the request that was counted last, if that was one too many.
    pub fn refusal(self) -> Option<Response> {
        (self.used > self.rate.requests).then(|| rate_limited(self.time_left(), false))
    }

    pub fn describe(self, response: &mut Response) {
        let left = self.time_left();
        let reset = SystemTime::now().duration_since(UNIX_EPOCH).unwrap() + left;
        let seconds = |span: Duration| format!("{:.3}", span.as_secs_f64() + 0.0005);
        let remaining = self.rate.requests.saturating_sub(self.used);
        let headers = response.headers_mut();
        for (name, value) in [
            ("x-ratelimit-bucket", self.bucket.to_owned()),
            ("x-ratelimit-limit", self.rate.requests.to_string()),
            ("x-ratelimit-remaining", remaining.to_string()),
            ("x-ratelimit-reset", seconds(reset)),
            ("x-ratelimit-reset-after", seconds(left)),
        ] {
            if self.has_headers {
                headers.insert(name, value.parse().unwrap());
            } else {
                headers.remove(name);
            }
        }
    }

    fn time_left(self) -> Duration {
        self.ends.saturating_duration_since(Instant::now())
    }
}

impl World {
    /// Counts a request towards its route's limit, if there is one.
    pub(super) fn count_for_route(&mut self, method: &str, path: &[&str]) -> Option<Window> {
        let limits = self.options.route_limits;
        let ["channels", channel, rest @ ..] = path else {
            return None;
        };
        let (bucket, rate) = match (method, rest) {
            ("POST", ["messages"]) => ("posts", limits.posts?),
            ("DELETE", ["messages", _]) => ("deletions", limits.deletions?),
            ("POST", [.., "threads"]) => ("threads", limits.new_threads?),
            _ => return None,
        };

        let now = Instant::now();
        let fresh = Window {
            bucket,
            rate,
            ends: now + rate.window,
            used: 0,
            has_headers: limits.has_headers,
        };
        let key = (bucket, (*channel).to_owned());
        let window = self.windows.entry(key).or_insert(fresh);
        if window.ends <= now {
            *window = fresh;
        }
        window.used += 1;
        Some(*window)
    }
}

impl Discord {
    /// Changes the limits on routes, and starts all their windows afresh.
    pub fn set_route_limits(&self, limits: RouteLimits) {
        let mut world = self.shared.lock();
        world.options.route_limits = limits;
        world.windows.clear();
    }

    /// Has each round trip take a random time between the two.
    pub fn set_latency(&self, latency: (Duration, Duration)) {
        self.shared.lock().options.latency = latency;
    }

    /// How many answers were a 401, 403 or 429. Discord bans a bot for too many.
    pub fn invalid_requests(&self) -> usize {
        self.shared.lock().invalid_requests
    }
}
