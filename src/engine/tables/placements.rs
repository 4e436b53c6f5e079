//! The ways to place one side's stones, numbered, and reduced by symmetry to classes.

use std::sync::OnceLock;

use super::{endings::Endings, matrix::set_bits};
use crate::rules::{PointSet, Symmetry};

pub const MOST_STONES: u8 = 7;
const SIZES: usize = MOST_STONES as usize;
const POINTS: usize = 45;
/// A rank takes this many bits of a [`PointSet`], whatever the width of the board.
const BITS_PER_RANK: usize = 10;

/// The low bits of a [`Membership`], one for each mirror.
const MIRROR_BITS: usize = Symmetry::MIRRORS.len();
const MIRROR_MASK: u32 = (1 << MIRROR_BITS) - 1;

/// `CHOOSE[k][n]` is the number of ways to choose k of n.
const CHOOSE: [[u32; POINTS + 1]; SIZES] = {
    let mut choose = [[0; POINTS + 1]; SIZES];
    choose[0] = [1; POINTS + 1];
    let mut cell = POINTS;
    while cell < SIZES * POINTS {
        let k = cell / POINTS;
        let n = cell % POINTS;
        choose[k][n + 1] = choose[k][n] + choose[k - 1][n];
        cell += 1;
    }
    choose
};

/// What the first, second and later stones add to a placement's number, by the bit of their point.
type PlaceTerms = [[u32; u64::BITS as usize]; SIZES - 1];

static PLACE_TERMS: [PlaceTerms; Endings::ALL.len()] =
    [place_terms(Endings::Standard), place_terms(Endings::Dimy)];

const fn place_terms(endings: Endings) -> PlaceTerms {
    let files = endings.rules().files() as usize;
    let mut terms = [[0; _]; _];
    let mut stone = 0;
    while stone < terms.len() {
        let mut point = 0;
        while point < endings.rules().points().len() {
            terms[stone][point / files * BITS_PER_RANK + point % files] = CHOOSE[stone + 1][point];
            point += 1;
        }
        stone += 1;
    }
    terms
}

impl Endings {
    /// The place of `stones` in [`Self::placements`].
    #[inline]
    pub(super) fn place_of(self, stones: u64) -> usize {
        let mut place = 0;
        for (point, terms) in PointSet::from_bits(stones)
            .iter()
            .zip(&PLACE_TERMS[self as usize])
        {
            place += terms[usize::from(point.index())] as usize;
        }
        place
    }

    /// Every way to place `count` stones, in rising order.
    pub(super) fn placements(self, count: usize) -> Vec<u64> {
        if count == 0 {
            return vec![0];
        }
        let fewer = self.placements(count - 1);
        let mut placements = Vec::with_capacity(self.count_placements(count));
        for point in self.rules().points().iter() {
            let highest = 1 << point.index();
            let below = fewer.iter().take_while(|&&rest| rest < highest);
            placements.extend(below.map(|rest| rest | highest));
        }
        placements
    }

    pub(super) fn count_placements(self, count: usize) -> usize {
        CHOOSE[count][self.rules().points().len()] as usize
    }
}

/// A placement's class, and the mirrors which turn it into that class's leader.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Membership(u32);

impl Membership {
    const UNKNOWN: Self = Self(0);

    #[inline]
    pub const fn class(self) -> usize {
        (self.0 >> MIRROR_BITS) as usize
    }

    /// Indexes into [`Symmetry::MIRRORS`]. There are several if the placement is symmetric.
    #[inline]
    pub fn mirrors(self) -> impl Iterator<Item = usize> {
        set_bits(u64::from(self.0 & MIRROR_MASK))
    }

    #[inline]
    pub const fn first_mirror(self) -> usize {
        self.0.trailing_zeros() as usize % MIRROR_BITS
    }
}

/// The placements of some number of stones, up to symmetry.
pub struct Classes {
    /// The least placement of each class.
    pub leaders: Vec<u64>,
    pub by_place: Vec<Membership>,
}

impl Classes {
    /// These are kept for good.
    pub fn shared(endings: Endings, count: usize) -> &'static Self {
        static CLASSES: [[OnceLock<Classes>; SIZES]; Endings::ALL.len()] =
            [const { [const { OnceLock::new() }; _] }; _];
        CLASSES[endings as usize][count].get_or_init(|| Self::new(endings, count))
    }

    pub fn new(endings: Endings, count: usize) -> Self {
        let mut leaders = Vec::new();
        let mut by_place = vec![Membership::UNKNOWN; endings.count_placements(count)];
        for (place, stones) in endings.placements(count).into_iter().enumerate() {
            if by_place[place] != Membership::UNKNOWN {
                continue;
            }
            let class = leaders.len() as u32;
            for (bit, symmetry) in Symmetry::MIRRORS.into_iter().enumerate() {
                let image = endings.place_of(symmetry.apply(stones, endings.rules()));
                by_place[image].0 |= class << MIRROR_BITS | 1 << bit;
            }
            leaders.push(stones);
        }
        Self { leaders, by_place }
    }
}
