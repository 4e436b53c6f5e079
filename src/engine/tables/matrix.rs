//! A matrix of bits, stored row by row.

use rayon::prelude::*;

pub const WORD_BITS: usize = u64::BITS as usize;
/// Rows are filled so many at a time, so that the cells can be read in either order from cache.
const ROWS_PER_TILE: usize = 128;

pub struct BitMatrix {
    words: Vec<u64>,
    words_per_row: usize,
}

impl BitMatrix {
    /// Makes a matrix for each of `tests`, whose bits say which cells pass it. `cells` gives the
    /// function that reads one row's cells, by column.
    pub fn from_cells<const N: usize, Cells: Fn(usize) -> u8>(
        (rows, columns): (usize, usize),
        cells: impl Fn(usize) -> Cells + Sync,
        tests: impl Fn(u8) -> [bool; N] + Sync,
    ) -> [Self; N] {
        let words_per_row = columns.div_ceil(WORD_BITS);
        let mut words = vec![[0; N]; rows * words_per_row];
        let tiles = words.par_chunks_mut(ROWS_PER_TILE * words_per_row);
        tiles.enumerate().for_each(|(number, tile)| {
            for word in 0..words_per_row {
                let first = word * WORD_BITS;
                for (offset, row) in tile.chunks_mut(words_per_row).enumerate() {
                    let cell = cells(number * ROWS_PER_TILE + offset);
                    let mut bits = [0; N];
                    for column in (first..columns.min(first + WORD_BITS)).rev() {
                        for (bits, passes) in bits.iter_mut().zip(tests(cell(column))) {
                            *bits = *bits << 1 | u64::from(passes);
                        }
                    }
                    row[word] = bits;
                }
            }
        });
        std::array::from_fn(|test| Self {
            words: words.iter().map(|word| word[test]).collect(),
            words_per_row,
        })
    }

    pub const fn words_per_row(&self) -> usize {
        self.words_per_row
    }

    #[inline]
    pub fn row(&self, row: usize) -> &[u64] {
        &self.words[row * self.words_per_row..][..self.words_per_row]
    }

    #[inline]
    pub fn row_mut(&mut self, row: usize) -> &mut [u64] {
        &mut self.words[row * self.words_per_row..][..self.words_per_row]
    }

    #[inline]
    pub fn set(&mut self, row: usize, column: usize, value: bool) {
        let word = &mut self.words[row * self.words_per_row + column / WORD_BITS];
        let bit = column % WORD_BITS;
        *word = *word & !(1 << bit) | u64::from(value) << bit;
    }
}

/// The numbers of the bits that are set, from the lowest.
#[inline]
pub fn set_bits(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (word != 0).then(|| word.trailing_zeros() as usize)?;
        word &= word - 1;
        Some(lowest)
    })
}
