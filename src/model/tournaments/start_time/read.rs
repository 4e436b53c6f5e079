//! Tells the kinds of starting time apart, and holds them to the coming year.

use std::time::Duration;

use jiff::tz::TimeZone;

use super::{
    calendar::read_calendar_time,
    error::StartError,
    moment::StartMoment,
    time_of_day::TimeOfDay,
    words::{IN, is_among, normalize, split_words},
};
use crate::model::{Timestamp, matches::read_span};

const FURTHEST: Duration = Duration::from_hours(366 * 24);
/// No real time takes more characters than this.
const LONGEST_TEXT: usize = 200;
/// A number with fewer digits is not taken for seconds since 1970.
const TIMESTAMP_DIGITS: usize = 10;
/// Up to `6h59`, a text such as `2h30` is read as a wait. Later ones are times of day.
const LONGEST_BARE_WAIT_HOURS: i8 = 6;

/// Reads `in 2h`, `2027-01-09 18:00 UTC+3`, `saturday 6pm Paris` or a Discord timestamp.
///
/// # Errors
/// Unless the text names exactly one moment within the coming year.
pub fn read_start(text: &str, now: Timestamp) -> Result<StartMoment, StartError> {
    if text.chars().count() > LONGEST_TEXT {
        return Err(StartError::Unreadable);
    }
    let text = normalize(text);
    let (mut times, zone) = if let Some(time) = read_timestamp(&text) {
        (vec![time], TimeZone::UTC)
    } else if let Some(length) = after_in(&text) {
        let wait = read_span(length).ok_or(StartError::Unreadable)?;
        (vec![now + wait], TimeZone::UTC)
    } else if let Some(wait) = read_bare_wait(&text) {
        (vec![now + wait], TimeZone::UTC)
    } else {
        read_calendar_time(&text, now)?
    };

    if times.is_empty() {
        return Err(StartError::NothingFits);
    }
    times.retain(|&time| time > now);
    if times.is_empty() {
        return Err(StartError::Past);
    }
    let moments: Vec<_> = times
        .into_iter()
        .filter(|time| time.since(now) <= FURTHEST)
        .filter_map(|time| StartMoment::new(time, &zone))
        .collect();
    match &moments[..] {
        [] => Err(StartError::TooFar),
        [only] => Ok(only.clone()),
        _ => Err(StartError::Ambiguous(moments)),
    }
}

/// Reads `<t:1800000000:F>`, or its number alone.
fn read_timestamp(text: &str) -> Option<Timestamp> {
    let digits = match text.strip_prefix("<t:") {
        Some(rest) => rest.strip_suffix('>')?.split(':').next()?,
        None if text.len() >= TIMESTAMP_DIGITS => text,
        None => return None,
    };
    let seconds: i64 = digits.parse().ok()?;
    Some(Timestamp(seconds.saturating_mul(1000)))
}

/// The `2h` of `in 2h`.
fn after_in(text: &str) -> Option<&str> {
    let (first, rest) = text.split_once(' ')?;
    is_among(IN, first).then(|| rest.trim_start_matches("de "))
}

/// Reads `2h`. Many people mean a time of day by `18h30`, so as a wait that needs its "in".
fn read_bare_wait(text: &str) -> Option<Duration> {
    if let [only] = &split_words(text)[..]
        && TimeOfDay::read(&only.text).is_some_and(|time| time.typed_hour > LONGEST_BARE_WAIT_HOURS)
    {
        return None;
    }
    read_span(text)
}
