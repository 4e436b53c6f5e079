//! The `check` and `replay` commands, which read files of game records.

use std::{
    fs::{self, File},
    io::{self, BufWriter, Read, Seek, Write},
    num::NonZeroUsize,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, anyhow, bail};

use super::board::PictureOptions;
use crate::{
    chat::{UPLOAD_LIMIT, replay_of},
    rules::record::{
        Cause, MAX_BYTES, MAX_TAGS, MAX_TURNS, Record, RecordError, Stream, TitledRecord,
    },
};

/// How much of a file is read at a time.
const PIECE_BYTES: usize = 64 << 10;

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
    look: PictureOptions,
}

impl Animate {
    pub fn run(self) -> Result<()> {
        let game = self.chosen_game()?;
        let gif = replay_of(&game.record, self.look.words(), self.look.theme).gif(UPLOAD_LIMIT)?;
        fs::write(&self.output, gif)
            .with_context(|| format!("cannot write {}", self.output.display()))?;
        Ok(note_title(&mut io::stderr(), self.number(), &game)?)
    }

    fn number(&self) -> usize {
        self.game.map_or(1, NonZeroUsize::get)
    }

    /// The game that `--game` names, or else the file's only one.
    fn chosen_game(&self) -> Result<TitledRecord> {
        let mut count = 0;
        let mut chosen = None;
        for_each_game(&self.file, |game| {
            count += 1;
            if count == self.number() {
                chosen = Some(game);
            }
            Ok(())
        })?;

        match chosen {
            Some(game) if self.game.is_some() || count == 1 => Ok(game),
            _ => bail!(
                "{} holds {count} games; choose one with --game, from 1 to {count}",
                self.file.display()
            ),
        }
    }
}

/// Prints the file's games in canonical form. It prints nothing unless the whole file is good, so
/// that a part is never mistaken for the whole.
pub fn check(file: &Path) -> Result<()> {
    const NO_ROOM: &str = "cannot keep the checked games in the temporary folder";
    let mut checked = BufWriter::new(tempfile::spooled_tempfile(MAX_BYTES));
    let mut notes = BufWriter::new(tempfile::spooled_tempfile(MAX_BYTES));
    let mut count = 0;
    for_each_game(file, |game| {
        count += 1;
        write(&mut checked, &game.record, count == 1).context(NO_ROOM)?;
        note_title(&mut notes, count, &game).context(NO_ROOM)
    })?;

    checked.rewind().context(NO_ROOM)?;
    notes.rewind().context(NO_ROOM)?;
    let mut out = io::stdout().lock();
    io::copy(checked.get_mut(), &mut out)?;
    out.flush()?;
    io::copy(notes.get_mut(), &mut io::stderr())?;
    Ok(())
}

/// Says which lines above the game with this number were left out.
fn note_title(out: &mut impl Write, number: usize, game: &TitledRecord) -> io::Result<()> {
    for line in &game.title {
        let line = line.replace(char::is_control, " ");
        writeln!(
            out,
            "fanorona: game {number}: left out `{line}`, which is no tag and no turn"
        )?;
    }
    Ok(())
}

/// Writes a record, after a blank line unless it is the first.
pub fn write(out: &mut impl Write, record: &Record, is_first: bool) -> io::Result<()> {
    if !is_first {
        writeln!(out)?;
    }
    writeln!(out, "{}", record.to_string().trim_end())
}

/// Reads the games of `file` one at a time. The name `-` means standard input.
fn for_each_game(file: &Path, mut visit: impl FnMut(TitledRecord) -> Result<()>) -> Result<()> {
    let unreadable = || format!("cannot read {}", file.display());
    let refusal = |error| anyhow!("{}: {}", file.display(), describe(&error));
    let mut source: Box<dyn Read> = if file == Path::new("-") {
        Box::new(io::stdin())
    } else {
        Box::new(File::open(file).with_context(unreadable)?)
    };

    let mut stream = Stream::new();
    let mut piece = vec![0; PIECE_BYTES];
    loop {
        let length = source.read(&mut piece).with_context(unreadable)?;
        stream.feed(&piece[..length]).map_err(refusal)?;
        while let Some(game) = stream.next_game().map_err(refusal)? {
            visit(game)?;
        }
        if length == 0 {
            return Ok(());
        }
    }
}

fn describe(error: &RecordError) -> String {
    match (&error.cause, error.game) {
        // The library's own message tells of limits on the whole file, which do not hold here.
        (Cause::TooLarge, Some(game)) => format!(
            "game {game}: too large: a game has at most {} MiB, \
             {MAX_TURNS} turns and {MAX_TAGS} tags",
            MAX_BYTES >> 20
        ),
        _ => error.numbered(),
    }
}
