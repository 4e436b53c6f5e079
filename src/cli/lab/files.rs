//! The files that the tools are given by name.

use std::{
    fs::{self, File},
    io::{self, BufWriter},
    path::Path,
    str::FromStr,
};

use anyhow::{Context, Result};

pub fn read_text<T: FromStr<Err = anyhow::Error>>(path: &Path) -> Result<T> {
    let read = || encoding_rs::UTF_8.decode(&fs::read(path)?).0.parse();
    read().with_context(|| format!("cannot read {}", path.display()))
}

/// A stop half-way leaves the old file as it was.
pub fn replace(
    path: &Path,
    write: impl FnOnce(&mut BufWriter<&File>) -> io::Result<()>,
) -> Result<()> {
    let file = beside(path)?;
    let mut output = BufWriter::new(file.as_file());
    let written = write(&mut output).and_then(|()| output.into_inner()?.sync_all());
    written
        .and_then(|()| Ok(file.persist(path).map(drop)?))
        .with_context(|| format!("cannot write {}", path.display()))
}

pub fn beside(path: &Path) -> Result<tempfile::NamedTempFile> {
    tempfile::NamedTempFile::new_in(path.with_file_name("."))
        .with_context(|| format!("cannot write {}", path.display()))
}
