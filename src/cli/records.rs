//! Commands that read files of game records.

use std::{
    fs::{self, File},
    io::{self, BufWriter, Read, Seek, Write},
    num::NonZeroUsize,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, anyhow, bail};

use super::board::Look;
use crate::{
    chat::{UPLOAD_LIMIT, replay_of},
    rules::record::{Cause, MAX_BYTES, MAX_TAGS, MAX_TURNS, Record, RecordError, Stream},
};

const PIECE: usize = 64 << 10;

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
        let (mut count, mut chosen) = (0, None);
        for_each_game(&self.file, |record| {
            count += 1;
            if count == self.game.map_or(1, NonZeroUsize::get) {
                chosen = Some(record);
            }
            Ok(())
        })?;
        let Some(record) = chosen.filter(|_| self.game.is_some() || count == 1) else {
            bail!(
                "{} holds {count} games; choose one with --game, from 1 to {count}",
                self.file.display()
            );
        };
        let gif = replay_of(&record, self.look.words(), self.look.theme).gif(UPLOAD_LIMIT)?;
        fs::write(&self.output, gif)
            .with_context(|| format!("cannot write {}", self.output.display()))
    }
}

/// Prints nothing unless the whole file is good, so that half of it is never taken for all.
pub fn check(file: &Path) -> Result<()> {
    const NO_ROOM: &str = "cannot keep the checked games in the temporary folder";
    let (mut checked, mut first) = (BufWriter::new(tempfile::spooled_tempfile(MAX_BYTES)), true);
    for_each_game(file, |record| {
        write(&mut checked, &record, std::mem::take(&mut first)).context(NO_ROOM)
    })?;
    checked.rewind().context(NO_ROOM)?;
    let mut out = io::stdout().lock();
    io::copy(checked.get_mut(), &mut out)?;
    Ok(out.flush()?)
}

/// With a blank line between games.
pub fn write(out: &mut impl Write, record: &Record, first: bool) -> io::Result<()> {
    writeln!(
        out,
        "{}{}",
        if first { "" } else { "\n" },
        record.to_string().trim_end()
    )
}

fn for_each_game(file: &Path, mut take: impl FnMut(Record) -> Result<()>) -> Result<()> {
    let unreadable = || format!("cannot read {}", file.display());
    let mut source: Box<dyn Read> = if file == Path::new("-") {
        Box::new(io::stdin())
    } else {
        Box::new(File::open(file).with_context(unreadable)?)
    };
    let mut head = Vec::new();
    source
        .by_ref()
        .take(MAX_BYTES as u64 + 1)
        .read_to_end(&mut head)
        .with_context(unreadable)?;
    let (mut stream, large) = (Stream::new(&head), head.len() > MAX_BYTES);
    let refusal = |error| anyhow!("{}: {}", file.display(), fault(&error, large));
    // A terminal would wait to be told of its end a second time.
    let mut source = head
        .as_slice()
        .chain(source.take(if large { u64::MAX } else { 0 }));
    let mut piece = vec![0; PIECE];
    loop {
        let length = source.read(&mut piece).with_context(unreadable)?;
        stream.feed(&piece[..length]).map_err(refusal)?;
        while let Some(record) = stream.next_game().map_err(refusal)? {
            take(record)?;
        }
        if length == 0 {
            return Ok(());
        }
    }
}

/// The library's own words for two of the causes tell of limits that do not hold here.
fn fault(error: &RecordError, large_file: bool) -> String {
    let mebibytes = MAX_BYTES >> 20;
    match (&error.cause, error.game) {
        (Cause::TooLarge, Some(game)) => {
            format!(
                "game {game}: too large: a game has at most {mebibytes} MiB, {MAX_TURNS} turns and {MAX_TAGS} tags"
            )
        }
        (Cause::NotText, _) if large_file => {
            format!(
                "a file over {mebibytes} MiB must be text in UTF-8, or in UTF-16 with a byte-order mark"
            )
        }
        _ => error.numbered(),
    }
}
