//! Where people play, and when each of those places was out of the bot's reach.

use std::{collections::HashSet, time::Duration};

use crate::model::{GuildId, Shard, ShardKey, Timestamp};

/// A server, or `None` for the DMs.
pub type Site = Option<GuildId>;

pub const SHARDS: [Shard; 2] = [Shard { index: 0, count: 2 }, Shard { index: 1, count: 2 }];
pub const GUILDS: [GuildId; 3] = [GuildId(101 << 22), GuildId(102 << 22), GuildId(103 << 22)];

pub fn shard_of(site: Site) -> Shard {
    SHARDS[ShardKey::of(site).0 as usize % SHARDS.len()]
}

#[derive(Default)]
pub struct Sites {
    pub lost_shards: Vec<Shard>,
    pub removed: Vec<GuildId>,
    pub unavailable: Vec<GuildId>,
    /// Each stretch of time, with the sites that were within reach.
    history: Vec<(Timestamp, Timestamp, Vec<Site>)>,
}

impl Sites {
    pub fn connected(&self) -> Vec<Shard> {
        SHARDS
            .into_iter()
            .filter(|shard| !self.lost_shards.contains(shard))
            .collect()
    }

    pub fn members(&self, shard: Shard) -> HashSet<GuildId> {
        GUILDS
            .into_iter()
            .filter(|&guild| shard_of(Some(guild)) == shard && !self.removed.contains(&guild))
            .collect()
    }

    pub fn within_reach(&self) -> Vec<Site> {
        let mut sites = Vec::new();
        for shard in self.connected() {
            let members = self.members(shard).into_iter();
            sites.extend(members.filter(|&guild| !self.is_away(guild)).map(Some));
        }
        if !self.lost_shards.contains(&shard_of(None)) {
            sites.push(None);
        }
        sites.sort();
        sites
    }

    pub fn reaches(&self, site: Site) -> bool {
        self.within_reach().contains(&site)
    }

    pub fn is_anything_away(&self) -> bool {
        !self.lost_shards.is_empty() || GUILDS.into_iter().any(|guild| self.is_away(guild))
    }

    pub fn is_away(&self, guild: GuildId) -> bool {
        self.removed.contains(&guild) || self.unavailable.contains(&guild)
    }

    /// The end of the last stretch of time, or `or` if that is later.
    pub fn latest(&self, or: Timestamp) -> Timestamp {
        self.history.last().map_or(or, |&(_, end, _)| end.max(or))
    }

    pub fn note(&mut self, from: Timestamp, to: Timestamp) {
        self.history.push((from, to, self.within_reach()));
    }

    pub fn time_within_reach(&self, site: Site, from: Timestamp, to: Timestamp) -> Duration {
        let stretches = self
            .history
            .iter()
            .filter(|(.., sites)| sites.contains(&site));
        stretches
            .map(|&(start, end, _)| end.min(to).since(start.max(from)))
            .sum()
    }
}
