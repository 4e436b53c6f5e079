use time::{Date, OffsetDateTime};

use super::Timestamp;

/// A calendar month in UTC, counted from January of the year 0.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize,
)]
pub struct Month(pub i64);

impl Month {
    pub fn of(time: Timestamp) -> Self {
        let date = OffsetDateTime::from_unix_timestamp(time.seconds())
            .unwrap_or(OffsetDateTime::UNIX_EPOCH);
        Self(i64::from(date.year()) * 12 + i64::from(u8::from(date.month())) - 1)
    }

    pub const fn year(self) -> i64 {
        self.0.div_euclid(12)
    }

    /// From 1.
    pub const fn number(self) -> u8 {
        self.0.rem_euclid(12) as u8 + 1
    }

    pub const fn previous(self) -> Self {
        Self(self.0 - 1)
    }

    pub const fn next(self) -> Self {
        Self(self.0 + 1)
    }

    pub fn start(self) -> Timestamp {
        let month = time::Month::January.nth_next(self.number() - 1);
        let first = Date::from_calendar_date(self.year() as i32, month, 1).unwrap_or(Date::MAX);
        Timestamp(first.midnight().assume_utc().unix_timestamp() * 1000)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_month_runs_from_midnight_utc_on_its_first_day() {
        let new_year = Timestamp(1_798_761_600_000);
        let january = Month::of(new_year);
        assert_eq!(
            (january.year(), january.number(), january.start()),
            (2027, 1, new_year)
        );
        assert_eq!(Month::of(Timestamp(new_year.0 - 1)), january.previous());
        assert_eq!(
            (january.previous().year(), january.previous().number()),
            (2026, 12)
        );
        let leap_february = Month(2028 * 12 + 1);
        assert_eq!(
            leap_february.next().start().days() - leap_february.start().days(),
            29
        );
    }
}
