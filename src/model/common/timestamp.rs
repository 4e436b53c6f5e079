//! Points in time, as the database and the clocks count them.

use std::{
    ops::{Add, Sub},
    time::Duration,
};

use jiff::{Span, civil::Date};
use serde::{Deserialize, Serialize};

/// Milliseconds since 1970, in UTC. Its arithmetic saturates.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Timestamp(pub i64);

impl Timestamp {
    pub(super) const EPOCH_DATE: Date = Date::constant(1970, 1, 1);

    /// Midnight in UTC at the start of `date`.
    pub(super) fn start_of(date: Date) -> Self {
        Self(date.duration_since(Self::EPOCH_DATE).as_secs() * 1000)
    }

    /// The time that has passed since `earlier`, or zero if that is not earlier.
    pub fn since(self, earlier: Self) -> Duration {
        let millis = self.0.saturating_sub(earlier.0);
        Duration::from_millis(millis.try_into().unwrap_or(0))
    }

    /// Whole seconds since 1970.
    pub const fn seconds(self) -> i64 {
        self.0.div_euclid(1000)
    }

    /// Whole days since 1970.
    pub const fn days(self) -> i64 {
        self.seconds().div_euclid(24 * 60 * 60)
    }

    /// The date as game records write it: `2026.12.25`.
    pub fn date(self) -> Option<String> {
        let date = self.utc_date()?;
        Some(format!(
            "{:04}.{:02}.{:02}",
            date.year(),
            date.month(),
            date.day()
        ))
    }

    /// Returns `None` outside the years -9999 to 9999.
    pub(super) fn utc_date(self) -> Option<Date> {
        // `jiff::Timestamp` would miss a day at each end of that range.
        let days = Span::new().try_days(self.days()).ok()?;
        Self::EPOCH_DATE.checked_add(days).ok()
    }
}

impl Add<Duration> for Timestamp {
    type Output = Self;

    fn add(self, span: Duration) -> Self {
        Self(self.0.saturating_add(saturating_millis(span)))
    }
}

impl Sub<Duration> for Timestamp {
    type Output = Self;

    fn sub(self, span: Duration) -> Self {
        Self(self.0.saturating_sub(saturating_millis(span)))
    }
}

fn saturating_millis(span: Duration) -> i64 {
    span.as_millis().try_into().unwrap_or(i64::MAX)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_date_is_given_up_to_the_end_of_the_year_9999() {
        for (millis, date) in [
            (-1, Some("1969.12.31")),
            (0, Some("1970.01.01")),
            (1_798_761_599_999, Some("2026.12.31")),
            (253_402_300_799_999, Some("9999.12.31")),
            (253_402_300_800_000, None),
            (i64::MAX, None),
            (i64::MIN, None),
        ] {
            assert_eq!(Timestamp(millis).date().as_deref(), date, "{millis}");
        }
    }

    #[test]
    fn arithmetic_saturates() {
        assert_eq!(Timestamp(1) + Duration::MAX, Timestamp(i64::MAX));
        assert_eq!(Timestamp(-2) - Duration::MAX, Timestamp(i64::MIN));
    }
}
