//! A moment together with what the asker's clock shows then.

use std::fmt;

use jiff::{
    civil::DateTime,
    tz::{Offset, TimeZone},
};

use crate::model::Timestamp;

/// `Display` writes a text that has this one reading, such as `2027-01-02 18:30 UTC+3`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StartMoment {
    pub time: Timestamp,
    local: DateTime,
    /// A zone that has summer time goes by its name, and any other by its offset.
    pub zone: String,
}

impl StartMoment {
    pub(super) fn new(time: Timestamp, zone: &TimeZone) -> Option<Self> {
        let instant = jiff::Timestamp::from_millisecond(time.0).ok()?;
        let local = zone.to_datetime(instant);
        let has_summer_time = zone.following(instant).next().is_some();
        let is_repeated_hour = zone.to_ambiguous_timestamp(local).is_ambiguous();
        let zone = match zone.iana_name() {
            Some(name) if has_summer_time && !is_repeated_hour => name.to_owned(),
            _ => offset_name(zone.to_offset(instant)),
        };
        Some(Self { time, local, zone })
    }

    /// Monday is 1.
    pub fn weekday(&self) -> u8 {
        self.local.weekday().to_monday_one_offset() as u8
    }
}

impl fmt::Display for StartMoment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.local.strftime("%Y-%m-%d %H:%M"))?;
        if self.local.second() != 0 {
            write!(f, ":{:02}", self.local.second())?;
        }
        write!(f, " {}", self.zone)
    }
}

fn offset_name(offset: Offset) -> String {
    let sign = if offset.is_negative() { '-' } else { '+' };
    let minutes = offset.seconds().abs() / 60;
    match (minutes / 60, minutes % 60) {
        (0, 0) => "UTC".to_owned(),
        (hours, 0) => format!("UTC{sign}{hours}"),
        (hours, minutes) => format!("UTC{sign}{hours}:{minutes:02}"),
    }
}
