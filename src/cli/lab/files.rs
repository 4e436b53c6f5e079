//! The files that the tools are given by name.

use std::{
    fs::{self, File},
    io::{self, BufWriter},
    path::Path,
    str::FromStr,
};

use anyhow::{Context, Result};

/// Parses a file of UTF-8, or of UTF-16 with its byte order mark.
pub fn read_text<T: FromStr<Err = anyhow::Error>>(path: &Path) -> Result<T> {
    let read = || {
        let bytes = fs::read(path)?;
        let (text, _, _) = encoding_rs::UTF_8.decode(&bytes);
        text.parse()
    };
    read().with_context(|| format!("cannot read {}", path.display()))
}

/// Writes a file under another name first, so that a stop half-way leaves the old one as it was.
pub fn replace(
    path: &Path,
    write: impl FnOnce(&mut BufWriter<&File>) -> io::Result<()>,
) -> Result<()> {
    let file = temporary_file_beside(path)?;
    let write_and_rename = || -> io::Result<()> {
        let mut output = BufWriter::new(file.as_file());
        write(&mut output)?;
        output.into_inner()?.sync_all()?;
        file.persist(path)?;
        Ok(())
    };
    write_and_rename().with_context(|| format!("cannot write {}", path.display()))
}

pub fn temporary_file_beside(path: &Path) -> Result<tempfile::NamedTempFile> {
    tempfile::NamedTempFile::new_in(path.with_file_name("."))
        .with_context(|| format!("cannot write {}", path.display()))
}
