//! Failures that a test injects, and the log of requests.

use std::time::{Duration, Instant};

use serde_json::Value;

use super::{Discord, codes::error, interactions, world::World};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    /// A 429 for the route, with this `Retry-After`.
    RateLimited(Duration),
    /// A 429 for the whole bot.
    GloballyRateLimited(Duration),
    /// A status and one of Discord's error codes.
    Error(u16, u32),
    /// The request is never answered.
    Hang,
    /// The connection is closed without an answer.
    Disconnect,
    /// The request waits this long, and is then served.
    Delay(Duration),
}

impl Failure {
    pub const SERVER_ERROR: Self = Self::Error(500, error::GENERAL);
    pub const BAD_GATEWAY: Self = Self::Error(502, error::GENERAL);
    /// Its `errors` quote [`Self::QUOTED`].
    pub const BAD_BODY: Self = Self::Error(400, error::INVALID_BODY);
    pub const QUOTED: &str = "what a user wrote";
    pub const UNAUTHORIZED: Self = Self::Error(401, error::GENERAL);
    pub const DEAD_TOKEN: Self = Self::Error(401, error::INVALID_WEBHOOK_TOKEN);
    pub const UNKNOWN_INTERACTION: Self = Self::Error(404, error::UNKNOWN_INTERACTION);
    pub const UNKNOWN_WEBHOOK: Self = Self::Error(404, error::UNKNOWN_WEBHOOK);
    pub const MISSING_ACCESS: Self = Self::Error(403, error::MISSING_ACCESS);
    /// A 403 that names no cause, as one from a proxy in front of Discord.
    pub const FORBIDDEN: Self = Self::Error(403, error::GENERAL);
    pub const NO_SHARED_SERVER: Self = Self::Error(403, error::NO_SHARED_SERVER);
}

#[derive(Clone)]
pub(super) struct Outage {
    pattern: String,
    /// How many more requests it fails.
    left: usize,
    pub failure: Failure,
    /// Whether the request takes effect first.
    pub after_effect: bool,
}

#[derive(Clone, Debug)]
pub struct Request {
    pub at: Instant,
    /// Such as `POST /channels/1/messages`.
    pub line: String,
    pub body: Value,
    /// This is `None` while the request hangs.
    pub status: Option<u16>,
}

/// Whether `pattern` is found in `line`. A `*` stands for any text.
fn fits(pattern: &str, line: &str) -> bool {
    let mut rest = line;
    for piece in pattern.split('*') {
        let Some((_, after)) = rest.split_once(piece) else {
            return false;
        };
        rest = after;
    }
    true
}

impl World {
    /// The outage that this request meets, if any, which then has one failure less to give.
    pub(super) fn outage_for(&mut self, line: &str) -> Option<Outage> {
        let outage = self
            .outages
            .iter_mut()
            .find(|outage| outage.left > 0 && fits(&outage.pattern, line))?;
        outage.left -= 1;
        if let Some(id) = line.split('/').find_map(interactions::id_of)
            && let Some(interaction) = self.interactions.get_mut(&id)
        {
            interaction.in_doubt = true;
        }
        Some(outage.clone())
    }
}

impl Discord {
    /// Fails the next `times` requests in whose line `pattern` is found, such as `POST
    /// /channels/*/messages`.
    pub fn fail(&self, pattern: &str, failure: Failure, times: usize) {
        self.shared.lock().outages.push(Outage {
            pattern: pattern.into(),
            left: times,
            failure,
            after_effect: false,
        });
    }

    /// As [`fail`](Self::fail), but the request takes effect and only its answer is lost or late.
    pub fn fail_after_effect(&self, pattern: &str, failure: Failure, times: usize) {
        self.shared.lock().outages.push(Outage {
            pattern: pattern.into(),
            left: times,
            failure,
            after_effect: true,
        });
    }

    /// The next `times` such requests take effect at once, and are confirmed after `delay`.
    pub fn confirm_late(&self, pattern: &str, delay: Duration, times: usize) {
        self.fail_after_effect(pattern, Failure::Delay(delay), times);
    }

    /// Ends all injected failures. Requests that hang go on hanging.
    pub fn recover(&self) {
        self.shared.lock().outages.clear();
    }

    /// The requests so far that fit `pattern`, oldest first. Lean mode keeps none.
    pub fn requests(&self, pattern: &str) -> Vec<Request> {
        self.shared
            .lock()
            .requests
            .iter()
            .filter(|request| fits(pattern, &request.line))
            .cloned()
            .collect()
    }
}
