//! Files of labelled positions, which `tune play` writes and `tune fit` reads.

use std::{fs, path::Path};

use anyhow::Context;

use crate::rules::{Board, Variant};

/// A sample is our stones, their stones, the score and the result, all little-endian.
const SIZE: usize = 19;
const NO_RESULT: i8 = i8::MIN;

/// A position without a capture to make. Its score and result are for the side to move.
#[derive(Clone, Copy)]
pub struct Sample {
    pub board: Board,
    pub score: i16,
    /// How the game ended: 1, 0 or -1. A position off the line of play has none.
    pub result: Option<i8>,
}

impl Sample {
    fn encode(&self) -> Vec<u8> {
        let Board { ours, theirs } = self.board;
        let result = self.result.unwrap_or(NO_RESULT);
        [
            &ours.to_le_bytes()[..],
            &theirs.to_le_bytes(),
            &self.score.to_le_bytes(),
            &[result as u8],
        ]
        .concat()
    }

    fn decode(bytes: &[u8], variant: Variant) -> Option<Self> {
        let (&ours, bytes) = bytes.split_first_chunk()?;
        let (&theirs, bytes) = bytes.split_first_chunk()?;
        let &[low, high, result] = bytes else {
            return None;
        };
        let board = Board {
            ours: u64::from_le_bytes(ours),
            theirs: u64::from_le_bytes(theirs),
        };
        let overlap = board.ours & board.theirs;
        let off_the_board = (board.ours | board.theirs) & !variant.points().bits();
        if overlap != 0 || off_the_board != 0 {
            return None;
        }

        let result = result as i8;
        Some(Self {
            board,
            score: i16::from_le_bytes([low, high]),
            result: (result != NO_RESULT).then_some(result),
        })
    }
}

pub fn encode(samples: &[Sample]) -> Vec<u8> {
    samples.iter().flat_map(Sample::encode).collect()
}

pub fn read(path: &Path, variant: Variant) -> anyhow::Result<Vec<Sample>> {
    let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    let samples: Option<_> = bytes
        .chunks(SIZE)
        .map(|bytes| Sample::decode(bytes, variant))
        .collect();
    samples.with_context(|| {
        format!(
            "{} does not hold positions of {variant} from `tune play`",
            path.display()
        )
    })
}
