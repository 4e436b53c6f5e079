//! Calendar months, by which seasons are counted.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::Timestamp;

/// A calendar month in UTC, counted from January of the year 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Month(pub i64);

impl Month {
    /// A time outside the years -9999 to 9999 counts as January 1970.
    pub fn of(time: Timestamp) -> Self {
        let date = time.utc_date().unwrap_or(Timestamp::EPOCH_DATE);
        Self(i64::from(date.year()) * 12 + i64::from(date.month()) - 1)
    }

    pub const fn year(self) -> i64 {
        self.0.div_euclid(12)
    }

    /// January is 1.
    pub const fn number(self) -> u8 {
        self.0.rem_euclid(12) as u8 + 1
    }

    pub const fn previous(self) -> Self {
        Self(self.0.saturating_sub(1))
    }

    pub const fn next(self) -> Self {
        Self(self.0.saturating_add(1))
    }

    /// A month outside the years -9999 to 9999 starts on the last day of 9999.
    pub fn start(self) -> Timestamp {
        Timestamp::start_of(self.first_day().unwrap_or(Date::MAX))
    }

    fn first_day(self) -> Option<Date> {
        let year = i16::try_from(self.year()).ok()?;
        Date::new(year, self.number() as i8, 1).ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_month_runs_from_midnight_utc_on_its_first_day() {
        let new_year = Timestamp(1_798_761_600_000);
        let january = Month::of(new_year);
        assert_eq!((january.year(), january.number()), (2027, 1));
        assert_eq!(january.start(), new_year);

        let december = january.previous();
        assert_eq!((december.year(), december.number()), (2026, 12));
        assert_eq!(Month::of(Timestamp(new_year.0 - 1)), december);

        let leap_february = Month(2028 * 12 + 1);
        let days = leap_february.next().start().days() - leap_february.start().days();
        assert_eq!(days, 29);
    }

    #[test]
    fn every_month_of_the_calendar_begins_where_the_last_one_ends() {
        for month in (-9999 * 12 + 1..10_000 * 12).map(Month) {
            let start = month.start();
            assert_eq!(Month::of(start), month);
            assert_eq!(Month::of(Timestamp(start.0 - 1)), month.previous());
        }
    }

    #[test]
    fn values_beyond_the_calendar_fall_back() {
        let last_day_of_9999 = Timestamp(253_402_214_400_000);
        for extreme in [i64::MIN, i64::MAX] {
            assert_eq!(Month::of(Timestamp(extreme)), Month(1970 * 12));
            assert_eq!(Month(extreme).next().start(), last_day_of_9999);
            assert_eq!(Month(extreme).previous().start(), last_day_of_9999);
        }
    }
}
