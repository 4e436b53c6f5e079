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

/// The number of entries in a block. Changing it changes the format of the files.
pub const BLOCK: usize = 8 << 10;

const COMPRESSION_LEVEL: u32 = 7;

/// How much memory one table may take.
#[derive(Clone, Copy)]
pub enum MemoryBudget {
    /// Five stones of `standard` and all of `dimy` fit. Larger tables keep their busiest blocks.
    Modest,
    /// Every block that has been read is kept.
    Ample,
}

impl MemoryBudget {
    const MODEST_BLOCKS: usize = 3_500;
}

pub struct CompressedBlocks {
    file: Mutex<File>,
    /// Where in the file each block begins, and then where the last one ends.
    bounds: Vec<u64>,
    entries: usize,
    cache: BlockCache,
    warning: Once,
}

enum BlockCache {
    All(Vec<OnceLock<Box<[u8]>>>),
    Busiest(Cache<usize, Arc<[u8]>>),
}

pub fn compress(entries: &[u8]) -> io::Result<Vec<Vec<u8>>> {
    let compress = |block| {
        let mut packed = Vec::new();
        ZlibEncoder::new(block, Compression::new(COMPRESSION_LEVEL)).read_to_end(&mut packed)?;
        packed.shrink_to_fit();
        Ok(packed)
    };
    entries.par_chunks(BLOCK).map(compress).collect()
}

impl CompressedBlocks {
    pub fn new(file: File, bounds: Vec<u64>, entries: usize, budget: MemoryBudget) -> Self {
        let count = entries.div_ceil(BLOCK);
        let cache = match budget {
            MemoryBudget::Modest if count > MemoryBudget::MODEST_BLOCKS => {
                BlockCache::Busiest(Cache::new(MemoryBudget::MODEST_BLOCKS / 2))
            }
            MemoryBudget::Modest | MemoryBudget::Ample => {
                BlockCache::All(vec![OnceLock::new(); count])
            }
        };
        Self {
            file: Mutex::new(file),
            bounds,
            entries,
            cache,
            warning: Once::new(),
        }
    }

    /// Whether no block is ever read twice.
    pub const fn fits_in_memory(&self) -> bool {
        matches!(self.cache, BlockCache::All(_))
    }

    /// Returns an entry, or `None` if the file has gone bad since it was opened.
    #[inline]
    pub fn get(&self, entry: usize) -> Option<u8> {
        let block = entry / BLOCK;
        let offset = entry % BLOCK;
        let read = || self.read(block).inspect_err(|error| self.warn(error));
        match &self.cache {
            BlockCache::All(all) => {
                // A block that cannot be read is kept empty, and is not tried again.
                let entries = all[block].get_or_init(|| read().unwrap_or_default().into());
                entries.get(offset).copied()
            }
            BlockCache::Busiest(busiest) => {
                let entries = busiest.get_or_insert_with(&block, || read().map(Arc::from));
                Some(entries.ok()?[offset])
            }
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
        if entries.len() != BLOCK.min(self.entries - block * BLOCK) {
            return Err(io::Error::other("a block has the wrong length"));
        }
        Ok(entries)
    }

    fn warn(&self, error: &io::Error) {
        self.warning.call_once(|| {
            tracing::warn!(%error, "part of an endgame table cannot be read, and is ignored");
        });
    }
}
