//! A table on disk: a signature, the format's version, the number of stones, a CRC-32 of the body, and the body.
//!
//! In version 1 the body is the entries. In version 2 it is the board's width, the length of each compressed block in
//! two bytes, and the blocks. Numbers are little-endian.

use std::{
    fs::{self, File},
    io::{self, BufWriter, Read, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
};

use super::{
    blocks::{self, BLOCK, Blocks, Room},
    endings::Endings,
    layout::Layout,
    table::{Entries, Table},
};

const SIGNATURE: [u8; 10] = *b"FANORONATB";
const HEADER: u64 = 16;
const PLAIN: u8 = 1;
const COMPRESSED: u8 = 2;

#[derive(Debug, thiserror::Error)]
pub enum Damage {
    #[error("it is not this table, in a format that this version reads")]
    Foreign,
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
    room: Room,
) -> Result<Option<Table>, Damage> {
    let mut file = match File::open(path(folder, endings, stones)) {
        Err(error)
            if matches!(
                error.kind(),
                io::ErrorKind::NotFound | io::ErrorKind::NotADirectory
            ) =>
        {
            return Ok(None);
        }
        file => file?,
    };
    let length = file
        .metadata()?
        .len()
        .checked_sub(HEADER)
        .ok_or(Damage::Length)?;
    let (signature, [version, size], checksum) =
        (read(&mut file)?, read(&mut file)?, read(&mut file)?);
    if signature != SIGNATURE || size != stones || !matches!(version, PLAIN | COMPRESSED) {
        return Err(Damage::Foreign);
    }
    if checksum_of_the_rest(&mut file)? != u32::from_le_bytes(checksum) {
        return Err(Damage::Checksum);
    }
    file.seek(SeekFrom::Start(HEADER))?;
    let layout = Layout::new(endings, stones);
    let entries = if version == COMPRESSED {
        Entries::Compressed(open_blocks(file, length, &layout, room)?)
    } else if length == layout.len() as u64 {
        let mut entries = vec![0; layout.len()];
        file.read_exact(&mut entries)?;
        Entries::Plain(entries)
    } else {
        return Err(Damage::Length);
    };
    Ok(Some(Table { layout, entries }))
}

pub fn is_plain(folder: &Path, endings: Endings, stones: u8) -> bool {
    let label =
        File::open(path(folder, endings, stones)).and_then(|mut file| read::<11>(&mut file));
    matches!(label, Ok([.., PLAIN]))
}

fn read<const N: usize>(file: &mut File) -> io::Result<[u8; N]> {
    let mut bytes = [0; N];
    file.read_exact(&mut bytes).map(|()| bytes)
}

fn checksum_of_the_rest(file: &mut File) -> io::Result<u32> {
    let (mut checksum, mut buffer) = (crc32fast::Hasher::new(), vec![0; 1 << 16]);
    while let count @ 1.. = file.read(&mut buffer)? {
        checksum.update(&buffer[..count]);
    }
    Ok(checksum.finalize())
}

fn open_blocks(mut file: File, length: u64, layout: &Layout, room: Room) -> Result<Blocks, Damage> {
    if read(&mut file)? != [layout.endings.rules().files()] {
        return Err(Damage::Foreign);
    }
    let mut lengths = vec![0; 2 * layout.len().div_ceil(BLOCK)];
    file.read_exact(&mut lengths)?;
    let mut end = file.stream_position()?;
    let mut bounds = vec![end];
    for &length in lengths.as_chunks().0 {
        end += u64::from(u16::from_le_bytes(length));
        bounds.push(end);
    }
    (end == HEADER + length)
        .then(|| Blocks::new(file, bounds, layout.len(), room))
        .ok_or(Damage::Length)
}

/// Writes a table under another name and then renames it, so that no reader sees half of one.
pub fn save(folder: &Path, layout: &Layout, entries: &[u8]) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let mut builder = tempfile::Builder::new();
    // The bot may run as another user than the one who built the tables.
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o644));
    let file = builder.suffix(".partial").tempfile_in(folder)?;

    let mut body = blocks::compress(entries)?;
    let lengths = body
        .iter()
        .flat_map(|block| (block.len() as u16).to_le_bytes());
    body.insert(
        0,
        [layout.endings.rules().files()]
            .into_iter()
            .chain(lengths)
            .collect(),
    );
    let mut checksum = crc32fast::Hasher::new();
    for part in &body {
        checksum.update(part);
    }
    let header = [
        &SIGNATURE[..],
        &[COMPRESSED, layout.stones],
        &checksum.finalize().to_le_bytes(),
    ]
    .concat();

    let mut output = BufWriter::new(file.as_file());
    [&header]
        .into_iter()
        .chain(&body)
        .try_for_each(|part| output.write_all(part))?;
    output.into_inner()?.sync_all()?;
    file.persist(path(folder, layout.endings, layout.stones))?;
    Ok(())
}
