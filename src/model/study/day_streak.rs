//! Days in a row on which someone has solved a puzzle of the day.

/// Days are counted from 1970, in UTC.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DayStreak {
    pub length: i64,
    pub last_day: i64,
}

impl DayStreak {
    /// A streak lasts until a whole day has passed without a puzzle.
    pub const fn length_on(self, today: i64) -> i64 {
        if self.last_day + 1 >= today {
            self.length
        } else {
            0
        }
    }

    pub const fn after_solving(self, today: i64) -> Self {
        if self.last_day >= today {
            return self;
        }
        Self {
            length: self.length_on(today) + 1,
            last_day: today,
        }
    }
}
