//! Reads a day, a time of day and a zone.

use std::ops::Range;

use jiff::{civil::DateTime, tz::TimeZone};

use super::{
    day::TypedDay,
    error::StartError,
    time_of_day::TimeOfDay,
    words::{StartWord, split_words},
};
use crate::model::{Timestamp, tournaments::zones::read_zone};

/// Returns every moment that the text may stand for, in order, and the zone that it names. The
/// zone must follow the time of day, and all other words must describe the day.
pub(super) fn read_calendar_time(
    text: &str,
    now: Timestamp,
) -> Result<(Vec<Timestamp>, TimeZone), StartError> {
    let words = split_words(text);
    let (time_index, time_of_day) = words
        .iter()
        .enumerate()
        .find_map(|(index, word)| Some((index, TimeOfDay::read(&word.text)?)))
        .ok_or(StartError::Unreadable)?;
    let (zone_indexes, zone) = find_zone(&words, time_index + 1).ok_or(StartError::NoZone)?;

    let mut day = TypedDay::default();
    for index in 0..words.len() {
        if index != time_index && !zone_indexes.contains(&index) {
            day.read(&words, index)?;
        }
    }

    // In `saturday 10:00-12:00`, what looks like an offset is more likely the end of the event.
    let now = jiff::Timestamp::from_millisecond(now.0).map_err(|_| StartError::TooFar)?;
    let hours_west = -zone.to_offset(now).seconds() / 3600;
    let may_be_an_end = words[zone_indexes.start].text.starts_with('-')
        && hours_west > i32::from(time_of_day.typed_hour);
    if may_be_an_end && !day.has_year() {
        return Err(StartError::NoZone);
    }

    let mut moments = Vec::new();
    for time in time_of_day.readings(day.is_tonight) {
        for date in day.dates(time, zone.to_datetime(now)) {
            moments.extend(moments_at(date.to_datetime(time), &zone));
        }
    }
    moments.sort_unstable();
    moments.dedup();
    Ok((moments, zone))
}

/// Finds the earliest run of words from `first` on that names a zone, and takes as many as it can.
fn find_zone(words: &[StartWord], first: usize) -> Option<(Range<usize>, TimeZone)> {
    let texts: Vec<_> = words.iter().map(|word| word.text.as_str()).collect();
    for start in first..texts.len() {
        for end in (start + 1..=texts.len()).rev() {
            if let Some(zone) = read_zone(&texts[start..end].join(" ")) {
                return Some((start..end, zone));
            }
        }
    }
    None
}

/// The two moments are the same, unless the clocks skip or repeat this time.
fn moments_at(local: DateTime, zone: &TimeZone) -> impl Iterator<Item = Timestamp> {
    let either = zone.to_ambiguous_timestamp(local);
    [either.earlier(), either.later()]
        .into_iter()
        .flatten()
        .map(|moment| Timestamp(moment.as_millisecond()))
}
