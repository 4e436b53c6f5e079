//! The mirrorings and rotations that map a board onto itself.

use super::{board::Board, point::Point, point_set::PointSet, variant::Variant};

const MIRROR_FILES: u8 = 1;
const MIRROR_RANKS: u8 = 2;
/// Swaps files for ranks, after any mirroring. Only a square board allows it.
const TRANSPOSE: u8 = 4;

/// One way to map a board onto itself.
#[derive(Clone, Copy)]
pub(crate) struct Symmetry {
    /// Any combination of [`MIRROR_FILES`], [`MIRROR_RANKS`] and [`TRANSPOSE`].
    flags: u8,
}

impl Symmetry {
    /// The symmetries that every board has. The files of the endgame tables depend on their order.
    pub const MIRRORS: [Self; 4] = [
        Self { flags: 0 },
        Self {
            flags: MIRROR_FILES,
        },
        Self {
            flags: MIRROR_RANKS,
        },
        Self {
            flags: MIRROR_FILES | MIRROR_RANKS,
        },
    ];

    /// `board` under each symmetry, beginning with itself. That is four images, or eight on a
    /// square board, and some may be equal.
    pub fn images(board: Board, variant: Variant) -> impl Iterator<Item = Board> {
        let count = if is_square(variant) { 8 } else { 4 };
        (0..count).map(move |flags| Self { flags }.image(board, variant))
    }

    pub fn image(self, board: Board, variant: Variant) -> Board {
        Board {
            ours: self.apply(board.ours, variant),
            theirs: self.apply(board.theirs, variant),
        }
    }

    /// Moves the bits of a [`PointSet`].
    #[inline]
    pub fn apply(self, mut stones: u64, variant: Variant) -> u64 {
        if self.flags & MIRROR_FILES != 0 {
            stones = mirror_files(stones, variant);
        }
        if self.flags & MIRROR_RANKS != 0 {
            stones = mirror_ranks(stones);
        }
        if is_square(variant) && self.flags & TRANSPOSE != 0 {
            stones = transpose(stones);
        }
        stones
    }
}

/// Mirrors all nine files, so that the loop has a fixed length, and then moves a narrow board back.
#[inline]
fn mirror_files(stones: u64, variant: Variant) -> u64 {
    const FILE_A: u64 = PointSet::from_ranks([1; 5]).bits();
    const FILES: u32 = Point::FILES as u32;
    let mut mirrored = 0;
    for file in 0..FILES {
        let on_file_a = (stones >> file) & FILE_A;
        mirrored |= on_file_a << (FILES - 1 - file);
    }
    mirrored >> (Point::FILES - variant.files())
}

#[inline]
fn mirror_ranks(stones: u64) -> u64 {
    const RANK_1: u64 = (1 << Point::FILES) - 1;
    const RANKS: u32 = Point::RANKS as u32;
    const STRIDE: u32 = Point::STRIDE as u32;
    let mut mirrored = 0;
    for rank in 0..RANKS {
        let on_rank_1 = (stones >> (STRIDE * rank)) & RANK_1;
        mirrored |= on_rank_1 << (STRIDE * (RANKS - 1 - rank));
    }
    mirrored
}

#[inline]
fn transpose(stones: u64) -> u64 {
    let transposed: PointSet = PointSet::from_bits(stones)
        .iter()
        .filter_map(|point| Point::new(point.rank(), point.file()))
        .collect();
    transposed.bits()
}

const fn is_square(variant: Variant) -> bool {
    variant.files() == Point::RANKS
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn a_point_has_four_images_or_eight_on_the_square_board() {
        let images = |variant| {
            let board = Board {
                ours: PointSet::from(Point::parse("b1").unwrap()).bits(),
                theirs: 0,
            };
            let points = Symmetry::images(board, variant)
                .flat_map(|image| PointSet::from_bits(image.ours).iter());
            points
                .map(|point| point.to_string())
                .collect::<Vec<_>>()
                .join(" ")
        };
        assert_eq!(images(Variant::Standard), "b1 h1 b5 h5");
        assert_eq!(images(Variant::Dimy), "b1 d1 b5 d5 a2 a4 e2 e4");
    }

    #[test]
    fn an_image_has_the_images_of_the_turns() {
        let mut random = fastrand::Rng::with_seed(1);
        for &variant in Variant::ALL {
            let results = |board: Board| {
                let mut results = HashSet::new();
                board.for_each_turn(variant, |next| _ = results.insert(next.board));
                results
            };
            let mut position = variant.start();
            for _ in 0..40 {
                for (image, flags) in Symmetry::images(position.into(), variant).zip(0..) {
                    let expected = results(position.into())
                        .into_iter()
                        .map(|next| Symmetry { flags }.image(next, variant));
                    assert_eq!(results(image), expected.collect(), "{position}");
                }
                let Some(turn) = random.choice(position.turns()) else {
                    break;
                };
                position = position.play_unchecked(turn);
            }
        }
    }
}
