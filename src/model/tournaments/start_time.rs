//! When a tournament starts, as someone typed it.

use std::time::Duration;

use jiff::{
    ToSpan,
    civil::{Date, Time},
    tz::TimeZone,
};
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

use super::zones::read_zone;
use crate::model::{Timestamp, matches::read_span};

const FURTHEST: Duration = Duration::from_hours(366 * 24);
/// Longer than any time, and so not worth reading.
const LONGEST_TEXT: usize = 200;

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
    /// As `3/4/2027` is: March, or April?
    AmbiguousDate,
    Past,
    TooFar,
}

/// Reads `in 2h`, `2027-01-09 18:00 UTC+3`, `saturday 6pm Paris` or a Discord timestamp.
///
/// # Errors
/// If it is no time, or not one within the coming year.
pub fn read_start(text: &str, now: Timestamp) -> Result<Timestamp, StartError> {
    let letters = text
        .chars()
        .take(LONGEST_TEXT)
        .nfkd()
        .filter(|&letter| !is_combining_mark(letter));
    let text = letters
        .collect::<String>()
        .to_lowercase()
        .replace('’', "'")
        .replace('−', "-");
    let text =
        text.trim_matches(|letter: char| letter.is_whitespace() || "`\"“”«».".contains(letter));
    let time = match timestamp(text).or_else(|| Some(now + span(text)?.min(FURTHEST * 2))) {
        Some(time) => time,
        None => on_the_calendar(text, now)?,
    };
    match time.since(now) {
        Duration::ZERO => Err(StartError::Past),
        wait if wait > FURTHEST => Err(StartError::TooFar),
        _ => Ok(time),
    }
}

/// `<t:1800000000:F>`, or its number alone.
fn timestamp(text: &str) -> Option<Timestamp> {
    let seconds = match text.strip_prefix("<t:") {
        Some(rest) => rest.strip_suffix('>')?.split(':').next()?,
        None => Some(text).filter(|text| text.len() >= 10)?,
    };
    Some(Timestamp(seconds.parse::<i64>().ok()?.saturating_mul(1000)))
}

/// `18h30` alone is a time of day to many, so it needs its "in".
fn span(text: &str) -> Option<Duration> {
    match text
        .split_once(' ')
        .filter(|(first, _)| is_among(IN, first))
    {
        Some((_, rest)) => read_span(rest.trim_start_matches("de ")),
        None if text.contains('h') && time_of_day(text).is_some_and(|time| time.hour() > 6) => None,
        None => read_span(text),
    }
}

fn is_among(words: &str, word: &str) -> bool {
    words.split(' ').any(|known| known == word)
}

fn on_the_calendar(text: &str, now: Timestamp) -> Result<Timestamp, StartError> {
    let words = words(text);
    let clock = words
        .iter()
        .enumerate()
        .find_map(|(index, word)| Some((index, time_of_day(word)?)));
    let (clock, time) = clock.ok_or(StartError::Unreadable)?;
    // The zone is the longest run of words after the time that names one.
    let mut runs = (clock + 1..words.len())
        .flat_map(|from| (from + 1..=words.len()).rev().map(move |to| from..to));
    let zone = runs.find_map(|run| Some((read_zone(&words[run.clone()].join(" "))?, run)));
    let (zone, run) = zone.ok_or(StartError::NoZone)?;
    let mut day = Day::default();
    for (_, word) in words
        .iter()
        .enumerate()
        .filter(|(index, _)| *index != clock && !run.contains(index))
    {
        day.read(word)?;
    }
    day.next_at(time, &zone, now).ok_or(StartError::Unreadable)
}

/// With the time of day as one word, apart from a date or a zone that was written against it.
fn words(text: &str) -> Vec<String> {
    let (mut spaced, mut is_in_time) = (String::new(), false);
    for letter in text.replace("a.m", "am").replace("p.m", "pm").chars() {
        let follows_digit = spaced.ends_with(|last: char| last.is_ascii_digit());
        match letter {
            ',' | '(' | ')' | '[' | ']' => spaced.push(' '),
            't' if follows_digit && spaced.matches('-').count() == 2 && !is_in_time => {
                spaced.push(' ');
            }
            '+' | '-' | 'z' | 'u' if follows_digit && is_in_time => spaced.extend([' ', letter]),
            _ => spaced.push(letter),
        }
        is_in_time = letter == ':' || is_in_time && letter != ' ';
    }
    let mut words: Vec<String> = Vec::new();
    for word in spaced
        .split_whitespace()
        .map(|word| word.trim_end_matches('.'))
    {
        match words.last_mut() {
            Some(last) if is_among("am pm h", word) => last.push_str(word),
            _ if is_among(FILLERS, word) => {}
            _ => words.push(word.into()),
        }
    }
    words
}

/// `18:00`, `18:00:00`, `18h`, `18h30`, `6pm` or `6:30pm`.
fn time_of_day(word: &str) -> Option<Time> {
    let half = [("am", 0), ("pm", 12)]
        .into_iter()
        .find_map(|(mark, from)| Some((word.strip_suffix(mark)?, from)));
    let digits = half.map_or(word, |(digits, _)| digits);
    let whole_seconds = digits
        .split_once('.')
        .filter(|_| digits.matches(':').count() == 2)
        .map_or(digits, |(whole, _)| whole);
    let numbers = whole_seconds
        .trim_end_matches('h')
        .split([':', 'h'])
        .map(|number| number.parse::<i8>().ok());
    let (hour, minute, second) = match numbers.collect::<Option<Vec<_>>>()?[..] {
        _ if !word.starts_with(|first: char| first.is_ascii_digit()) => return None,
        [hour] if half.is_some() || digits.ends_with('h') => (hour, 0, 0),
        [hour, minute] => (hour, minute, 0),
        [hour, minute, second] => (hour, minute, second),
        _ => return None,
    };
    let hour = match half {
        Some((_, from)) => (1..=12).contains(&hour).then_some(hour % 12 + from)?,
        None => hour,
    };
    Time::new(hour, minute, second, 0).ok()
}

/// What was said of the day.
#[derive(Default)]
struct Day {
    ahead: Option<usize>,
    weekday: Option<usize>,
    year: Option<i16>,
    month: Option<i16>,
    of_month: Option<i16>,
}

impl Day {
    fn read(&mut self, word: &str) -> Result<(), StartError> {
        let position = |names: &[&str]| names.iter().position(|names| is_among(names, word));
        let digits = ["st", "nd", "rd", "th", "er"]
            .into_iter()
            .find_map(|ending| word.strip_suffix(ending));
        let numbers = digits
            .unwrap_or(word)
            .split(['-', '/', '.'])
            .map(|number| number.parse::<i16>().ok());
        match numbers.collect::<Option<Vec<_>>>().unwrap_or_default()[..] {
            [year @ (1000..)] if self.year.is_none() => self.year = Some(year),
            [day] if self.of_month.is_none() => self.of_month = Some(day),
            [year @ (1000..), month, day] => {
                (self.year, self.month, self.of_month) = (Some(year), Some(month), Some(day));
            }
            [one, other, ref year @ ..] if year.len() <= 1 => {
                if one != other && one.max(other) <= 12 {
                    return Err(StartError::AmbiguousDate);
                }
                (self.month, self.of_month) = (Some(one.min(other)), Some(one.max(other)));
                self.year = year
                    .first()
                    .map(|&year| if year < 100 { 2000 + year } else { year });
            }
            [] if let Some(days) = position(&DAYS_AHEAD) => self.ahead = Some(days),
            [] if let Some(weekday) = position(&WEEKDAYS) => self.weekday = Some(weekday),
            [] if let Some(month) = position(&MONTHS) => self.month = Some(month as i16 + 1),
            _ => return Err(StartError::Unreadable),
        }
        Ok(())
    }

    /// The first such moment from now, unless the day was given in full.
    fn next_at(&self, time: Time, zone: &TimeZone, now: Timestamp) -> Option<Timestamp> {
        let today = zone
            .to_datetime(jiff::Timestamp::from_millisecond(now.0).ok()?)
            .date();
        let at = |date: Date| {
            Some(Timestamp(
                zone.to_timestamp(date.to_datetime(time))
                    .ok()?
                    .as_millisecond(),
            ))
        };
        let fits = |date: &Date| {
            self.weekday
                .is_none_or(|weekday| weekday == date.weekday().to_monday_zero_offset() as usize)
                && self
                    .month
                    .is_none_or(|month| month == i16::from(date.month()))
                && self.of_month.is_none_or(|day| day == i16::from(date.day()))
        };
        let date = match (self.year, self.ahead) {
            _ if self.month.is_some() && self.of_month.is_none() => None,
            (Some(year), _) => Date::new(
                year,
                self.month?.try_into().ok()?,
                self.of_month?.try_into().ok()?,
            )
            .ok(),
            (None, Some(days)) => today.series(1.day()).nth(days),
            (None, None) => today
                .series(1.day())
                .take(367)
                .filter(fits)
                .find(|&date| at(date) > Some(now)),
        };
        at(date.filter(fits)?)
    }
}
