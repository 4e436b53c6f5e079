//! Turns the bytes of a file into text, without guessing.

use encoding_rs::{Decoder, DecoderResult, UTF_8};

use super::Cause;

/// Reads UTF-8, or UTF-16 if a byte-order mark says so. Anything else is an error, because a guess
/// or a replacement character would silently change a player's name.
pub(super) struct TextDecoder {
    decoder: Decoder,
}

impl TextDecoder {
    pub fn new() -> Self {
        Self {
            decoder: UTF_8.new_decoder(),
        }
    }

    /// Decodes the next piece of the file. A character may be split between two pieces.
    pub fn decode(&mut self, piece: &[u8], is_last: bool) -> Result<String, Cause> {
        let capacity = self
            .decoder
            .max_utf8_buffer_length_without_replacement(piece.len())
            .ok_or(Cause::TooLarge)?;
        let mut text = String::with_capacity(capacity);
        let (result, _) = self
            .decoder
            .decode_to_string_without_replacement(piece, &mut text, is_last);

        // Binary files and UTF-16 without its mark can be valid UTF-8, but they hold zero bytes.
        if result != DecoderResult::InputEmpty || text.contains('\0') {
            return Err(Cause::NotText);
        }
        Ok(text)
    }
}
