use super::{board::Board, point::Point, point_set::PointSet, variant::Variant};

/// A way to lay the board on itself: bit 0 mirrors the files, bit 1 the ranks, and bit 2 then swaps files for ranks.
#[derive(Clone, Copy)]
pub(crate) struct Symmetry(u8);

impl Symmetry {
    /// Those that every board has. The files of the endgame tables depend on their order.
    pub const MIRRORS: [Self; 4] = [Self(0), Self(1), Self(2), Self(3)];

    /// `board` as it is and in each disguise: four in all, or eight on a square board. Some may be equal.
    pub fn images(board: Board, variant: Variant) -> impl Iterator<Item = Board> {
        (0..if is_square(variant) { 8 } else { 4 })
            .map(move |bits| Self(bits).image(board, variant))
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
        const FILE: u64 = PointSet::from_ranks([1; 5]).bits();
        const RANK: u64 = 0x1FF;
        if self.0 & 1 != 0 {
            let mirrored = (0..9).fold(0, |mirrored, file| {
                mirrored | (stones >> file & FILE) << (8 - file)
            });
            stones = mirrored >> (9 - variant.files());
        }
        if self.0 & 2 != 0 {
            stones = (0..5).fold(0, |mirrored, rank| {
                mirrored | (stones >> (10 * rank) & RANK) << (40 - 10 * rank)
            });
        }
        if is_square(variant) && self.0 & 4 != 0 {
            let swapped = PointSet::from_bits(stones)
                .iter()
                .filter_map(|point| Point::new(point.rank(), point.file()));
            stones = swapped.collect::<PointSet>().bits();
        }
        stones
    }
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
                for (image, bits) in Symmetry::images(position.into(), variant).zip(0..) {
                    let expected = results(position.into())
                        .into_iter()
                        .map(|next| Symmetry(bits).image(next, variant));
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
