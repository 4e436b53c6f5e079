//! Where people play, and when each of those places was out of the bot's reach.

use std::{collections::HashSet, time::Duration};

use crate::model::{GuildId, Shard, ShardKey, Timestamp};

/// A server, or `None` for the DMs.
pub type Site = Option<GuildId>;

/// What must be within the bot's reach for a player to move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Need {
    Site(Site),
    /// Someone whose place is gone no longer depends on its server.
    Shard(Shard),
}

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
    /// Each stretch of time, with what was within reach.
    history: Vec<(Timestamp, Timestamp, Vec<Need>)>,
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

    fn needs_met(&self) -> Vec<Need> {
        let sites = self.within_reach().into_iter().map(Need::Site);
        let shards = self.connected().into_iter().map(Need::Shard);
        sites.chain(shards).collect()
    }

    pub fn meets(&self, need: Need) -> bool {
        self.needs_met().contains(&need)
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
        self.history.push((from, to, self.needs_met()));
    }

    pub fn time_within_reach(&self, need: Need, from: Timestamp, to: Timestamp) -> Duration {
        let stretches = self.history.iter().filter(|(.., met)| met.contains(&need));
        stretches
            .map(|&(start, end, _)| end.min(to).since(start.max(from)))
            .sum()
    }
}
