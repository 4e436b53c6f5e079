//! A moment together with what the asker's clock shows then.

use std::fmt;

use jiff::{civil::DateTime, tz::TimeZone};

use crate::model::Timestamp;

/// `Display` writes a text that has this one reading, such as `2027-01-02 18:30 UTC+1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StartMoment {
    pub time: Timestamp,
    local: DateTime,
    minutes_east: i32,
}

impl StartMoment {
    pub(super) fn new(time: Timestamp, zone: &TimeZone) -> Option<Self> {
        let instant = jiff::Timestamp::from_millisecond(time.0).ok()?;
        Some(Self {
            time,
            local: zone.to_datetime(instant),
            minutes_east: zone.to_offset(instant).seconds() / 60,
        })
    }

    /// Monday is 1.
    pub fn weekday(self) -> u8 {
        self.local.weekday().to_monday_one_offset() as u8
    }
}

impl fmt::Display for StartMoment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.local.strftime("%Y-%m-%d %H:%M"))?;
        if self.local.second() != 0 {
            write!(f, ":{:02}", self.local.second())?;
        }

        let sign = if self.minutes_east < 0 { '-' } else { '+' };
        let minutes = self.minutes_east.abs();
        match (minutes / 60, minutes % 60) {
            (0, 0) => write!(f, " UTC"),
            (hours, 0) => write!(f, " UTC{sign}{hours}"),
            (hours, minutes) => write!(f, " UTC{sign}{hours}:{minutes:02}"),
        }
    }
}
