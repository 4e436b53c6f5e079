//! Commands that read files of game records.

use std::{
    fs::{self, File},
    io::{self, BufWriter, Read, Write},
    num::NonZeroUsize,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail};

use super::board::Look;
use crate::{
    chat::{UPLOAD_LIMIT, replay_of},
    rules::record::{self, Record},
};

#[derive(clap::Args)]
pub struct Animate {
    /// A file of one game or many, or - for standard input
    file: PathBuf,
    /// Where to write the GIF
    #[arg(short, long, value_name = "GIF")]
    output: PathBuf,
    /// Which game, counting from 1, if the file has several
    #[arg(long, value_name = "N")]
    game: Option<NonZeroUsize>,
    #[command(flatten)]
    look: Look,
}

impl Animate {
    pub fn run(self) -> Result<()> {
        let (records, file) = (read(&self.file)?, self.file.display());
        let record = match (self.game, &records[..]) {
            (None, [only]) => only,
            (Some(number), _) if number.get() <= records.len() => &records[number.get() - 1],
            _ => bail!("{file} holds {count} games; choose one with --game, from 1 to {count}", count = records.len()),
        };
        let gif = replay_of(record, self.look.words(), self.look.theme).gif(UPLOAD_LIMIT)?;
        fs::write(&self.output, gif).with_context(|| format!("cannot write {}", self.output.display()))
    }
}

pub fn check(file: &Path) -> Result<()> {
    let mut out = BufWriter::new(io::stdout());
    for (index, record) in read(file)?.iter().enumerate() {
        write(&mut out, record, index == 0)?;
    }
    Ok(out.flush()?)
}

/// With a blank line between games.
pub fn write(out: &mut impl Write, record: &Record, first: bool) -> io::Result<()> {
    writeln!(out, "{}{}", if first { "" } else { "\n" }, record.to_string().trim_end())
}

fn read(file: &Path) -> Result<Vec<Record>> {
    let bytes = || {
        let source: Box<dyn Read> =
            if file == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(file)?) };
        // One byte over the limit is enough for the reader to refuse it.
        let mut bytes = Vec::new();
        source.take(record::MAX_BYTES as u64 + 1).read_to_end(&mut bytes).map(|_| bytes)
    };
    let bytes = bytes().with_context(|| format!("cannot read {}", file.display()))?;
    record::read_bytes(&bytes).with_context(|| file.display().to_string())
}
