//! Discord's limits on routes. They are undocumented, so all that is known comes from its answers.

use std::{collections::HashMap, pin::pin, sync::Arc, time::Duration};

use parking_lot::Mutex;
use reqwest::{Method, Response};
use serenity::http::{RatelimitingBucket, Request};
use tokio::time::{Instant, sleep, timeout};

use super::error::DiscordError;

/// A request that has queued for this long comes back later, so that it ties up nothing meanwhile.
const LONGEST_QUEUE: Duration = Duration::from_secs(5);
pub(super) const WHEN_CROWDED: Duration = Duration::from_secs(10);
/// A request that is not answered in this time stops holding up the others in its bucket.
const LONGEST_HOLD: Duration = Duration::from_secs(1);
/// Whatever wait Discord names, it is asked again after this long.
const LONGEST_CLOSURE: Duration = Duration::from_hours(1);
/// A message that is refused is sent once more, without its picture.
const MOST_REFUSALS: u32 = 2;
const REST_AFTER_REFUSALS: Duration = Duration::from_mins(10);

/// A bucket for each method, route and channel.
#[derive(Default)]
pub(super) struct RouteBuckets {
    by_route: Mutex<HashMap<(Method, RatelimitingBucket), Arc<RouteBucket>>>,
}

#[derive(Default)]
pub(super) struct RouteBucket {
    /// Requests go one at a time, as each answer says whether there is room for the next.
    queue: tokio::sync::Mutex<()>,
    closed_until: Mutex<Option<Instant>>,
    refusals: Mutex<u32>,
}

impl RouteBuckets {
    pub fn of(&self, request: &Request<'_>) -> Arc<RouteBucket> {
        let mut by_route = self.by_route.lock();
        if by_route.len() == by_route.capacity() {
            by_route.retain(|_, bucket| Arc::strong_count(bucket) > 1 || bucket.is_closed());
            let kept = by_route.len();
            by_route.reserve(kept);
        }
        let method = request.method_ref().reqwest_method();
        let route = request.route_ref().ratelimiting_bucket();
        by_route.entry((method, route)).or_default().clone()
    }
}

impl RouteBucket {
    /// Runs `exchange` when the bucket has room. It fails at once if that is not within `patience`.
    pub async fn in_turn<T>(
        &self,
        patience: Duration,
        exchange: impl Future<Output = Result<T, DiscordError>>,
    ) -> Result<T, DiscordError> {
        let first_in_queue = timeout(LONGEST_QUEUE, self.queue.lock())
            .await
            .map_err(|_| DiscordError::Limited(WHEN_CROWDED))?;
        let wait = self.closed_for();
        if wait > patience {
            return Err(DiscordError::Limited(wait));
        }
        if !wait.is_zero() {
            sleep(wait).await;
        }

        let mut exchange = pin!(exchange);
        if let Ok(answer) = timeout(LONGEST_HOLD, &mut exchange).await {
            return answer;
        }
        drop(first_in_queue);
        exchange.await
    }

    pub fn closed_for(&self) -> Duration {
        let now = Instant::now();
        let until = self.closed_until.lock().unwrap_or(now);
        until.saturating_duration_since(now)
    }

    pub fn is_closed(&self) -> bool {
        !self.closed_for().is_zero()
    }

    pub fn close_for(&self, span: Duration) {
        let mut until = self.closed_until.lock();
        *until = (*until).max(Some(Instant::now() + span.min(LONGEST_CLOSURE)));
    }

    /// Closes the bucket if the answer says that it is used up.
    pub fn read_headers(&self, response: &Response) {
        let remaining = response.headers().get("x-ratelimit-remaining");
        if remaining.is_some_and(|count| count == "0")
            && let Some(span) = seconds_in(response, "x-ratelimit-reset-after")
        {
            self.close_for(span);
        }
    }

    /// Counts a refusal, and closes the bucket for a good while if there has been one before.
    pub fn rest_if_refused_again(&self) {
        let mut refusals = self.refusals.lock();
        *refusals += 1;
        if *refusals == MOST_REFUSALS {
            *refusals = 0;
            self.close_for(REST_AFTER_REFUSALS);
        }
    }
}

pub(super) fn seconds_in(response: &Response, header: &str) -> Option<Duration> {
    let seconds = response.headers().get(header)?.to_str().ok()?;
    let span = Duration::try_from_secs_f64(seconds.parse().ok()?).ok()?;
    Some(span.min(LONGEST_CLOSURE))
}

#[cfg(test)]
mod tests {
    use std::future::{pending, ready};

    use serenity::{
        all::ChannelId,
        http::{LightMethod, Route},
    };

    use super::*;

    const PATIENCE: Duration = Duration::from_secs(5);

    fn posts_to(buckets: &RouteBuckets, channel: u64) -> Arc<RouteBucket> {
        let channel_id = ChannelId::new(channel);
        let route = Route::ChannelMessages { channel_id };
        buckets.of(&Request::new(route, LightMethod::Post))
    }

    #[tokio::test(start_paused = true)]
    async fn a_short_wait_is_waited_out_and_a_long_one_comes_back_at_once() {
        let bucket = RouteBucket::default();
        let began = Instant::now();
        bucket.close_for(PATIENCE);
        bucket.in_turn(PATIENCE, ready(Ok(()))).await.unwrap();
        assert_eq!(began.elapsed(), PATIENCE);

        bucket.close_for(2 * PATIENCE);
        let answer = bucket.in_turn(PATIENCE, ready(Ok(()))).await;
        assert!(matches!(answer, Err(DiscordError::Limited(wait)) if wait == 2 * PATIENCE));
        assert_eq!(began.elapsed(), PATIENCE);
    }

    #[tokio::test(start_paused = true)]
    async fn a_request_that_hangs_holds_up_the_next_only_briefly() {
        let bucket = RouteBucket::default();
        let began = Instant::now();
        let answer = tokio::select! {
            biased;
            answer = bucket.in_turn(PATIENCE, pending()) => answer,
            answer = bucket.in_turn(PATIENCE, ready(Ok(()))) => answer,
        };
        answer.unwrap();
        assert_eq!(began.elapsed(), LONGEST_HOLD);
    }

    #[tokio::test(start_paused = true)]
    async fn only_closed_buckets_are_kept() {
        let buckets = RouteBuckets::default();
        for _ in 0..MOST_REFUSALS {
            assert!(!posts_to(&buckets, 1).is_closed());
            posts_to(&buckets, 1).rest_if_refused_again();
        }
        for channel in 2..1000 {
            assert!(!posts_to(&buckets, channel).is_closed());
        }
        assert!(posts_to(&buckets, 1).is_closed());
        assert!(buckets.by_route.lock().len() < 10);
    }
}
