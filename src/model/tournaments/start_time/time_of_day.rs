//! Reads a time of day, which may leave open whether it is before or after noon.

use jiff::{ToSpan, civil::Time};

/// "Tonight" lasts from this hour until `NIGHT_ENDS` on the next day.
const NIGHT_BEGINS: i8 = 16;
const NIGHT_ENDS: i8 = 6;

pub(super) struct TimeOfDay {
    /// This is 6 for `6pm`.
    pub typed_hour: i8,
    time: Time,
    dial: Dial,
}

/// What the spelling tells of the clock that is meant.
#[derive(Clone, Copy)]
enum Dial {
    /// As in `8:30pm`.
    TwelveHours,
    /// As in `08:30` or `8h30`.
    TwentyFourHours,
    /// As in `8:30`.
    Either,
}

impl TimeOfDay {
    /// Reads `18:00`, `18:00:00`, `18h`, `18h30`, `6pm` or `6:30pm`.
    pub fn read(word: &str) -> Option<Self> {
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

        let parts: Vec<_> = without_fraction
            .trim_end_matches('h')
            .split([':', 'h'])
            .collect();
        let (hour, minute, second) = match parts[..] {
            [hour] if half_day_start.is_some() || digits.ends_with('h') => (hour, "00", "00"),
            [hour, minute] => (hour, minute, "00"),
            [hour, minute, second] => (hour, minute, second),
            _ => return None,
        };
        // `18:3` may be three minutes past, or half typed.
        if minute.len() != 2 {
            return None;
        }

        let typed_hour: i8 = hour.parse().ok()?;
        let (hour, dial) = match half_day_start {
            Some(start) if (1..=12).contains(&typed_hour) => {
                (start + typed_hour % 12, Dial::TwelveHours)
            }
            Some(_) => return None,
            None if hour.len() > 1 || digits.contains('h') => (typed_hour, Dial::TwentyFourHours),
            None => (typed_hour, Dial::Either),
        };
        let time = Time::new(hour, minute.parse().ok()?, second.parse().ok()?, 0).ok()?;
        Some(Self {
            typed_hour,
            time,
            dial,
        })
    }

    /// The times that it may stand for.
    pub fn readings(&self, is_tonight: bool) -> Vec<Time> {
        let may_be_either_half = match self.dial {
            Dial::TwelveHours => false,
            Dial::TwentyFourHours => is_tonight,
            Dial::Either => true,
        };
        let mut times = vec![self.time];
        if may_be_either_half && (1..=12).contains(&self.typed_hour) {
            times.push(self.time.wrapping_add(12.hours()));
        }
        if is_tonight {
            times.retain(|time| !(NIGHT_ENDS..NIGHT_BEGINS).contains(&time.hour()));
        }
        times
    }
}
