use std::{fmt, ops::RangeInclusive, time::Duration};

const DAY: u64 = 86_400;
const UNITS: [(u64, &[&str]); 4] = [
    (DAY, &["d", "day", "days", "j", "jour", "jours", "día", "días", "dia", "dias", "andro"]),
    (3600, &["h", "hr", "hrs", "hour", "hours", "heure", "heures", "hora", "horas", "ora"]),
    (60, &["m", "min", "mins", "minute", "minutes", "minuto", "minutos", "minitra"]),
    (1, &["s", "sec", "secs", "second", "seconds", "seconde", "secondes", "segundo", "segundos", "segondra"]),
];
const ALLOWED_SECONDS: RangeInclusive<u64> = 10..=14 * DAY;
const LONGEST_INCREMENT: u64 = 3600;

/// How long the players may think.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TimeControl {
    /// Time for the whole game, and more after each turn: `10+5`.
    Increment { base: Duration, increment: Duration },
    /// The same limit for every turn: `3d`.
    PerTurn(Duration),
}

impl TimeControl {
    /// Reads `10+5`, `30s`, `5m`, `12h` or `3d`. Units may be spelt out.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.to_lowercase();
        let allowed = |seconds| ALLOWED_SECONDS.contains(&seconds).then(|| Duration::from_secs(seconds));
        if let Some((minutes, seconds)) = text.split_once('+') {
            let base = allowed(digits(minutes)?.checked_mul(60)?)?;
            let increment = digits(seconds).filter(|&seconds| seconds <= LONGEST_INCREMENT)?;
            return Some(Self::Increment { base, increment: Duration::from_secs(increment) });
        }
        let text = text.trim();
        let (count, unit) = text.split_at(text.find(|character: char| !character.is_ascii_digit())?);
        let (seconds, _) = UNITS.iter().find(|(_, names)| names.contains(&unit.trim()))?;
        allowed(digits(count)?.checked_mul(*seconds)?).map(Self::PerTurn)
    }

    /// What each side has for its first turn.
    pub const fn initial(self) -> Duration {
        match self {
            Self::Increment { base, .. } => base,
            Self::PerTurn(limit) => limit,
        }
    }

    /// `span` in the largest unit that divides it, and that unit's letter.
    pub fn in_units(span: Duration) -> (u64, &'static str) {
        let seconds = span.as_secs();
        let unit = UNITS.iter().find(|(unit, _)| seconds.is_multiple_of(*unit));
        unit.map_or((seconds, "s"), |(unit, names)| (seconds / unit, names[0]))
    }
}

/// `parse` alone would take a sign too.
fn digits(text: &str) -> Option<u64> {
    text.trim().parse().ok().filter(|_| !text.contains('+'))
}

impl Default for TimeControl {
    fn default() -> Self {
        Self::PerTurn(Duration::from_secs(3 * DAY))
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Increment { base, increment } => write!(f, "{}+{}", base.as_secs() / 60, increment.as_secs()),
            Self::PerTurn(limit) => {
                let (count, unit) = Self::in_units(limit);
                write!(f, "{count}{unit}")
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_what_people_type() {
        let cases =
            [("10+5", "10+5"), (" 3 + 0", "3+0"), ("10s", "10s"), ("120S", "2m"), ("12 hours", "12h"), ("14d", "14d")];
        for (typed, canonical) in cases {
            let control = TimeControl::parse(typed).unwrap();
            assert_eq!(control.to_string(), canonical);
            assert_eq!(TimeControl::parse(canonical), Some(control));
        }
    }

    #[test]
    fn refuses_what_is_unclear_or_out_of_range() {
        for typed in
            ["", "10", "9s", "15d", "0+5", "5+", "10++5", "5+9999", "-5m", "1.5h", "soon", "99999999999999999d"]
        {
            assert_eq!(TimeControl::parse(typed), None, "{typed}");
        }
    }
}
