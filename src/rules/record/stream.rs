//! Reads a file of any size, piece by piece, and holds little more than the game in hand.

use encoding_rs::{Decoder, DecoderResult, UTF_8};

use super::{
    Cause, MAX_BYTES, Record, RecordError, encoding,
    raw_game::RawGame,
    tokens::{LOOK_AHEAD, Layout, Tokens},
};

/// With this much text after a game, nothing that is still to come can change how it reads.
const MARGIN: usize = 10 * LOOK_AHEAD;

/// [`feed`](Self::feed) it a piece, then take games until it has no [`next_game`](Self::next_game).
pub(crate) struct Stream {
    decoder: Decoder,
    text: String,
    /// How much of `text` has become games.
    used: usize,
    /// Unknown until a line break, or the want of one, shows it.
    layout: Option<Layout>,
    /// How much unread text the next try waits for. It doubles, so that a long game takes linear time.
    wanted: usize,
    /// How much unread text one game may need.
    longest: usize,
    ended: bool,
    games: usize,
}

impl Stream {
    /// For a file that begins with `head`, which must be all of it or over [`MAX_BYTES`], and is still to be fed.
    /// Up to that size it reads as in `read_bytes`. A larger one is UTF-8, unless a byte-order mark says otherwise.
    pub fn new(head: &[u8]) -> Self {
        let (encoding, longest) = if head.len() > MAX_BYTES {
            (UTF_8, MAX_BYTES)
        } else {
            (encoding::guess(head), usize::MAX)
        };
        let decoder = encoding.new_decoder();
        Self {
            decoder,
            text: String::new(),
            used: 0,
            layout: None,
            wanted: 0,
            longest,
            ended: false,
            games: 0,
        }
    }

    /// An empty piece ends the file.
    pub fn feed(&mut self, piece: &[u8]) -> Result<(), RecordError> {
        self.text.drain(..std::mem::take(&mut self.used));
        self.ended = piece.is_empty();
        let room = self
            .decoder
            .max_utf8_buffer_length_without_replacement(piece.len())
            .ok_or(Cause::TooLarge)?;
        let mut decoded = String::with_capacity(room);
        let (result, _) =
            self.decoder
                .decode_to_string_without_replacement(piece, &mut decoded, self.ended);
        if result != DecoderResult::InputEmpty || decoded.contains('\0') {
            return Err(Cause::NotText.into());
        }
        self.text.push_str(&decoded);
        Ok(())
    }

    /// Nothing, if the file has ended or another piece is needed.
    pub fn next_game(&mut self) -> Result<Option<Record>, RecordError> {
        let unread = &self.text[self.used..];
        let (ended, full) = (self.ended, unread.len() > self.longest);
        if !ended && !full && unread.len() < self.wanted {
            return Ok(None);
        }
        self.wanted = 2 * unread.len();
        let layout = self.layout.unwrap_or_else(|| Layout::at_start(unread));
        if self.layout.is_none() && layout.one_line && !ended && !full {
            return Ok(None);
        }
        let mut tokens = Tokens::resume(unread, layout);
        let taken = RawGame::take(&mut tokens);
        let (left, layout) = tokens.pause();
        // A fault may be no more than a tag or a comment that the end of a piece cut in two.
        let faulty = taken
            .as_ref()
            .map_or(true, |game| game.as_ref().is_some_and(RawGame::is_broken));
        let record = match (ended || (left >= MARGIN && (full || !faulty)), full) {
            (true, _) => taken.and_then(|game| game.map(RawGame::into_record).transpose()),
            (false, true) => Err(Cause::TooLarge.into()),
            (false, false) => return Ok(None),
        };
        let record = record.map_err(|error| RecordError {
            game: Some(self.games + 1),
            ..error
        })?;
        (self.used, self.layout, self.wanted) = (self.text.len() - left, Some(layout), 0);
        self.games += usize::from(record.is_some());
        if self.games == 0 {
            Err(Cause::NoGame.into())
        } else {
            Ok(record)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::record::read_bytes;

    fn in_pieces(bytes: &[u8], size: usize) -> Result<Vec<Record>, RecordError> {
        let (mut stream, mut records) = (Stream::new(bytes), Vec::new());
        for piece in bytes.chunks(size).chain([&[][..]]) {
            stream.feed(piece)?;
            while let Some(record) = stream.next_game()? {
                records.push(record);
            }
        }
        Ok(records)
    }

    #[test]
    fn a_file_reads_alike_wherever_it_is_cut() {
        let comment = format!("{{{}}}", "1-0\n\n[A \"é\"] ".repeat(MARGIN / 4));
        let long = format!("1. e2-e3A {comment} f4-e5W 1-0\n");
        let parts = [
            "[White \"Zoé\"]\n1. e2e3 ; good\n1... f4e5 *\n",
            "\nRound two\n> d3e3w 0-1 ",
            "[A \"\"] d2e3\n[B \"\"]*",
        ];
        let mut random = fastrand::Rng::with_seed(1);
        for ending in [
            "",
            "\n",
            &long,
            "e2e3 {",
            "[White \"",
            "e2e3 e5e4 *",
            "the end",
        ] {
            let mut games = || {
                (0..150)
                    .map(|_| parts[random.usize(..parts.len())])
                    .collect::<String>()
            };
            let text = [games(), long.clone(), games(), ending.to_owned()].concat();
            let utf16: Vec<_> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
            assert!(!ending.is_empty() || read_bytes(&utf16).unwrap().len() > 300);
            for bytes in [text.as_bytes(), text.replace('\n', " ").as_bytes(), &utf16] {
                let whole = read_bytes(bytes);
                for size in [7, 1001, usize::MAX] {
                    assert_eq!(in_pieces(bytes, size), whole, "{size}");
                }
            }
        }
    }
}
