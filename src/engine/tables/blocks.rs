//! A table's entries in compressed blocks, which are read when they are wanted.

use std::{
    fs::File,
    io::{self, Read, Seek, SeekFrom},
    sync::{Arc, Once, OnceLock},
};

use flate2::{
    Compression,
    bufread::{ZlibDecoder, ZlibEncoder},
};
use parking_lot::Mutex;
use quick_cache::sync::Cache;
use rayon::prelude::*;

/// The entries in a block. The files depend on it.
pub const BLOCK: usize = 8 << 10;

/// How much memory one table may take.
#[derive(Clone, Copy)]
pub enum Room {
    /// Enough for five stones of `standard`, and for all of `dimy`.
    Modest,
    Ample,
}

impl Room {
    const MODEST_BLOCKS: usize = 3_500;
}

pub struct Blocks {
    file: Mutex<File>,
    /// Where in the file each block begins, and then where the last one ends.
    bounds: Vec<u64>,
    entries: usize,
    kept: Kept,
    warning: Once,
}

enum Kept {
    All(Vec<OnceLock<Box<[u8]>>>),
    Busiest(Cache<usize, Arc<[u8]>>),
}

pub fn compress(entries: &[u8]) -> io::Result<Vec<Vec<u8>>> {
    let compress = |block| {
        let mut packed = Vec::new();
        ZlibEncoder::new(block, Compression::new(7)).read_to_end(&mut packed)?;
        packed.shrink_to_fit();
        Ok(packed)
    };
    entries.par_chunks(BLOCK).map(compress).collect()
}

impl Blocks {
    pub fn new(file: File, bounds: Vec<u64>, entries: usize, room: Room) -> Self {
        let count = entries.div_ceil(BLOCK);
        let kept = match room {
            Room::Modest if count > Room::MODEST_BLOCKS => {
                Kept::Busiest(Cache::new(Room::MODEST_BLOCKS / 2))
            }
            Room::Modest | Room::Ample => Kept::All(vec![OnceLock::new(); count]),
        };
        Self {
            file: Mutex::new(file),
            bounds,
            entries,
            kept,
            warning: Once::new(),
        }
    }

    /// Whether no block is ever read twice.
    pub const fn fits_in_memory(&self) -> bool {
        matches!(self.kept, Kept::All(_))
    }

    /// None if the file has gone bad since it was opened.
    #[inline]
    pub fn get(&self, entry: usize) -> Option<u8> {
        let (block, offset) = (entry / BLOCK, entry % BLOCK);
        let read = || self.read(block).inspect_err(|error| self.warn(error));
        match &self.kept {
            Kept::All(all) => all[block]
                .get_or_init(|| read().unwrap_or_default().into())
                .get(offset)
                .copied(),
            Kept::Busiest(cache) => Some(
                cache
                    .get_or_insert_with(&block, || read().map(Arc::from))
                    .ok()?[offset],
            ),
        }
    }

    pub fn read_all(&self) -> io::Result<Vec<u8>> {
        let mut entries = Vec::with_capacity(self.entries);
        for block in 0..self.bounds.len() - 1 {
            entries.extend(self.read(block)?);
        }
        Ok(entries)
    }

    #[cold]
    fn read(&self, block: usize) -> io::Result<Vec<u8>> {
        let mut packed = vec![0; (self.bounds[block + 1] - self.bounds[block]) as usize];
        let mut file = self.file.lock();
        file.seek(SeekFrom::Start(self.bounds[block]))?;
        file.read_exact(&mut packed)?;
        drop(file);
        // Reading on to the end checks the block's own checksum.
        let mut entries = Vec::with_capacity(2 * BLOCK);
        ZlibDecoder::new(&packed[..]).read_to_end(&mut entries)?;
        entries.shrink_to_fit();
        let is_whole = entries.len() == BLOCK.min(self.entries - block * BLOCK);
        is_whole
            .then_some(entries)
            .ok_or_else(|| io::Error::other("a block has the wrong length"))
    }

    fn warn(&self, error: &io::Error) {
        self.warning.call_once(
            || tracing::warn!(%error, "part of an endgame table cannot be read, and is ignored"),
        );
    }
}
