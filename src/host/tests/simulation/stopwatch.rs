//! How much time one turn may cost its player: only that in which they had been shown it, and their
//! site was within reach.

use std::{ops::RangeInclusive, time::Duration};

use super::sites::{Need, Sites};
use crate::{host::tests::DAY, model::Timestamp};

#[derive(Clone, Debug)]
pub struct Stopwatch {
    /// Each stretch for which the turn was out of sight, in order. The first begins with the turn.
    stands: Vec<Stand>,
}

#[derive(Clone, Debug)]
struct Stand {
    from: Timestamp,
    /// What the player needs from now until the next stand.
    need: Need,
    /// A request that ends it counts at some time between its arrival and its handling.
    until: Option<RangeInclusive<Timestamp>>,
}

impl Stopwatch {
    pub fn start(began: Timestamp, need: Need) -> Self {
        let mut stopwatch = Self { stands: Vec::new() };
        stopwatch.hide(began, need);
        stopwatch
    }

    pub fn hide(&mut self, from: Timestamp, need: Need) {
        self.show(from..=from);
        self.stands.push(Stand {
            from,
            need,
            until: None,
        });
    }

    pub fn show(&mut self, at: RangeInclusive<Timestamp>) {
        if let Some(stand) = self.stands.last_mut() {
            let (earliest, latest) = at.into_inner();
            stand.until.get_or_insert(earliest.max(stand.from)..=latest);
        }
    }

    pub fn cost(&self, sites: &Sites, until: Timestamp) -> RangeInclusive<Duration> {
        let mut least = Duration::ZERO;
        let mut most = Duration::ZERO;
        for (index, stand) in self.stands.iter().enumerate() {
            let next = self.stands.get(index + 1);
            let end = next.map_or(until, |next| next.from.min(until));
            let (earliest, latest) = stand.until.clone().unwrap_or(end..=end).into_inner();
            // Outages lengthen the day after which a clock runs unseen.
            most += sites.time_within_reach(stand.need, earliest.min(stand.from + DAY), end);
            least += sites.time_within_reach(stand.need, latest, end);
        }

        // A turn that was still waiting when its clock stood again may be excused that time too.
        let is_overtaken = |stand: &Stand| stand.until.as_ref().is_none_or(|at| until < *at.end());
        if self.stands.last().is_some_and(is_overtaken) {
            least = Duration::ZERO;
        }
        least..=most
    }
}
