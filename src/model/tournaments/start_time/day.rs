//! Gathers what a text says of the day, and finds the dates that fit all of it.

use jiff::{
    ToSpan,
    civil::{Date, DateTime, Time},
};

use super::{
    error::StartError,
    words::{ARTICLES, DAYS_AHEAD, MONTHS, StartWord, WEEKDAYS, index_in, is_among},
};

/// A day without a year is looked for from today to the same date next year.
const DAYS_SEARCHED: usize = 367;

#[derive(Clone, Copy, Default)]
pub(super) struct TypedDay {
    pub is_tonight: bool,
    /// The text says "next", as in "next Saturday".
    is_next: bool,
    days_ahead: Option<usize>,
    /// Monday is 0.
    weekday: Option<usize>,
    year: Option<i16>,
    month: Option<i16>,
    day_of_month: Option<i16>,
    /// The day and the month could be the other way round, as in `3/4`.
    may_be_swapped: bool,
}

impl TypedDay {
    /// Takes in the word at `index`, whose neighbours may tell what it is.
    pub fn read(&mut self, words: &[StartWord], index: usize) -> Result<(), StartError> {
        let word = &words[index];
        let previous = words[..index].last().map_or("", |word| &word.text);
        let next = words.get(index + 1).map_or("", |word| &word.text);
        let is_month = |text| index_in(&MONTHS, text).is_some();
        let is_day_or_month = |text| index_in(&WEEKDAYS, text).is_some() || is_month(text);

        // Anywhere else a number may be a stray part of the time or of the zone.
        let stands_as_a_day = word.text.ends_with(char::is_alphabetic)
            || is_among(ARTICLES, &word.filler)
            || is_day_or_month(previous)
            || is_month(next);

        match read_date_numbers(&word.text).as_deref() {
            Some(&[year @ (1000..)]) => settle(&mut self.year, year),
            Some(&[day]) if stands_as_a_day => settle(&mut self.day_of_month, day),
            Some(&[year @ (1000..), month, day]) => {
                settle(&mut self.year, year)?;
                settle(&mut self.month, month)?;
                settle(&mut self.day_of_month, day)
            }
            Some(&[one, other]) => self.take_day_and_month(one, other),
            Some(&[one, other, year]) => {
                settle(&mut self.year, if year < 100 { 2000 + year } else { year })?;
                self.take_day_and_month(one, other)
            }
            _ if word.text == "next" && is_day_or_month(next) => {
                self.is_next = true;
                Ok(())
            }
            _ => self.take_name(word),
        }
    }

    fn take_day_and_month(&mut self, one: i16, other: i16) -> Result<(), StartError> {
        self.may_be_swapped = one.max(other) <= 12;
        settle(&mut self.month, one.min(other))?;
        settle(&mut self.day_of_month, one.max(other))
    }

    fn take_name(&mut self, word: &StartWord) -> Result<(), StartError> {
        // "La mañana" is the morning, and not tomorrow.
        if let Some(days) = index_in(&DAYS_AHEAD, &word.text)
            && word.filler != "la"
        {
            self.is_tonight |= word.text == "tonight";
            settle(&mut self.days_ahead, days)
        } else if let Some(weekday) = index_in(&WEEKDAYS, &word.text) {
            settle(&mut self.weekday, weekday)
        } else if let Some(month) = index_in(&MONTHS, &word.text) {
            settle(&mut self.month, month as i16 + 1)
        } else {
            Err(StartError::Unexplained(word.text.clone()))
        }
    }

    pub fn has_year(&self) -> bool {
        self.year.is_some()
    }

    /// The dates that may be meant by someone whose clock shows `now`.
    pub fn dates(&self, time: Time, now: DateTime) -> Vec<Date> {
        let mut dates = Vec::from_iter(self.first_date(time, now));
        if self.may_be_swapped {
            let swapped = Self {
                month: self.day_of_month,
                day_of_month: self.month,
                ..*self
            };
            dates.extend(swapped.first_date(time, now));
        }

        // While this week's Saturday is still to come, "next Saturday" may be it or the one after.
        if self.is_next
            && self.day_of_month.is_none()
            && let [date] = dates[..]
            && weekday_of(date) > weekday_of(now.date())
        {
            dates.extend(date.checked_add(1.week()));
        }
        dates
    }

    /// A day that was named by more than its weekday may be one on which `time` has passed.
    fn first_date(&self, time: Time, now: DateTime) -> Option<Date> {
        if self.month.is_some() && self.day_of_month.is_none() {
            return None;
        }

        let today = now.date();
        let coming_days = || today.series(1.day()).take(DAYS_SEARCHED);
        let is_after_midnight = self.is_tonight && time.hour() < 12 && time <= now.time();
        let counted = self
            .days_ahead
            .and_then(|days| coming_days().nth(days + usize::from(is_after_midnight)));

        let date = if let Some(year) = self.year {
            let month = self.month?.try_into().ok()?;
            let day = self.day_of_month?.try_into().ok()?;
            Date::new(year, month, day).ok()?
        } else if let Some(date) = counted {
            date
        } else if self.day_of_month.is_some() {
            coming_days().find(|&date| self.fits_numbers(date))?
        } else {
            coming_days()
                .skip(usize::from(self.is_next))
                .find(|&date| self.fits_weekday(date) && date.to_datetime(time) > now)?
        };

        let fits_count = counted.is_none_or(|counted| counted == date);
        (fits_count && self.fits_numbers(date) && self.fits_weekday(date)).then_some(date)
    }

    fn fits_numbers(&self, date: Date) -> bool {
        let month = i16::from(date.month());
        let day = i16::from(date.day());
        self.month.is_none_or(|typed| typed == month)
            && self.day_of_month.is_none_or(|typed| typed == day)
    }

    fn fits_weekday(&self, date: Date) -> bool {
        self.weekday.is_none_or(|typed| typed == weekday_of(date))
    }
}

/// Fills in a part of the day, unless an earlier word gave it another value.
fn settle<T: Copy + PartialEq>(part: &mut Option<T>, value: T) -> Result<(), StartError> {
    if *part.get_or_insert(value) == value {
        Ok(())
    } else {
        Err(StartError::NothingFits)
    }
}

fn weekday_of(date: Date) -> usize {
    date.weekday().to_monday_zero_offset() as usize
}

/// Reads the numbers of `2027-01-02`, `25/12` or `2nd`.
fn read_date_numbers(word: &str) -> Option<Vec<i16>> {
    if word.contains('+') {
        return None;
    }
    let digits = ["st", "nd", "rd", "th", "er"]
        .into_iter()
        .find_map(|ending| word.strip_suffix(ending))
        .unwrap_or(word);
    digits
        .split(['-', '/', '.'])
        .map(|number| number.parse().ok())
        .collect()
}
