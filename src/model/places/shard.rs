//! Shards, and which of them serves a place.

use std::str::FromStr;

use crate::model::GuildId;

/// One of the `count` parts into which Discord divides servers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shard {
    pub index: u32,
    pub count: u32,
}

impl Shard {
    pub const ONLY: Self = Self { index: 0, count: 1 };

    pub fn serves(self, key: ShardKey) -> bool {
        key.0.checked_rem(self.count.into()) == Some(self.index.into())
    }
}

/// Modulo the number of shards, this is the index of the one that serves a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ShardKey(pub i64);

impl ShardKey {
    pub fn of(guild: Option<GuildId>) -> Self {
        // This is Discord's formula. It sends DMs to shard 0.
        Self(guild.map_or(0, |guild| guild.0 >> 22))
    }
}

/// The shards of one process, written `0-3/8` or `1/2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ShardRange {
    pub first: u32,
    pub last: u32,
    pub count: u32,
}

impl ShardRange {
    pub const fn size(self) -> u32 {
        self.last - self.first + 1
    }
}

#[derive(Debug, thiserror::Error)]
#[error("shards are written as 0-3/8 or 1/2, and count from 0 to one below the total")]
pub struct BadShardRange;

impl FromStr for ShardRange {
    type Err = BadShardRange;

    fn from_str(text: &str) -> Result<Self, BadShardRange> {
        let (own, count) = text.split_once('/').ok_or(BadShardRange)?;
        let (first, last) = own.split_once('-').unwrap_or((own, own));

        let number = |text: &str| text.trim().parse::<u32>().map_err(|_| BadShardRange);
        let range = Self {
            first: number(first)?,
            last: number(last)?,
            count: number(count)?,
        };
        if range.first > range.last || range.last >= range.count {
            return Err(BadShardRange);
        }
        Ok(range)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_range_must_lie_within_its_total() {
        assert_eq!(
            "0-3/8".parse().ok(),
            Some(ShardRange {
                first: 0,
                last: 3,
                count: 8
            })
        );
        assert_eq!(
            "1/2".parse().ok(),
            Some(ShardRange {
                first: 1,
                last: 1,
                count: 2
            })
        );
        for bad in ["2/2", "3-1/8", "0/0", "1", "a/b", ""] {
            assert!(bad.parse::<ShardRange>().is_err(), "{bad}");
        }
    }
}
