//! The ladder of computer opponents, each of which is an animal of Madagascar.

use std::fmt;

use super::level::Level;

/// An opponent, by its place on the ladder. It is displayed as its name, with a capital.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rung {
    number: u8,
    name: &'static str,
    level: Level,
    percent_above: u8,
}

const fn rung(number: u8, name: &'static str, level: usize, percent_above: u8) -> Rung {
    Rung {
        number,
        name,
        level: Level::ALL[level - 1],
        percent_above,
    }
}

impl Rung {
    /// The database and buttons hold the numbers. `fanorona tune ladder` measures the steps.
    pub const ALL: [Self; 15] = [
        rung(1, "lolo", 1, 0),
        rung(2, "sahona", 1, 25),
        rung(3, "sokatra", 1, 50),
        rung(4, "tsidy", 1, 70),
        rung(5, "fody", 1, 90),
        rung(6, "trandraka", 2, 0),
        rung(7, "tanalahy", 2, 45),
        rung(8, "vintsy", 2, 80),
        rung(9, "fanihy", 3, 0),
        rung(10, "aiay", 3, 55),
        rung(11, "maki", 4, 0),
        rung(12, "sifaka", 4, 50),
        rung(13, "voay", 5, 0),
        rung(14, "ankoay", 5, 55),
        rung(15, "fosa", 6, 0),
    ];

    pub fn new(number: i64) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|rung| i64::from(rung.number) == number)
    }

    /// The rung that plays every turn at `level`.
    pub fn of(level: Level) -> Self {
        let lowest = Self::ALL.into_iter().find(|rung| rung.level == level);
        lowest.unwrap_or_default()
    }

    /// Its place, from 1.
    pub const fn number(self) -> u8 {
        self.number
    }

    /// The animal's Malagasy name in lower case. It keeps that name in every language.
    pub const fn name(self) -> &'static str {
        self.name
    }

    /// The lower of the two levels that it plays at.
    pub const fn level(self) -> Level {
        self.level
    }

    /// How many turns in a hundred it plays at the next level.
    pub const fn percent_above(self) -> u8 {
        self.percent_above
    }

    /// Its level with the share of the next, such as 1.25.
    pub fn mean_level(self) -> f64 {
        (100.0 * f64::from(self.level.number()) + f64::from(self.percent_above)) / 100.0
    }

    /// The opponent after a game against this one: a rung up for a win, and down for a loss.
    pub fn after(self, is_won: bool) -> Self {
        let step = if is_won { 1 } else { -1 };
        Self::new(i64::from(self.number) + step).unwrap_or(self)
    }
}

impl Default for Rung {
    fn default() -> Self {
        Self::ALL[0]
    }
}

impl fmt::Display for Rung {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (initial, rest) = self.name.split_at(1);
        write!(f, "{}{rest}", initial.to_uppercase())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_rungs_rise_and_every_level_is_one() {
        assert!(Rung::ALL.iter().map(|rung| rung.number).eq(1..=15));
        assert!(Rung::ALL.is_sorted_by(|one, next| one.mean_level() < next.mean_level()));
        for level in Level::ALL {
            let rung = Rung::of(level);
            assert_eq!((rung.level, rung.percent_above), (level, 0));
        }
    }
}
