//! Counts answers of 401, 403 and 429. Discord bans an address for 10,000 of them in 10 minutes.

use std::{collections::VecDeque, time::Duration};

use tokio::time::Instant;

use crate::model::ShardRange;

const WINDOW: Duration = Duration::from_mins(10);

/// Each level brings its own caution, and keeps that of the levels below.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum BanRisk {
    None,
    /// What can wait is slowed, and a channel that keeps refusing is left alone.
    Low,
    /// Everything but the answers to interactions is slowed.
    High,
    /// Only first responses go.
    Acute,
}

#[derive(Default)]
pub(super) struct InvalidRequests {
    times: VecDeque<Instant>,
    /// This process's shards, whose share of the allowance it keeps to.
    pub shards: Option<ShardRange>,
}

impl InvalidRequests {
    pub fn count_one(&mut self) {
        let before = self.risk();
        self.times.push_back(Instant::now());
        let risk = self.risk();
        if risk > before {
            let count = self.times.len();
            tracing::warn!(
                count,
                ?risk,
                "Discord has refused many requests in 10 minutes; slowing down to avoid a ban"
            );
        }
    }

    pub fn risk(&mut self) -> BanRisk {
        let old = self.times.partition_point(|time| time.elapsed() >= WINDOW);
        self.times.drain(..old);

        let mut for_whole_bot = self.times.len();
        if let Some(shards) = self.shards {
            for_whole_bot = for_whole_bot * shards.count as usize / shards.size() as usize;
        }
        match for_whole_bot {
            0..1000 => BanRisk::None,
            1000..3000 => BanRisk::Low,
            3000..7000 => BanRisk::High,
            _ => BanRisk::Acute,
        }
    }
}
