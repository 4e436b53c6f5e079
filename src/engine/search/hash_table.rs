//! The transposition table: what earlier searches found, by position.

use crate::engine::eval::{self, Eval};

const BUCKETS_PER_MEGABYTE: u64 = (1 << 20) / size_of::<Bucket>() as u64;
const FEWEST_BUCKETS: u64 = 1 << 8;
const NODES_PER_BUCKET: u64 = 32;
/// In choosing an entry to replace, each search since it was written counts as this much depth.
const DEPTH_PER_AGE: i32 = 4;
const NO_BEST_TURN: u8 = u8::MAX;

/// How the true score relates to a stored one.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Bound {
    #[default]
    Vacant,
    AtMost,
    AtLeast,
    Exact,
}

/// What an earlier search of a position found.
#[derive(Clone, Copy)]
pub struct StoredResult {
    pub score: Eval,
    pub bound: Bound,
    pub depth: i32,
    /// The best turn's place in the order of generation.
    pub best: Option<u8>,
}

impl StoredResult {
    /// Whether it tells on which side of a null window at `beta` the true score lies.
    #[inline]
    pub fn settles(self, beta: Eval) -> bool {
        if self.score >= beta {
            self.bound != Bound::AtMost
        } else {
            self.bound != Bound::AtLeast
        }
    }
}

#[derive(Clone, Copy, Default)]
struct HashEntry {
    /// The top bits of the key, which tell apart the positions that share a bucket.
    check: u16,
    score: i16,
    bound: Bound,
    depth: u8,
    best: u8,
    age: u8,
}

#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Bucket {
    entries: [HashEntry; 4],
}

pub struct HashTable {
    buckets: Vec<Bucket>,
    /// This is a power of two, as the number of buckets always is.
    most_buckets: u64,
    /// Counts the searches since the last reset.
    age: u8,
}

impl Default for HashTable {
    fn default() -> Self {
        Self::within(Self::USUAL_MEGABYTES)
    }
}

impl HashTable {
    pub const USUAL_MEGABYTES: u64 = 16;

    /// An empty table that never takes more than this, or than one megabyte if this is less.
    pub fn within(megabytes: u64) -> Self {
        Self {
            buckets: Vec::new(),
            most_buckets: BUCKETS_PER_MEGABYTE << megabytes.max(1).ilog2(),
            age: 0,
        }
    }

    /// Small searches get a small table, which is quick to clear and stays in the cache.
    fn buckets_for(&self, nodes: u64) -> usize {
        (nodes / NODES_PER_BUCKET)
            .clamp(FEWEST_BUCKETS, self.most_buckets)
            .next_power_of_two() as usize
    }

    pub fn reset(&mut self, nodes: u64) {
        let count = self.buckets_for(nodes);
        self.buckets.clear();
        self.buckets.reserve_exact(count);
        self.buckets.resize(count, Bucket::default());
        self.age = 0;
    }

    /// Keeps what is known, unless the table must grow for a search of about `nodes` nodes.
    pub(super) fn begin_search(&mut self, nodes: u64) {
        if self.buckets.len() < self.buckets_for(nodes) {
            self.reset(nodes);
        }
        self.age = self.age.wrapping_add(1);
    }

    /// The index of the bucket for `key`, and the check of its entry.
    #[inline]
    fn locate(&self, key: u64) -> (usize, u16) {
        let bucket = key as usize & (self.buckets.len() - 1);
        let check = (key >> (u64::BITS - u16::BITS)) as u16;
        (bucket, check)
    }

    #[inline]
    pub(super) fn get(&self, key: u64, ply: i32) -> Option<StoredResult> {
        let (bucket, check) = self.locate(key);
        let entry = self.buckets[bucket]
            .entries
            .iter()
            .find(|entry| entry.check == check && entry.bound != Bound::Vacant)?;
        Some(StoredResult {
            score: moved_by(entry.score.into(), -ply),
            bound: entry.bound,
            depth: entry.depth.into(),
            best: (entry.best != NO_BEST_TURN).then_some(entry.best),
        })
    }

    /// Replaces the position's own entry, or else a vacant one, or else the shallowest and oldest.
    #[inline]
    pub(super) fn put(&mut self, key: u64, ply: i32, result: StoredResult) {
        let (bucket, check) = self.locate(key);
        let age = self.age;
        let worth = |entry: &&mut HashEntry| {
            if entry.check == check {
                i32::MIN
            } else if entry.bound == Bound::Vacant {
                i32::MIN + 1
            } else {
                i32::from(entry.depth) - DEPTH_PER_AGE * i32::from(age.wrapping_sub(entry.age))
            }
        };
        if let Some(entry) = self.buckets[bucket].entries.iter_mut().min_by_key(worth) {
            *entry = HashEntry {
                check,
                score: moved_by(result.score, ply) as i16,
                bound: result.bound,
                depth: result.depth as u8,
                best: result.best.unwrap_or(NO_BEST_TURN),
                age,
            };
        }
    }
}

/// Proven scores count turns from the root in the search, and from their own position in the table.
const fn moved_by(score: Eval, ply: i32) -> Eval {
    if eval::is_proven(score) {
        score + score.signum() * ply
    } else {
        score
    }
}
