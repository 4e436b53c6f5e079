//! A table on disk: a signature, the format's version, the number of stones, a CRC-32 of the entries, the entries.

use std::{
    fs::{self, File},
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use super::{layout::Layout, table::Table};

const SIGNATURE: &[u8; 10] = b"FANORONATB";
const VERSION: u8 = 1;

#[derive(Debug, thiserror::Error)]
pub enum Damage {
    #[error("it is not a table of this version")]
    Foreign,
    #[error("it has the wrong length")]
    Length,
    #[error("its checksum is wrong")]
    Checksum,
    #[error("it cannot be read: {0}")]
    Unreadable(#[from] io::Error),
}

pub fn path(folder: &Path, stones: u8) -> PathBuf {
    folder.join(format!("standard-{stones}.table"))
}

fn label(stones: u8) -> Vec<u8> {
    [SIGNATURE, &[VERSION, stones][..]].concat()
}

/// Reads a table, if there is a file for it.
pub fn load(folder: &Path, stones: u8) -> Result<Option<Table>, Damage> {
    let mut file = match File::open(path(folder, stones)) {
        Err(error) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => {
            return Ok(None);
        }
        file => file?,
    };
    let (mut found_label, mut checksum) = ([0; SIGNATURE.len() + 2], [0; 4]);
    let Some(length) = file.metadata()?.len().checked_sub((found_label.len() + checksum.len()) as u64) else {
        return Err(Damage::Length);
    };
    file.read_exact(&mut found_label)?;
    file.read_exact(&mut checksum)?;
    if found_label[..] != label(stones) {
        return Err(Damage::Foreign);
    }
    let layout = Layout::new(stones);
    if length != layout.len() as u64 {
        return Err(Damage::Length);
    }
    let mut entries = vec![0; layout.len()];
    file.read_exact(&mut entries)?;
    if crc32fast::hash(&entries) != u32::from_le_bytes(checksum) {
        return Err(Damage::Checksum);
    }
    Ok(Some(Table { layout, entries }))
}

/// Writes a table under another name and then renames it, so that no reader sees half of one.
pub fn save(folder: &Path, stones: u8, table: &Table) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let mut builder = tempfile::Builder::new();
    // The bot may run as another user than the one who built the tables.
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o644));
    let mut file = builder.suffix(".partial").tempfile_in(folder)?;
    file.write_all(&label(stones))?;
    file.write_all(&crc32fast::hash(&table.entries).to_le_bytes())?;
    file.write_all(&table.entries)?;
    file.as_file().sync_all()?;
    file.persist(path(folder, stones))?;
    Ok(())
}
