//! Chooses a Swiss round so that the later ones can still be paired.
//!
//! The best pairing alone may strand a small field. After three rounds, six players may be left as
//! two sets of three who have met everyone but each other.

use fastrand::Rng;
use integer_blossom::max_weight_matching;

/// The best pairings are tried in order, up to this many for each number of later rounds.
const MOST_CANDIDATES: usize = 30;
/// Later rounds are drawn by lot. Where a schedule exists, a good share of the draws finds one.
const MOST_DRAWS: usize = 20;
/// In a draw, one more pair outweighs all the lots together.
const ANY_PAIR: i64 = 1 << 20;
const HIGHEST_LOT: i64 = 1 << 10;

/// The opponent of each place in the field.
type Matching = Vec<usize>;

/// What each pair is worth, as the upper triangle of a matrix. A pair that may not meet has 0.
#[derive(Clone)]
pub(super) struct PairWeights {
    pub weights: Vec<i64>,
    pub size: usize,
}

impl PairWeights {
    /// The best matching of everyone after which `rounds` more can follow, or else as many as can.
    pub fn best_with_future(&self, rounds: usize, random: &mut Rng) -> Option<Matching> {
        let best = self.best_matching()?;
        let most_rounds = rounds.min(self.fewest_opponents().saturating_sub(1));
        let mut horizons = (1..=most_rounds).rev();
        let lasting = horizons.find_map(|rounds| self.best_that_lasts(&best, rounds, random));
        Some(lasting.unwrap_or(best))
    }

    /// Each matching that fails gives further candidates, by ruling out one of its pairs.
    fn best_that_lasts(
        &self,
        best: &Matching,
        rounds: usize,
        random: &mut Rng,
    ) -> Option<Matching> {
        let mut candidates = vec![(self.clone(), best.clone())];
        let mut seen = vec![best.clone()];
        for _ in 0..MOST_CANDIDATES {
            candidates.sort_by_cached_key(|(_, matching)| self.worth(matching));
            let (allowed, matching) = candidates.pop()?;
            if self.without(self.pairs(&matching)).allows(rounds, random) {
                return Some(matching);
            }
            for pair in self.pairs(&matching) {
                let narrower = allowed.without([pair]);
                if let Some(other) = narrower.best_matching()
                    && !seen.contains(&other)
                {
                    seen.push(other.clone());
                    candidates.push((narrower, other));
                }
            }
        }
        None
    }

    /// Whether a schedule of so many rounds is found.
    fn allows(&self, rounds: usize, random: &mut Rng) -> bool {
        // By Dirac's theorem, a field in which each may still meet half of it can be paired.
        let is_roomy = self.fewest_opponents() + 1 >= rounds + self.size / 2;
        is_roomy || (0..MOST_DRAWS).any(|_| self.draw_schedule(rounds, random).is_some())
    }

    fn draw_schedule(&self, rounds: usize, random: &mut Rng) -> Option<()> {
        let mut left = self.clone();
        for weight in left.weights.iter_mut().filter(|weight| **weight > 0) {
            *weight = ANY_PAIR + random.i64(0..HIGHEST_LOT);
        }
        for _ in 0..rounds {
            left = left.without(self.pairs(&left.best_matching()?));
        }
        Some(())
    }

    fn best_matching(&self) -> Option<Matching> {
        max_weight_matching(&self.weights, self.size)
            .into_iter()
            .collect()
    }

    /// The index of each of the matching's pairs among the weights.
    fn pairs(&self, matching: &Matching) -> Vec<usize> {
        let from_above = matching
            .iter()
            .enumerate()
            .filter(|&(high, &low)| high < low);
        from_above
            .map(|(high, low)| high * self.size + low)
            .collect()
    }

    fn worth(&self, matching: &Matching) -> i128 {
        let pairs = self.pairs(matching).into_iter();
        pairs.map(|pair| i128::from(self.weights[pair])).sum()
    }

    fn without(&self, pairs: impl IntoIterator<Item = usize>) -> Self {
        let mut rest = self.clone();
        for pair in pairs {
            rest.weights[pair] = 0;
        }
        rest
    }

    fn fewest_opponents(&self) -> usize {
        let may_meet = |one: usize, other: usize| {
            self.weights[one.min(other) * self.size + one.max(other)] > 0
        };
        let opponents = |one| (0..self.size).filter(|&other| may_meet(one, other)).count();
        (0..self.size).map(opponents).min().unwrap_or(0)
    }
}
