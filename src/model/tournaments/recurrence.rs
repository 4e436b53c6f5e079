//! The next tournament of one that repeats.

use jiff::Span;

use super::{FixtureResult, Lineage, Repeat, Tournament, zones::read_zone};
use crate::model::Timestamp;

impl Tournament {
    /// A tournament stops repeating after so many in a row that nobody came to.
    pub const MOST_UNATTENDED: usize = 3;

    /// The tournament that follows this one, which has just ended by itself.
    pub fn successor(&self, now: Timestamp) -> Option<Self> {
        let start = self.plan.starts_at?;
        let unattended = self.unattended_in_a_row();
        if unattended >= Self::MOST_UNATTENDED || self.channel_lost_at.is_some() {
            return None;
        }
        let first_start = self.lineage.map_or(start, |lineage| lineage.first_start);

        let mut plan = self.plan.clone();
        plan.starts_at = Some(self.start_after(first_start, start.max(now))?);
        let place = (self.channel, self.room);
        let mut next = Self::new(plan, self.server.clone(), place, self.locale, now);
        next.lineage = Some(Lineage {
            previous: self.id,
            first_start,
            unattended,
        });
        next.plan_check_in(now);
        Some(next)
    }

    /// How many tournaments, up to and including this one, have ended without a game played.
    pub fn unattended_in_a_row(&self) -> usize {
        let mut results = self.fixtures.iter().filter_map(|fixture| fixture.result);
        if results.any(FixtureResult::was_played) {
            return 0;
        }
        self.lineage.map_or(0, |lineage| lineage.unattended) + 1
    }

    /// Each start is counted from the first, on the organiser's own clock. So summer time changes
    /// no hour, and a short month no later date.
    fn start_after(&self, first_start: Timestamp, time: Timestamp) -> Option<Timestamp> {
        let zone = read_zone(&self.plan.zone.to_lowercase())?;
        let first = jiff::Timestamp::from_millisecond(first_start.0)
            .ok()?
            .to_zoned_datetime(zone);
        for count in 1.. {
            let span = match self.plan.repeat {
                Repeat::Never => return None,
                Repeat::Weekly => Span::new().try_weeks(count),
                Repeat::Monthly => Span::new().try_months(count),
            };
            let start = first.checked_add(span.ok()?).ok()?;
            let start = Timestamp(start.timestamp().as_millisecond());
            if start > time {
                return Some(start);
            }
        }
        None
    }
}
