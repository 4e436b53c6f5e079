//! Taking locks, and checking in debug builds that they are taken in the order of [`LockRank`].

use std::collections::BTreeSet;

use super::{Dialect, LockRank, Result, Session, comma_separated};
use crate::model::{ChannelId, GuildId, Shard, UserId};

/// What an act names when its transaction begins. It is held until the transaction ends.
#[derive(Clone, Copy, Debug)]
pub enum Lock {
    /// Guards the person's settings, challenges and limits, and the end of their games.
    Person(UserId),
    Server(GuildId),
    /// Guards which game the channel holds.
    Channel(ChannelId),
    Shard(Shard),
}

impl Lock {
    /// Discord's ids are positive and unique across their kinds, which leaves the negative keys to
    /// shards.
    fn key(self) -> i64 {
        match self {
            Self::Person(UserId(id)) | Self::Server(GuildId(id)) | Self::Channel(ChannelId(id)) => {
                id
            }
            Self::Shard(shard) => -1 - i64::from(shard.index),
        }
    }
}

impl Session {
    /// Takes all of the transaction's named locks. It must come before any other lock.
    pub async fn lock(&mut self, locks: impl IntoIterator<Item = Lock>) -> Result<()> {
        debug_assert_eq!(self.highest_lock, None, "named locks come first, at once");
        self.note_lock(LockRank::Named);

        let sorted_keys: BTreeSet<_> = locks.into_iter().map(Lock::key).collect();
        if self.dialect == Dialect::Sqlite || sorted_keys.is_empty() {
            return Ok(());
        }
        let array = format!("{{{}}}", comma_separated(sorted_keys));
        let query = sql!(
            "SELECT COUNT(pg_advisory_xact_lock(key)) FROM unnest(CAST($1 AS BIGINT[])) key",
            array
        );
        self.run(query).await
    }

    /// Locks all ratings, season scores and the ledger. One lock serves for them all, because a
    /// result moves counts that all players share, and a void anybody's rating.
    pub async fn lock_ratings(&mut self) -> Result<()> {
        self.note_lock(LockRank::Ratings);
        if self.dialect == Dialect::Postgres {
            // A key of two numbers can equal no named lock's.
            let text = "SELECT COUNT(*) FROM (SELECT pg_advisory_xact_lock(0, 0)) held";
            self.run(sql!(text)).await?;
        }
        Ok(())
    }

    /// Call this before a statement that takes locks of this rank.
    #[track_caller]
    pub(in crate::store) fn note_lock(&mut self, rank: LockRank) {
        debug_assert!(
            self.highest_lock <= Some(rank),
            "{rank:?} are locked after {:?}, which can deadlock",
            self.highest_lock
        );
        self.highest_lock = Some(rank);
    }

    /// Call this before a write to ratings, season scores or the ledger.
    #[track_caller]
    pub(in crate::store) fn assert_ratings_locked(&self) {
        debug_assert_eq!(
            self.highest_lock,
            Some(LockRank::Ratings),
            "ratings are written without their lock"
        );
    }

    /// Ends a query so that it locks the rows that it picks.
    pub(in crate::store) const fn for_update(&self) -> &'static str {
        match self.dialect {
            Dialect::Sqlite => "",
            Dialect::Postgres => "FOR UPDATE",
        }
    }

    /// Ends a query so that nobody can change or delete the rows that it picks.
    pub(in crate::store) const fn for_share(&self) -> &'static str {
        match self.dialect {
            Dialect::Sqlite => "",
            Dialect::Postgres => "FOR SHARE",
        }
    }

    /// Ends a query so that it locks the rows that it picks, and skips any that are locked already.
    pub(in crate::store) const fn for_update_skip_locked(&self) -> &'static str {
        match self.dialect {
            Dialect::Sqlite => "",
            Dialect::Postgres => "FOR UPDATE SKIP LOCKED",
        }
    }
}
