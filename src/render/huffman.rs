//! The prefix codes of deflate (RFC 1951).

use std::{cmp::Reverse, collections::BinaryHeap};

const LONGEST_CODE: u32 = 15;

/// The bits in the order of writing, lowest first.
#[derive(Clone, Copy, Default)]
pub(super) struct Code {
    pub bits: u32,
    pub width: u32,
}

impl Code {
    pub const fn then(self, next: Self) -> Self {
        Self {
            bits: self.bits | next.bits << self.width,
            width: self.width + next.width,
        }
    }
}

/// Short codes for frequent symbols, and none for those that never occur. At least two must occur.
pub(super) fn codes<const N: usize>(mut counts: [u32; N]) -> [Code; N] {
    let mut widths = depths(&counts);
    while widths.iter().any(|&width| width > LONGEST_CODE) {
        counts = counts.map(|count| count.div_ceil(2));
        widths = depths(&counts);
    }
    // A decoder is told only the widths, so codes count up by width and then by symbol.
    let (mut codes, mut next) = ([Code::default(); N], 0_u32);
    for width in 1..=LONGEST_CODE {
        for symbol in (0..N).filter(|&symbol| widths[symbol] == width) {
            codes[symbol] = Code {
                bits: next.reverse_bits() >> (32 - width),
                width,
            };
            next += 1;
        }
        next <<= 1;
    }
    codes
}

/// Of each symbol in the tree that comes of joining the two rarest until one is left.
fn depths<const N: usize>(counts: &[u32; N]) -> [u32; N] {
    let mut rarest: BinaryHeap<_> = counts
        .iter()
        .zip(0..)
        .filter(|&(&count, _)| count > 0)
        .map(|(&count, node)| Reverse((count, node)))
        .collect();
    let mut joined = Vec::with_capacity(N);
    while let (Some(Reverse(one)), Some(Reverse(other))) = (rarest.pop(), rarest.pop()) {
        rarest.push(Reverse((one.0 + other.0, N + joined.len())));
        joined.push([one.1, other.1]);
    }
    let mut depths = vec![0; N + joined.len()];
    for (index, children) in joined.iter().enumerate().rev() {
        for &child in children {
            depths[child] = depths[N + index] + 1;
        }
    }
    std::array::from_fn(|symbol| depths[symbol])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_most_lopsided_counts_get_a_complete_code_within_the_limit() {
        let codes = codes::<24>(std::array::from_fn(|symbol| 1 << symbol));
        assert!(
            codes
                .iter()
                .all(|code| (1..=LONGEST_CODE).contains(&code.width))
        );
        assert_eq!(
            codes
                .iter()
                .map(|code| 1 << (LONGEST_CODE - code.width))
                .sum::<u32>(),
            1 << LONGEST_CODE
        );
    }
}
