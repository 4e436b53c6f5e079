use crate::engine::eval::{self, Eval};

/// 16 MB.
const MOST_BUCKETS: u64 = 1 << 19;
const FEWEST_BUCKETS: u64 = 1 << 8;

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
pub struct Finding {
    pub score: Eval,
    pub bound: Bound,
    pub depth: i32,
    /// The best turn's place in the order of generation.
    pub best: Option<u8>,
}

#[derive(Clone, Copy, Default)]
struct Entry {
    check: u16,
    score: i16,
    bound: Bound,
    depth: u8,
    best: u8,
    age: u8,
}

#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Bucket([Entry; 4]);

#[derive(Default)]
pub struct HashTable {
    buckets: Vec<Bucket>,
    age: u8,
}

impl HashTable {
    /// Small searches get a small table, which is quick to clear and stays in the cache.
    fn buckets_for(nodes: u64) -> usize {
        (nodes / 32)
            .clamp(FEWEST_BUCKETS, MOST_BUCKETS)
            .next_power_of_two() as usize
    }

    pub fn reset(&mut self, nodes: u64) {
        self.buckets.clear();
        self.buckets.reserve_exact(Self::buckets_for(nodes));
        self.buckets
            .resize(Self::buckets_for(nodes), Bucket::default());
        self.age = 0;
    }

    /// Keeps what is known, unless the table must grow for a search of about `nodes` nodes.
    pub(super) fn begin_search(&mut self, nodes: u64) {
        if self.buckets.len() < Self::buckets_for(nodes) {
            self.reset(nodes);
        }
        self.age = self.age.wrapping_add(1);
    }

    #[inline]
    fn locate(&self, key: u64) -> (usize, u16) {
        (key as usize & (self.buckets.len() - 1), (key >> 48) as u16)
    }

    #[inline]
    pub(super) fn get(&self, key: u64, ply: i32) -> Option<Finding> {
        let (bucket, check) = self.locate(key);
        let entry = self.buckets[bucket]
            .0
            .iter()
            .find(|entry| entry.check == check && entry.bound != Bound::Vacant)?;
        Some(Finding {
            score: moved_by(entry.score.into(), -ply),
            bound: entry.bound,
            depth: entry.depth.into(),
            best: (entry.best != u8::MAX).then_some(entry.best),
        })
    }

    #[inline]
    pub(super) fn put(&mut self, key: u64, ply: i32, finding: Finding) {
        let ((bucket, check), age) = (self.locate(key), self.age);
        let worth = |entry: &&mut Entry| match entry.bound {
            _ if entry.check == check => i32::MIN,
            Bound::Vacant => i32::MIN + 1,
            _ => i32::from(entry.depth) - 4 * i32::from(age.wrapping_sub(entry.age)),
        };
        if let Some(entry) = self.buckets[bucket].0.iter_mut().min_by_key(worth) {
            let Finding {
                score,
                bound,
                depth,
                best,
            } = finding;
            let (score, best) = (moved_by(score, ply) as i16, best.unwrap_or(u8::MAX));
            *entry = Entry {
                check,
                score,
                bound,
                depth: depth as u8,
                best,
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
