//! GIF's compression, for frames that are nearly all transparent.
//!
//! A replay's frames are tall, as the counts and the footer change along with the stones, and the
//! `gif` crate spends a look-up on each of their pixels. This crosses a transparent stretch with
//! one look-up. It is kept only while the `render` benchmark finds it twice as fast as that crate.

use super::palette::TRANSPARENT;

const PIXEL_BITS: u8 = 8;
const CLEAR: u16 = 1 << PIXEL_BITS;
const END: u16 = CLEAR + 1;
const MAX_CODES: usize = 4096;

/// An LZW compressor. Its table takes 2 MB, so one should serve all the frames of a replay.
pub struct Compressor {
    /// For a code and a pixel, the code of that phrase with the pixel added, or 0.
    longer: Vec<u16>,
    /// The slots of `longer` in use, in the order of their codes.
    used: Vec<usize>,
    /// The codes for one transparent pixel, for two, and so on.
    gaps: Vec<u16>,
}

impl Default for Compressor {
    fn default() -> Self {
        Self {
            longer: vec![0; MAX_CODES << PIXEL_BITS],
            used: Vec::new(),
            gaps: vec![TRANSPARENT.into()],
        }
    }
}

impl Compressor {
    /// Returns the code size and then the codes, for `gif::Encoder::write_lzw_pre_encoded_frame`.
    pub fn compress(&mut self, mut pixels: &[u8]) -> Vec<u8> {
        let mut output = BitWriter {
            bytes: vec![PIXEL_BITS],
            waiting: 0,
            waiting_count: 0,
        };
        self.forget();
        output.push(CLEAR, self.code_width());

        while !pixels.is_empty() {
            let (code, length) = self.longest_phrase(pixels);
            output.push(code, self.code_width());
            pixels = &pixels[length..];
            if self.next_code() == MAX_CODES - 1 {
                output.push(CLEAR, self.code_width());
                self.forget();
            } else {
                // The decoder adds a code after the last phrase too. Any pixel will do there.
                self.learn(code, pixels.first().copied().unwrap_or_default());
            }
        }

        output.push(END, self.code_width());
        output.finish()
    }

    /// The code and length of the longest known phrase that begins `pixels`, which is not empty.
    fn longest_phrase(&self, pixels: &[u8]) -> (u16, usize) {
        let mut code = u16::from(pixels[0]);
        let mut length = 1;
        if pixels[0] == TRANSPARENT {
            let longest_known = pixels.len().min(self.gaps.len());
            length = leading_gap(&pixels[..longest_known]);
            code = self.gaps[length - 1];
        }

        while let Some(&next) = pixels.get(length) {
            let longer = self.longer[slot(code, next)];
            if longer == 0 {
                break;
            }
            code = longer;
            length += 1;
        }
        (code, length)
    }

    fn next_code(&self) -> usize {
        usize::from(END) + 1 + self.used.len()
    }

    fn code_width(&self) -> u32 {
        (self.next_code() - 1).ilog2() + 1
    }

    fn learn(&mut self, code: u16, next: u8) {
        let new = self.next_code() as u16;
        self.longer[slot(code, next)] = new;
        self.used.push(slot(code, next));
        if next == TRANSPARENT && self.gaps.last() == Some(&code) {
            self.gaps.push(new);
        }
    }

    fn forget(&mut self) {
        for slot in self.used.drain(..) {
            self.longer[slot] = 0;
        }
        self.gaps.truncate(1);
    }
}

fn slot(code: u16, pixel: u8) -> usize {
    usize::from(pixel) * MAX_CODES + usize::from(code)
}

/// How many transparent pixels `pixels` begins with. Whole chunks are compared first, for speed.
fn leading_gap(pixels: &[u8]) -> usize {
    const CHUNK: [u8; 16] = [TRANSPARENT; 16];
    let (chunks, _) = pixels.as_chunks();
    let in_chunks = CHUNK.len() * chunks.iter().take_while(|&&chunk| chunk == CHUNK).count();
    let after_chunks = pixels[in_chunks..]
        .iter()
        .take_while(|&&pixel| pixel == TRANSPARENT);
    in_chunks + after_chunks.count()
}

/// Packs codes into bytes, lowest bit first.
struct BitWriter {
    bytes: Vec<u8>,
    /// The bits that do not fill a byte yet.
    waiting: u32,
    waiting_count: u32,
}

impl BitWriter {
    fn push(&mut self, code: u16, width: u32) {
        self.waiting |= u32::from(code) << self.waiting_count;
        self.waiting_count += width;
        while self.waiting_count >= 8 {
            self.bytes.push(self.waiting as u8);
            self.waiting >>= 8;
            self.waiting_count -= 8;
        }
    }

    /// Pads the last byte with zeros.
    fn finish(mut self) -> Vec<u8> {
        self.push(0, 7);
        self.bytes
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_gif_crate_reads_back_what_was_compressed() {
        let mut random = fastrand::Rng::with_seed(1);
        let mut compressor = Compressor::default();
        // The short lengths end on each change of code width, and the long ones fill the table.
        let noise = (1..1900).chain(3800..3950).map(|length| (length, 0));
        for (length, longest_gap) in noise.chain([(60_000, 3), (60_000, 40), (60_000, 5000)]) {
            let mut pixels = Vec::new();
            while pixels.len() < length {
                pixels.extend(std::iter::repeat_n(
                    TRANSPARENT,
                    random.usize(..=longest_gap),
                ));
                pixels.push(random.u8(..));
            }
            pixels.truncate(length);

            let width = length as u16;
            let buffer = compressor.compress(&pixels).into();
            let mut encoder = gif::Encoder::new(Vec::new(), width, 1, &[0; 768]).unwrap();
            encoder
                .write_lzw_pre_encoded_frame(&gif::Frame {
                    width,
                    height: 1,
                    buffer,
                    ..Default::default()
                })
                .unwrap();
            let file = encoder.into_inner().unwrap();

            let mut decoder = gif::Decoder::new(file.as_slice()).unwrap();
            assert!(
                decoder.read_next_frame().unwrap().unwrap().buffer == pixels,
                "{length} pixels"
            );
            assert!(decoder.read_next_frame().unwrap().is_none());
        }
    }
}
