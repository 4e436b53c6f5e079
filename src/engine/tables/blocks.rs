//! A table's entries in compressed blocks, which are read when they are wanted.

use std::{
    io::{self, Read, Seek, SeekFrom},
    sync::{Arc, Once, OnceLock},
};

use flate2::bufread::ZlibDecoder;
use parking_lot::Mutex;
use quick_cache::sync::Cache;

/// The number of entries in a block. Changing it changes the format of the files.
pub const BLOCK: usize = 8 << 10;

/// A table's file, or its bytes in memory if it could not be saved.
pub trait TableSource: Read + Seek + Send {}

impl<T: Read + Seek + Send> TableSource for T {}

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
    file: Mutex<Box<dyn TableSource>>,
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

impl CompressedBlocks {
    pub fn new(
        file: Box<dyn TableSource>,
        bounds: Vec<u64>,
        entries: usize,
        budget: MemoryBudget,
    ) -> Self {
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
