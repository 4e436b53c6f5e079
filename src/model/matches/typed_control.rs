//! Reads a time control from text, and holds it to the limits.

use std::{ops::RangeInclusive, str::FromStr, time::Duration};

use super::typed_time::{TimeControlError, TypedTime};
use crate::model::{
    TimeControl,
    common::{DAY, HOUR},
};

const ALLOWED_SECONDS: RangeInclusive<u64> = 10..=14 * DAY;
const ALLOWED_INCREMENT: RangeInclusive<u64> = 0..=HOUR;

impl TimeControl {
    /// Like `FromStr`, but without the cause of a refusal.
    pub fn parse(text: &str) -> Option<Self> {
        text.parse().ok()
    }
}

impl FromStr for TimeControl {
    type Err = TimeControlError;

    /// Reads `10+5` or `3d`, and the ways in which players and the bot spell them out.
    fn from_str(text: &str) -> Result<Self, TimeControlError> {
        let typed = TypedTime::parse(text)?;
        let base = within(ALLOWED_SECONDS, typed.seconds)?;
        let Some(increment) = typed.increment else {
            return Ok(Self::PerTurn(base));
        };
        let increment = within(ALLOWED_INCREMENT, increment)?;
        Ok(Self::Increment { base, increment })
    }
}

fn within(allowed: RangeInclusive<u64>, seconds: u64) -> Result<Duration, TimeControlError> {
    if allowed.contains(&seconds) {
        Ok(Duration::from_secs(seconds))
    } else {
        Err(TimeControlError::OutOfRange)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_what_people_type() {
        let cases: &[(&str, &[&str])] = &[
            (
                "10+5",
                &[
                    "10 + 5",
                    "10|5",
                    "１０＋５",
                    "10\u{a0}+\u{202f}5",
                    "“10+5”",
                    "`10+5`",
                    "10min+5s",
                    "10 plus 5",
                ],
            ),
            (
                "10+5",
                &[
                    "10 minutes each, plus 5 s a turn",
                    "10 min + 5 sec increment",
                    "10 mn + 5 s/coup",
                    "10 min 5 sec increment",
                    "10 minutes each, increment 5 s",
                    "10 min with a 5 second increment",
                    "10m inc 5",
                ],
            ),
            (
                "10+0",
                &[
                    "10|0",
                    "10 minutes each",
                    "10 min par joueur",
                    "10 min per game",
                ],
            ),
            (
                "90+30",
                &["1h30+30", "1.5h + 30s", "1 h 30 min, 30 s increment"],
            ),
            ("90s+1", &["1.5+1", "1m30+1"]),
            (
                "90m",
                &[
                    "1h30",
                    "1 h 30 min",
                    "1.5h",
                    "1,5 h",
                    "1 hour and 30 minutes",
                    "1 hora y 30 minutos",
                ],
            ),
            (
                "7d",
                &[
                    "1 semaine",
                    "une semaine",
                    "a week",
                    "1w",
                    "1 semana",
                    "herinandro 1",
                ],
            ),
            (
                "3d",
                &[
                    "3 days a turn",
                    "3 jours par tour",
                    "3 days each turn",
                    "3 days per move each",
                    "1 move / 3 days",
                    "3j/coup",
                    "3‑day",
                    "3 Días.",
                    "andro 3",
                ],
            ),
            ("36h", &["1d12h", "1 day, 12 hours"]),
            ("1d", &["1 move per day", "un coup par jour"]),
            ("90s", &["1m30", "1m30s a turn"]),
            ("2m", &["120S"]),
            ("10s", &["10 seconds"]),
            ("14d", &["2 weeks"]),
        ];
        for &(canonical, typings) in cases {
            for typed in typings {
                let control: TimeControl = typed
                    .parse()
                    .unwrap_or_else(|error| panic!("{typed}: {error}"));
                assert_eq!(control.to_string(), canonical, "{typed}");
                assert_eq!(canonical.parse(), Ok(control));
            }
        }
    }

    #[test]
    fn what_is_stored_reads_back() {
        for seconds in (10..4000)
            .chain(ALLOWED_SECONDS.step_by(997))
            .chain([14 * DAY])
        {
            let base = Duration::from_secs(seconds);
            let increment = Duration::from_secs(seconds % (HOUR + 1));
            for control in [
                TimeControl::PerTurn(base),
                TimeControl::Increment { base, increment },
            ] {
                assert_eq!(control.to_string().parse(), Ok(control));
            }
        }
    }

    #[test]
    fn a_refusal_names_its_cause() {
        let cases: [(_, &[&str]); 3] = [
            (
                TimeControlError::Ambiguous,
                &[
                    "10",
                    "10 5",
                    "1:30",
                    "1h5",
                    "3 a turn",
                    "1,200 min",
                    "10 min 5 sec",
                    "10m/5s a turn",
                    "15 min 10",
                    "10 min per game, 30 s per move",
                    "10 min per game per move",
                    "30 s increment 10 min",
                    "increment 1 min 30 s",
                    "2 move a day",
                    "3 per day",
                ],
            ),
            (
                TimeControlError::OutOfRange,
                &[
                    "9s",
                    "15d",
                    "0+5",
                    "5+9999",
                    "1 month",
                    "999999999999999999999999d",
                ],
            ),
            (
                TimeControlError::Unreadable,
                &[
                    "",
                    "5+",
                    "10++5",
                    "-5m",
                    "soon",
                    "1m 1h",
                    "5m a turn + 3",
                    "30 sec increment",
                    "1.2.3h",
                ],
            ),
        ];
        for (cause, typings) in cases {
            for typed in typings {
                assert_eq!(typed.parse::<TimeControl>(), Err(cause.clone()), "{typed}");
            }
        }
    }
}
