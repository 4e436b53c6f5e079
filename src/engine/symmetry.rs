use crate::rules::{PointSet, Variant};

/// One of the four ways to lay the board on itself: bit 0 mirrors the files, and bit 1 the ranks.
#[derive(Clone, Copy)]
pub struct Symmetry(u8);

impl Symmetry {
    pub const ALL: [Self; 4] = [Self(0), Self(1), Self(2), Self(3)];

    #[inline]
    pub fn apply(self, mut stones: u64, variant: Variant) -> u64 {
        const FILE: u64 = PointSet::from_ranks([1; 5]).bits();
        const RANK: u64 = 0x1FF;
        if self.0 & 1 != 0 {
            let mirrored = (0..9).fold(0, |mirrored, file| mirrored | (stones >> file & FILE) << (8 - file));
            stones = mirrored >> (9 - variant.files());
        }
        if self.0 & 2 != 0 {
            stones = (0..5).fold(0, |mirrored, rank| mirrored | (stones >> (10 * rank) & RANK) << (40 - 10 * rank));
        }
        stones
    }
}
