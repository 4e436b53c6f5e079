//! Reads a file of any size piece by piece, and keeps little more than one game in memory.

use super::{
    Cause, MAX_BYTES, RecordError, TitledRecord,
    encoding::TextDecoder,
    raw_game::RawGame,
    tokens::{LOOK_AHEAD, LineState, Tokens},
};

/// With this much text after a game, nothing that is still to come can change how it reads.
const MARGIN: usize = 10 * LOOK_AHEAD;

/// [`feed`](Self::feed) it a piece, then call [`next_game`](Self::next_game) until that gives none.
pub(crate) struct Stream {
    decoder: TextDecoder,
    text: String,
    /// How many bytes of `text` have become games.
    used: usize,
    /// Unknown until the first game has been read.
    line_state: Option<LineState>,
    /// How much unread text the next try waits for. It doubles, so a long game takes linear time.
    wanted: usize,
    has_ended: bool,
    games_read: usize,
}

impl Stream {
    pub fn new() -> Self {
        Self {
            decoder: TextDecoder::new(),
            text: String::new(),
            used: 0,
            line_state: None,
            wanted: 0,
            has_ended: false,
            games_read: 0,
        }
    }

    /// Adds the next bytes of the file. An empty piece ends it.
    pub fn feed(&mut self, piece: &[u8]) -> Result<(), RecordError> {
        self.text.drain(..self.used);
        self.used = 0;
        self.has_ended = piece.is_empty();
        self.text += &self.decoder.decode(piece, self.has_ended)?;
        Ok(())
    }

    /// Gives no game if the file has ended or another piece is needed.
    pub fn next_game(&mut self) -> Result<Option<TitledRecord>, RecordError> {
        let unread = &self.text[self.used..];
        let is_full = unread.len() > MAX_BYTES;
        let can_wait = !self.has_ended && !is_full;
        if can_wait && unread.len() < self.wanted {
            return Ok(None);
        }
        self.wanted = 2 * unread.len();

        // Comments read differently in a file of one line, and a line break may be still to come.
        let line_state = self
            .line_state
            .unwrap_or_else(|| LineState::at_start(unread));
        if can_wait && self.line_state.is_none() && line_state.is_only_line {
            return Ok(None);
        }

        let mut tokens = Tokens::resume(unread, line_state);
        let taken = RawGame::take(&mut tokens);
        let (bytes_left, line_state) = tokens.pause();

        // An error may be no more than a tag or a comment that the end of a piece cut in two.
        let has_error = match &taken {
            Ok(game) => game.as_ref().is_some_and(RawGame::is_broken),
            Err(_) => true,
        };
        if can_wait && (has_error || bytes_left < MARGIN) {
            return Ok(None);
        }

        let game_number = self.games_read + 1;
        let in_this_game = |error: RecordError| error.in_game(game_number);
        if !self.has_ended && bytes_left < MARGIN {
            return Err(in_this_game(Cause::TooLarge.into()));
        }
        let record = match taken.map_err(in_this_game)? {
            Some(game) => {
                self.games_read += 1;
                Some(game.into_record().map_err(in_this_game)?)
            }
            None if self.games_read == 0 => return Err(Cause::NoGame.into()),
            None => None,
        };

        self.used = self.text.len() - bytes_left;
        self.line_state = Some(line_state);
        self.wanted = 0;
        Ok(record)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::record::{Record, read_bytes};

    fn in_pieces(bytes: &[u8], size: usize) -> Result<Vec<Record>, RecordError> {
        let mut stream = Stream::new();
        let mut records = Vec::new();
        let end_of_file: &[u8] = &[];
        for piece in bytes.chunks(size).chain([end_of_file]) {
            stream.feed(piece)?;
            while let Some(game) = stream.next_game()? {
                records.push(game.record);
            }
        }
        Ok(records)
    }

    fn marked_utf16(text: &str) -> Vec<u8> {
        format!("\u{feff}{text}")
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect()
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
        let mut games = || -> String {
            (0..150)
                .map(|_| parts[random.usize(..parts.len())])
                .collect()
        };

        let endings = [
            "",
            "\n",
            &long,
            "e2e3 {",
            "[White \"",
            "e2e3 e5e4 *",
            "the end",
        ];
        for ending in endings {
            let text = [games(), long.clone(), games(), ending.to_owned()].concat();
            let utf16 = marked_utf16(&text);
            if ending.is_empty() {
                assert!(read_bytes(&utf16).unwrap().len() > 300);
            }
            for bytes in [text.as_bytes(), text.replace('\n', " ").as_bytes(), &utf16] {
                let whole = read_bytes(bytes);
                for size in [7, 1001, usize::MAX] {
                    assert_eq!(in_pieces(bytes, size), whole, "{size}");
                }
            }
        }
    }

    #[test]
    fn a_mark_or_a_character_may_be_split_between_pieces() {
        let text = "[White \"Zoé 𝐀\"]\ne2e3 *";
        for bytes in [format!("\u{feff}{text}").into_bytes(), marked_utf16(text)] {
            let records = in_pieces(&bytes, 1).unwrap();
            assert_eq!(records[0].players.white.as_deref(), Some("Zoé 𝐀"));
        }
    }

    #[test]
    fn a_stray_byte_is_refused_wherever_it_stands() {
        let text = "[White \"Zoé\"]\ne2e3 *";
        for good in [text.as_bytes().to_vec(), marked_utf16(text)] {
            for index in 0..=good.len() {
                let mut bytes = good.clone();
                bytes.insert(index, 0xE9);
                for size in [1, usize::MAX] {
                    assert_eq!(
                        in_pieces(&bytes, size),
                        Err(Cause::NotText.into()),
                        "{index}"
                    );
                }
            }
        }
    }
}
