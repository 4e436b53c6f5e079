//! Reads and writes a table's file.
//!
//! The header is a signature, the format's version, the number of stones, and a CRC-32 of the body.
//! The body is the board's width, the length of each compressed block in two bytes, and the blocks.
//! Numbers are little-endian.

use std::{
    fs::{self, File},
    io::{self, BufWriter, Cursor, ErrorKind, Read, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
};

use super::{
    blocks::{BLOCK, CompressedBlocks, MemoryBudget, TableSource},
    endings::Endings,
    layout::TableLayout,
    packing::Packed,
    table::Table,
};

const SIGNATURE: [u8; 10] = *b"FANORONATB";
/// Tables are a cache, so a file of any other version is ignored and built again.
const VERSION: u8 = 2;
const HEADER_LENGTH: u64 = 16;

/// Why a table's file cannot be used.
#[derive(Debug, thiserror::Error)]
pub enum Damage {
    #[error("it is not this table")]
    Foreign,
    #[error("it is in a format that this version does not read")]
    Version,
    #[error("it has the wrong length")]
    Length,
    #[error("its checksum is wrong")]
    Checksum,
    #[error("it cannot be read: {0}")]
    Unreadable(#[from] io::Error),
}

pub fn path(folder: &Path, endings: Endings, stones: u8) -> PathBuf {
    folder.join(format!("{}-{stones}.table", endings.rules()))
}

/// Checks and opens a table, if there is a file for it.
pub fn load(
    folder: &Path,
    endings: Endings,
    stones: u8,
    budget: MemoryBudget,
) -> Result<Option<Table>, Damage> {
    let mut file = match File::open(path(folder, endings, stones)) {
        Ok(file) => file,
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            return Ok(None);
        }
        Err(error) => return Err(error.into()),
    };
    check_header(&mut file, stones)?;

    let layout = TableLayout::new(endings, stones);
    open_table(Box::new(file), layout, budget).map(Some)
}

/// Opens a table that could not be saved.
pub fn hold_in_memory(layout: TableLayout, packed: &Packed) -> io::Result<Table> {
    let mut bytes = Vec::new();
    write_table(&mut bytes, &layout, packed)?;
    open_table(Box::new(Cursor::new(bytes)), layout, MemoryBudget::Modest).map_err(io::Error::other)
}

/// Checks each field of the header, which takes reading the whole file for its checksum.
fn check_header(file: &mut File, stones: u8) -> Result<(), Damage> {
    if file.metadata()?.len() < HEADER_LENGTH {
        return Err(Damage::Length);
    }
    let signature = read_array(file)?;
    let [version, stones_in_file] = read_array(file)?;
    let checksum = u32::from_le_bytes(read_array(file)?);

    if signature != SIGNATURE || stones_in_file != stones {
        return Err(Damage::Foreign);
    }
    if version != VERSION {
        return Err(Damage::Version);
    }
    if checksum_of_the_rest(file)? != checksum {
        return Err(Damage::Checksum);
    }
    Ok(())
}

fn read_array<const N: usize>(file: &mut impl Read) -> io::Result<[u8; N]> {
    let mut bytes = [0; N];
    file.read_exact(&mut bytes)?;
    Ok(bytes)
}

fn checksum_of_the_rest(file: &mut File) -> io::Result<u32> {
    let mut checksum = crc32fast::Hasher::new();
    let mut buffer = vec![0; 64 << 10];
    loop {
        let count = file.read(&mut buffer)?;
        if count == 0 {
            return Ok(checksum.finalize());
        }
        checksum.update(&buffer[..count]);
    }
}

/// Reads where each block lies. The blocks themselves are read on demand.
fn open_table(
    mut file: Box<dyn TableSource>,
    layout: TableLayout,
    budget: MemoryBudget,
) -> Result<Table, Damage> {
    file.seek(SeekFrom::Start(HEADER_LENGTH))?;
    let [width] = read_array(&mut file)?;
    if width != layout.endings.rules().files() {
        return Err(Damage::Foreign);
    }

    let mut lengths = vec![[0; 2]; layout.len().div_ceil(BLOCK)];
    file.read_exact(lengths.as_flattened_mut())?;
    let mut end = file.stream_position()?;
    let mut bounds = vec![end];
    for length in lengths {
        end += u64::from(u16::from_le_bytes(length));
        bounds.push(end);
    }
    if end != file.seek(SeekFrom::End(0))? {
        return Err(Damage::Length);
    }
    let entries = CompressedBlocks::new(file, bounds, layout.len(), budget);
    Ok(Table { layout, entries })
}

/// Writes a table under another name and then renames it, so that no reader sees half of one.
pub fn save(folder: &Path, layout: &TableLayout, packed: &Packed) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let mut builder = tempfile::Builder::new();
    // The bot may run as another user than the one who built the tables.
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o644));
    let file = builder.suffix(".partial").tempfile_in(folder)?;

    let mut output = BufWriter::new(file.as_file());
    write_table(&mut output, layout, packed)?;
    output.into_inner()?.sync_all()?;
    file.persist(path(folder, layout.endings, layout.stones))?;
    Ok(())
}

fn write_table(output: &mut impl Write, layout: &TableLayout, packed: &Packed) -> io::Result<()> {
    let Packed(blocks) = packed;
    let mut index = vec![layout.endings.rules().files()];
    for block in blocks {
        index.extend((block.len() as u16).to_le_bytes());
    }

    let mut checksum = crc32fast::Hasher::new();
    checksum.update(&index);
    for block in blocks {
        checksum.update(block);
    }

    output.write_all(&SIGNATURE)?;
    output.write_all(&[VERSION, layout.stones])?;
    output.write_all(&checksum.finalize().to_le_bytes())?;
    output.write_all(&index)?;
    for block in blocks {
        output.write_all(block)?;
    }
    Ok(())
}
