//! PNG's compression, for pictures made of flat colour and repeated sprites.
//!
//! A general compressor must search for what repeats. Here it is nearly always the row above, or the same spot two
//! points to the left. The `render` benchmark races this against the `png` crate.

use super::{
    huffman::{self, Code},
    layout::CELL,
};

const WINDOW: usize = 32_768;
const LONGEST_COPY: usize = 258;
/// A copy this long ends the search.
const LONG_ENOUGH: usize = 32;
const HASH_BITS: u32 = 13;

const END: usize = 256;
/// Bytes, the end, and lengths.
const SYMBOLS: usize = 286;
const DISTANCE_SYMBOLS: usize = 30;

/// A byte as it is, or a copy of earlier ones.
#[derive(Clone, Copy)]
struct Token {
    /// The byte, or 256 plus the length.
    what: u16,
    /// The distance, as deflate splits it.
    distance_symbol: u8,
    rest_width: u8,
    rest: u16,
}

impl Token {
    /// It has a spare distance symbol, whose code is empty. That saves a branch that cannot be predicted.
    fn byte(byte: u8) -> Self {
        Self {
            what: byte.into(),
            distance_symbol: DISTANCE_SYMBOLS as u8,
            rest_width: 0,
            rest: 0,
        }
    }

    fn copy(length: usize, distance: usize) -> Self {
        let (symbol, rest) = split(distance as u32 - 1, 1);
        Self {
            what: (256 + length) as u16,
            distance_symbol: symbol as u8,
            rest_width: rest.width as u8,
            rest: rest.bits as u16,
        }
    }
}

/// A zlib stream of `data`, whose rows are `stride` bytes long.
pub fn compress(data: &[u8], stride: usize) -> Vec<u8> {
    let mut stream = write_block(&tokens(data, stride));
    stream.extend(adler32(data).to_be_bytes());
    stream
}

/// Takes the longest of three copies: from the left, from above, and from the last token that began alike.
fn tokens(data: &[u8], stride: usize) -> Vec<Token> {
    let mut tokens = Vec::with_capacity(data.len() / 24);
    let mut last_seen = vec![0_u16; 1 << HASH_BITS];
    let mut at = 0;
    while at < data.len() {
        let ahead = &data[at..data.len().min(at + LONGEST_COPY)];
        let (mut length, mut distance) = (0, 0);
        if let Some(&start) = ahead.first_chunk() {
            let slot =
                (u32::from_le_bytes(start).wrapping_mul(0x9E37_79B1) >> (32 - HASH_BITS)) as usize;
            // Places wrap round. One that is stale is merely a poor guess.
            let since_seen =
                (at as u16).wrapping_sub(std::mem::replace(&mut last_seen[slot], at as u16));
            for back in [2 * CELL as usize, stride, since_seen.into()] {
                if length >= LONG_ENOUGH {
                    break;
                }
                // A copy can only be longer than the best if the four bytes up to one beyond it agree.
                let tail = length.max(3) - 3;
                if let Some(wanted) = ahead[tail..].first_chunk::<4>()
                    && back.wrapping_sub(1) < at.min(WINDOW)
                    && data[at - back + tail..].first_chunk() == Some(wanted)
                {
                    let common = common_length(ahead, &data[at - back..]);
                    if common > length {
                        (length, distance) = (common, back);
                    }
                }
            }
        }
        if length == 0 {
            tokens.push(Token::byte(data[at]));
            at += 1;
        } else {
            tokens.push(Token::copy(length, distance));
            at += length;
        }
    }
    tokens
}

fn common_length(one: &[u8], other: &[u8]) -> usize {
    let mut length = 0;
    for (&one, &other) in one
        .as_chunks::<16>()
        .0
        .iter()
        .zip(other.as_chunks::<16>().0)
    {
        if one != other {
            return length
                + (u128::from_le_bytes(one) ^ u128::from_le_bytes(other)).trailing_zeros()
                    as usize
                    / 8;
        }
        length += 16;
    }
    length
        + one[length..]
            .iter()
            .zip(&other[length..])
            .take_while(|(one, other)| one == other)
            .count()
}

/// Deflate writes a number as a symbol for its leading bits, of which it keeps `kept` after the first, and the rest.
fn split(number: u32, kept: u32) -> (usize, Code) {
    let width = (number | 1 << kept).ilog2() - kept;
    (
        ((width << kept) + (number >> width)) as usize,
        Code {
            bits: number & ((1 << width) - 1),
            width,
        },
    )
}

fn symbol(what: usize) -> (usize, Code) {
    match what.saturating_sub(256) {
        0..3 => (what, Code::default()),
        LONGEST_COPY => (SYMBOLS - 1, Code::default()),
        length => {
            let (symbol, rest) = split(length as u32 - 3, 2);
            (END + 1 + symbol, rest)
        }
    }
}

/// The zlib header and a single block, with codes made for these tokens.
fn write_block(tokens: &[Token]) -> Vec<u8> {
    const KINDS: usize = 256 + LONGEST_COPY + 1;
    let (mut kinds, mut distances) = ([0; KINDS], [1; DISTANCE_SYMBOLS + 1]);
    for token in tokens {
        kinds[usize::from(token.what)] += 1;
        distances[usize::from(token.distance_symbol)] += 1;
    }
    let mut counts = [0; SYMBOLS];
    (counts[0], counts[END], distances[DISTANCE_SYMBOLS]) = (1, 1, 0);
    for (what, count) in kinds.into_iter().enumerate() {
        counts[symbol(what).0] += count;
    }
    let (codes, distance_codes) = (huffman::codes(counts), huffman::codes(distances));
    let kind_codes: [Code; KINDS] =
        std::array::from_fn(|what| codes[symbol(what).0].then(symbol(what).1));

    let mut output = Bits {
        bytes: Vec::with_capacity(2 * tokens.len() + 256),
        waiting: 0,
        count: 0,
    };
    // zlib with a 32 KB window; the last block, with codes of its own; how many of each kind of code.
    for (bits, width) in [
        (0x0178, 16),
        (0b101, 3),
        (SYMBOLS - 257, 5),
        (DISTANCE_SYMBOLS - 1, 5),
        (19 - 4, 4),
    ] {
        output.push(bits as u64, width);
    }
    // The widths are themselves coded: here with none of the three repeat symbols, and four bits for each other.
    for width in [0; 3].into_iter().chain([4; 16]) {
        output.push(width, 3);
    }
    for code in codes.iter().chain(&distance_codes[..DISTANCE_SYMBOLS]) {
        output.push((code.width.reverse_bits() >> 28).into(), 4);
    }
    for token in tokens {
        let (symbol, rest) = (
            usize::from(token.distance_symbol),
            Code {
                bits: token.rest.into(),
                width: token.rest_width.into(),
            },
        );
        let (first, second) = (
            kind_codes[usize::from(token.what)],
            distance_codes[symbol].then(rest),
        );
        output.push(
            u64::from(first.bits) | u64::from(second.bits) << first.width,
            first.width + second.width,
        );
    }
    output.push(codes[END].bits.into(), codes[END].width + 7);
    output.bytes
}

/// Packs bits into bytes, lowest first. It always stores eight bytes, and keeps those that are full.
struct Bits {
    bytes: Vec<u8>,
    waiting: u64,
    count: u32,
}

impl Bits {
    fn push(&mut self, bits: u64, width: u32) {
        self.waiting |= bits << self.count;
        self.count += width;
        let full = self.bytes.len() + self.count as usize / 8;
        self.bytes.extend_from_slice(&self.waiting.to_le_bytes());
        self.bytes.truncate(full);
        (self.waiting, self.count) = (self.waiting >> (self.count & !7), self.count & 7);
    }
}

/// zlib's checksum, summed in columns so that the compiler can do many bytes at once.
fn adler32(data: &[u8]) -> u32 {
    const MODULUS: u64 = 65_521;
    const COLUMNS: usize = 32;
    /// No more rows than this can be summed twice over in 16 bits.
    const ROWS: usize = 22;
    let (rows, rest) = data.as_chunks::<COLUMNS>();
    let (mut sum, mut sum_of_sums) = (1, 0);
    for block in rows.chunks(ROWS) {
        let (mut columns, mut earlier) = ([0_u16; COLUMNS], [0_u16; COLUMNS]);
        for row in block {
            for at in 0..COLUMNS {
                earlier[at] += columns[at];
                columns[at] += u16::from(row[at]);
            }
        }
        let weighed = |at: usize| {
            COLUMNS as u32 * u32::from(earlier[at]) + (COLUMNS - at) as u32 * u32::from(columns[at])
        };
        sum_of_sums += sum * (COLUMNS * block.len()) as u64
            + u64::from((0..COLUMNS).map(weighed).sum::<u32>());
        sum += u64::from(columns.into_iter().map(u32::from).sum::<u32>());
    }
    for &byte in rest {
        sum += u64::from(byte);
        sum_of_sums += sum;
    }
    (((sum_of_sums % MODULUS) << 16) | (sum % MODULUS)) as u32
}

#[cfg(test)]
mod tests {
    use std::io::Cursor;

    use crate::{model::Theme, render::canvas::Canvas};

    #[test]
    fn the_png_crate_reads_back_what_was_compressed() {
        let mut random = fastrand::Rng::with_seed(1);
        for (width, height) in [(1, 1), (3, 2), (17, 40), (864, 200), (40_000, 3)] {
            for longest in [1, 8, 600] {
                // Noise, runs, and copies of every length from near and from beyond the window.
                let (mut pixels, size) = (vec![random.u8(..)], (width * height) as usize);
                while pixels.len() < size {
                    let back = random.usize(1..=pixels.len().min(1 << random.clone().u32(..18)));
                    (0..random.usize(..longest))
                        .for_each(|_| pixels.push(pixels[pixels.len() - back]));
                    pixels.push(random.u8(..));
                }
                pixels.truncate(size);
                let file = Canvas {
                    theme: Theme::Light,
                    width,
                    height,
                    pixels: pixels.clone(),
                }
                .png()
                .unwrap();

                let mut decoder = png::Decoder::new(Cursor::new(file));
                decoder.ignore_checksums(false);
                let (mut reader, mut read) = (decoder.read_info().unwrap(), vec![0; size]);
                reader.next_frame(&mut read).unwrap();
                assert!(
                    read == pixels,
                    "{width} by {height}, copies up to {longest}"
                );
            }
        }
    }
}
