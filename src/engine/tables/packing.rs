//! Compresses a table's entries into blocks, a section at a time and in any order.

use std::{
    collections::BTreeMap,
    io::{self, Write},
};

use flate2::{Compression, write::ZlibEncoder};
use rayon::prelude::*;

use super::blocks::BLOCK;

/// Higher levels save a few percent of the space, and take several times as long.
const COMPRESSION_LEVEL: u32 = 4;

/// A whole table's compressed blocks, in order.
pub struct Packed(pub Vec<Vec<u8>>);

#[derive(Default)]
pub struct Packer {
    /// The finished blocks, by their number.
    blocks: BTreeMap<usize, Vec<u8>>,
    /// The ends of sections, which fill only a part of a block, by their first entry.
    pieces: BTreeMap<usize, Vec<u8>>,
}

impl Packer {
    /// Adds the entries from `start` on.
    pub fn add(&mut self, start: usize, entries: &[u8]) -> io::Result<()> {
        let head_length = (start.next_multiple_of(BLOCK) - start).min(entries.len());
        let (head, rest) = entries.split_at(head_length);
        let (whole, tail) = rest.as_chunks::<BLOCK>();
        for (first, piece) in [(start, head), (start + entries.len() - tail.len(), tail)] {
            if !piece.is_empty() {
                self.pieces.insert(first, piece.to_vec());
            }
        }

        let blocks: io::Result<Vec<_>> = whole
            .par_iter()
            .map_init(encoder, |encoder, block| compress(encoder, block))
            .collect();
        self.blocks.extend((start.div_ceil(BLOCK)..).zip(blocks?));
        Ok(())
    }

    pub fn finish(mut self) -> io::Result<Packed> {
        let mut joined = BTreeMap::<_, Vec<u8>>::new();
        for (first, piece) in self.pieces {
            joined.entry(first / BLOCK).or_default().extend(piece);
        }
        let mut encoder = encoder();
        for (number, entries) in joined {
            self.blocks
                .insert(number, compress(&mut encoder, &entries)?);
        }
        Ok(Packed(self.blocks.into_values().collect()))
    }
}

fn encoder() -> ZlibEncoder<Vec<u8>> {
    ZlibEncoder::new(Vec::new(), Compression::new(COMPRESSION_LEVEL))
}

fn compress(encoder: &mut ZlibEncoder<Vec<u8>>, entries: &[u8]) -> io::Result<Vec<u8>> {
    encoder.write_all(entries)?;
    let mut block = encoder.reset(Vec::new())?;
    block.shrink_to_fit();
    Ok(block)
}
