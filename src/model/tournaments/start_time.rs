//! Reads a tournament's starting time as someone typed it, in any of the bot's languages.

use std::{ops::Range, time::Duration};

use jiff::{
    ToSpan,
    civil::{Date, Time},
    tz::TimeZone,
};
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

use super::zones::read_zone;
use crate::model::{Timestamp, matches::read_span};

const FURTHEST: Duration = Duration::from_hours(366 * 24);
/// No real time takes more characters than this, so the rest is not read.
const LONGEST_TEXT: usize = 200;
/// A number with fewer digits is not taken for seconds since 1970.
const TIMESTAMP_DIGITS: usize = 10;
/// Up to `6h59`, a text such as `2h30` is read as a wait. Later ones are times of day.
const LONGEST_BARE_WAIT_HOURS: i8 = 6;
/// A day without a year is looked for from today to the same date next year.
const DAYS_SEARCHED: usize = 367;

// These are the words that people may type, in lower case and without accents.
const IN: &str = "in dans en dentro afaka";
const FILLERS: &str = "at on the of next time a le de du heure el la las del hora amin'ny , @";
const DAYS_AHEAD: [&str; 2] = [
    "today tonight aujourd'hui hoy anio androany",
    "tomorrow demain manana rahampitso",
];
const WEEKDAYS: [&str; 7] = [
    "monday mon lundi lunes alatsinainy",
    "tuesday tue mardi martes talata",
    "wednesday wed mercredi miercoles alarobia",
    "thursday thu jeudi jueves alakamisy",
    "friday fri vendredi viernes zoma",
    "saturday sat samedi sabado sabotsy asabotsy",
    "sunday sun dimanche domingo alahady",
];
const MONTHS: [&str; 12] = [
    "january jan janvier janv enero ene janoary",
    "february feb fevrier fevr febrero febroary",
    "march mar mars marzo martsa",
    "april apr avril abril aprily",
    "may mai mayo mey",
    "june jun juin junio jona",
    "july jul juillet julio jolay",
    "august aug aout agosto aogositra",
    "september sep sept septembre septiembre septambra",
    "october oct octobre octubre oktobra",
    "november nov novembre noviembre novambra",
    "december dec decembre diciembre dic desambra",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StartError {
    Unreadable,
    /// The bot cannot know where the asker lives.
    NoZone,
    /// For example, `3/4/2027` may be in March or in April.
    AmbiguousDate,
    Past,
    TooFar,
}

/// Reads `in 2h`, `2027-01-09 18:00 UTC+3`, `saturday 6pm Paris` or a Discord timestamp.
///
/// # Errors
/// If the text is not a time, or not one within the coming year.
pub fn read_start(text: &str, now: Timestamp) -> Result<Timestamp, StartError> {
    let text = normalize(text);
    let time = if let Some(time) = read_timestamp(&text) {
        time
    } else if let Some(wait) = read_wait(&text) {
        now + wait
    } else {
        read_calendar_time(&text, now)?
    };

    match time.since(now) {
        Duration::ZERO => Err(StartError::Past),
        wait if wait > FURTHEST => Err(StartError::TooFar),
        _ => Ok(time),
    }
}

/// Returns `text` in lower case, without accents and without quotes around it.
fn normalize(text: &str) -> String {
    let unaccented: String = text
        .chars()
        .take(LONGEST_TEXT)
        .nfkd()
        .filter(|&letter| !is_combining_mark(letter))
        .collect();
    let is_wrapping = |letter: char| letter.is_whitespace() || "`\"“”«».".contains(letter);
    unaccented
        .to_lowercase()
        .replace('’', "'")
        .replace('−', "-")
        .trim_matches(is_wrapping)
        .to_owned()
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

/// Reads `in 2h` or `2h`. Many people mean a time of day by `18h30`, so that needs its "in".
fn read_wait(text: &str) -> Option<Duration> {
    if let Some((first, rest)) = text.split_once(' ')
        && is_among(IN, first)
    {
        return read_span(rest.trim_start_matches("de "));
    }

    let is_time_of_day = text.contains('h')
        && read_time_of_day(text).is_some_and(|time| time.hour() > LONGEST_BARE_WAIT_HOURS);
    if is_time_of_day {
        None
    } else {
        read_span(text)
    }
}

fn is_among(words: &str, word: &str) -> bool {
    words.split(' ').any(|known| known == word)
}

/// Reads a time of day and a zone after it. All other words must describe the day.
fn read_calendar_time(text: &str, now: Timestamp) -> Result<Timestamp, StartError> {
    let words = split_words(text);
    let (time_index, time) = words
        .iter()
        .enumerate()
        .find_map(|(index, word)| Some((index, read_time_of_day(word)?)))
        .ok_or(StartError::Unreadable)?;
    let (zone_indexes, zone) = find_zone(&words, time_index + 1).ok_or(StartError::NoZone)?;

    let mut day = TypedDay::default();
    for (index, word) in words.iter().enumerate() {
        if index != time_index && !zone_indexes.contains(&index) {
            day.read(word)?;
        }
    }
    day.next_at(time, &zone, now).ok_or(StartError::Unreadable)
}

/// Finds the earliest run of words from `first` on that names a zone, and takes as many as it can.
fn find_zone(words: &[String], first: usize) -> Option<(Range<usize>, TimeZone)> {
    for start in first..words.len() {
        for end in (start + 1..=words.len()).rev() {
            if let Some(zone) = read_zone(&words[start..end].join(" ")) {
                return Some((start..end, zone));
            }
        }
    }
    None
}

/// Splits `text` so that the time of day is one word, and drops the fillers.
fn split_words(text: &str) -> Vec<String> {
    let mut words: Vec<String> = Vec::new();
    for word in separate_parts(text).split_whitespace() {
        let word = word.trim_end_matches('.');
        if is_among("am pm h", word)
            && let Some(last) = words.last_mut()
        {
            last.push_str(word);
        } else if !is_among(FILLERS, word) {
            words.push(word.into());
        }
    }
    words
}

/// Puts spaces between a date, a time and a zone that touch, as in `2027-01-02t18:00+03:00`.
fn separate_parts(text: &str) -> String {
    let mut spaced = String::new();
    let mut is_in_time = false;
    for letter in text.replace("a.m", "am").replace("p.m", "pm").chars() {
        let follows_digit = spaced.ends_with(|last: char| last.is_ascii_digit());
        let follows_date = follows_digit && !is_in_time && spaced.matches('-').count() == 2;
        match letter {
            ',' | '(' | ')' | '[' | ']' => spaced.push(' '),
            't' if follows_date => spaced.push(' '),
            '+' | '-' | 'z' | 'u' if follows_digit && is_in_time => spaced.extend([' ', letter]),
            _ => spaced.push(letter),
        }

        match letter {
            ':' => is_in_time = true,
            ' ' => is_in_time = false,
            _ => {}
        }
    }
    spaced
}

/// Reads `18:00`, `18:00:00`, `18h`, `18h30`, `6pm` or `6:30pm`.
fn read_time_of_day(word: &str) -> Option<Time> {
    if !word.starts_with(|first: char| first.is_ascii_digit()) {
        return None;
    }

    let (digits, half_day_start) = if let Some(digits) = word.strip_suffix("am") {
        (digits, Some(0))
    } else if let Some(digits) = word.strip_suffix("pm") {
        (digits, Some(12))
    } else {
        (word, None)
    };
    let without_fraction = match digits.split_once('.') {
        Some((whole, _)) if digits.matches(':').count() == 2 => whole,
        _ => digits,
    };

    let numbers = without_fraction
        .trim_end_matches('h')
        .split([':', 'h'])
        .map(|number| number.parse().ok())
        .collect::<Option<Vec<i8>>>()?;
    let (hour, minute, second) = match numbers[..] {
        [hour] if half_day_start.is_some() || digits.ends_with('h') => (hour, 0, 0),
        [hour, minute] => (hour, minute, 0),
        [hour, minute, second] => (hour, minute, second),
        _ => return None,
    };

    let hour = match half_day_start {
        None => hour,
        Some(start) if (1..=12).contains(&hour) => start + hour % 12,
        Some(_) => return None,
    };
    Time::new(hour, minute, second, 0).ok()
}

/// What the text has said of the day.
#[derive(Default)]
struct TypedDay {
    days_ahead: Option<usize>,
    /// Monday is 0.
    weekday: Option<usize>,
    year: Option<i16>,
    month: Option<i16>,
    day_of_month: Option<i16>,
}

impl TypedDay {
    fn read(&mut self, word: &str) -> Result<(), StartError> {
        match read_date_numbers(word) {
            Some(numbers) => self.take_numbers(&numbers),
            None => self.take_name(word),
        }
    }

    fn take_numbers(&mut self, numbers: &[i16]) -> Result<(), StartError> {
        match *numbers {
            [year @ (1000..)] if self.year.is_none() => self.year = Some(year),
            [day] if self.day_of_month.is_none() => self.day_of_month = Some(day),
            [year @ (1000..), month, day] => {
                self.year = Some(year);
                self.month = Some(month);
                self.day_of_month = Some(day);
            }
            [one, other] => {
                self.take_day_and_month(one, other)?;
                self.year = None;
            }
            [one, other, year] => {
                self.take_day_and_month(one, other)?;
                self.year = Some(if year < 100 { 2000 + year } else { year });
            }
            _ => return Err(StartError::Unreadable),
        }
        Ok(())
    }

    /// The two may come in either order, as long as only one reading is possible.
    fn take_day_and_month(&mut self, one: i16, other: i16) -> Result<(), StartError> {
        if one != other && one.max(other) <= 12 {
            return Err(StartError::AmbiguousDate);
        }
        self.month = Some(one.min(other));
        self.day_of_month = Some(one.max(other));
        Ok(())
    }

    fn take_name(&mut self, word: &str) -> Result<(), StartError> {
        let index_in = |table: &[&str]| table.iter().position(|names| is_among(names, word));
        if let Some(days) = index_in(&DAYS_AHEAD) {
            self.days_ahead = Some(days);
        } else if let Some(weekday) = index_in(&WEEKDAYS) {
            self.weekday = Some(weekday);
        } else if let Some(month) = index_in(&MONTHS) {
            self.month = Some(month as i16 + 1);
        } else {
            return Err(StartError::Unreadable);
        }
        Ok(())
    }

    /// The first moment after `now` that fits. A day that was given in full may lie in the past.
    fn next_at(&self, time: Time, zone: &TimeZone, now: Timestamp) -> Option<Timestamp> {
        if self.month.is_some() && self.day_of_month.is_none() {
            return None;
        }

        let instant = jiff::Timestamp::from_millisecond(now.0).ok()?;
        let mut days_from_today = zone.to_datetime(instant).date().series(1.day());
        let moment_on = |date: Date| {
            let moment = zone.to_timestamp(date.to_datetime(time)).ok()?;
            Some(Timestamp(moment.as_millisecond()))
        };

        let date = if let Some(year) = self.year {
            let month = self.month?.try_into().ok()?;
            let day = self.day_of_month?.try_into().ok()?;
            Date::new(year, month, day).ok()?
        } else if let Some(days) = self.days_ahead {
            days_from_today.nth(days)?
        } else {
            days_from_today
                .take(DAYS_SEARCHED)
                .find(|&date| self.fits(date) && moment_on(date) > Some(now))?
        };
        if self.fits(date) {
            moment_on(date)
        } else {
            None
        }
    }

    fn fits(&self, date: Date) -> bool {
        let weekday = date.weekday().to_monday_zero_offset() as usize;
        let month = i16::from(date.month());
        let day = i16::from(date.day());
        self.weekday.is_none_or(|typed| typed == weekday)
            && self.month.is_none_or(|typed| typed == month)
            && self.day_of_month.is_none_or(|typed| typed == day)
    }
}

/// Reads the numbers of `2027-01-02`, `25/12` or `2nd`.
fn read_date_numbers(word: &str) -> Option<Vec<i16>> {
    let digits = ["st", "nd", "rd", "th", "er"]
        .into_iter()
        .find_map(|ending| word.strip_suffix(ending))
        .unwrap_or(word);
    digits
        .split(['-', '/', '.'])
        .map(|number| number.parse().ok())
        .collect()
}
