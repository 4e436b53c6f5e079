//! Measures and draws lines of text in the embedded font.

use std::sync::{LazyLock, OnceLock};

use ab_glyph::{Font, FontRef, GlyphId, ScaleFont};
use image::{GrayImage, Luma};
use unicode_normalization::UnicodeNormalization;

use super::{
    canvas::{Canvas, Pixel},
    ink::Ink,
    mask::Mask,
};

/// Sizes are pixels to the em, and even.
const MAX_SIZE: u8 = 36;
/// This is more than any line can show. The rest of a text is not even read.
const MAX_CHARS: usize = 160;
/// The height of a capital or a digit, in ems.
const CAP_HEIGHT: f32 = 0.727;
const SOFT_HYPHEN: char = '\u{AD}';

static FONT: LazyLock<FontRef> = LazyLock::new(|| {
    FontRef::try_from_slice(include_bytes!("../../assets/fonts/Inter-SemiBold.otf"))
        .expect("the embedded font is valid")
});

/// Composes accents, and turns ornamental letters into plain ones and all white space into spaces.
pub(super) fn plain(text: &str) -> impl Iterator<Item = char> {
    // Fractions are not normalised, because a score of 1½ would become 11/2.
    const FRACTIONS: [char; 3] = ['¼', '½', '¾'];
    let letters = text.split_inclusive(FRACTIONS).flat_map(|piece| {
        let (letters, fraction) = piece.split_at(piece.trim_end_matches(FRACTIONS).len());
        letters
            .chars()
            .take(MAX_CHARS)
            .nfkc()
            .chain(fraction.chars())
    });
    letters
        .take(MAX_CHARS)
        .map(|letter| if letter.is_whitespace() { ' ' } else { letter })
}

pub(super) fn can_draw(letter: char) -> bool {
    !letter.is_control() && letter != SOFT_HYPHEN && FONT.glyph_id(letter) != GlyphId(0)
}

/// What the font can show of `text`, with single spaces.
pub(super) fn drawable(text: &str) -> String {
    let kept: String = plain(text).filter(|&letter| can_draw(letter)).collect();
    kept.split_whitespace().collect::<Vec<_>>().join(" ")
}

struct Letter {
    character: char,
    /// The distance to the next letter, in ems.
    advance: f32,
}

impl Letter {
    fn new(character: char) -> Self {
        let advance = FONT
            .as_scaled(scale(1.0))
            .h_advance(FONT.glyph_id(character));
        Self { character, advance }
    }
}

/// One line, ready to be measured and drawn.
pub(super) struct Label {
    letters: Vec<Letter>,
    size: u8,
}

impl Label {
    /// An odd `size` is rounded down.
    pub fn new(text: &str, size: u8) -> Self {
        Self {
            letters: drawable(text).chars().map(Letter::new).collect(),
            size: size.min(MAX_SIZE) / 2 * 2,
        }
    }

    /// Shrinks as far as the size `smallest` to fit `width`, and then cuts the end off.
    pub fn fitted(mut self, width: i32, smallest: u8) -> Self {
        while self.width() > width && self.size >= smallest + 2 {
            self.size -= 2;
        }
        if self.width() > width {
            self.cut_to(width);
        }
        self
    }

    fn cut_to(&mut self, width: i32) {
        let ellipsis = Letter::new('…');
        let room = width - (ellipsis.advance * f32::from(self.size)).ceil() as i32;
        while let Some(last) = self.letters.last()
            && (last.character == ' ' || self.width() > room)
        {
            self.letters.pop();
        }
        self.letters.push(ellipsis);
    }

    pub fn width(&self) -> i32 {
        let ems: f32 = self.letters.iter().map(|letter| letter.advance).sum();
        (ems * f32::from(self.size)).round() as i32
    }

    /// Starts at `left`, with the middle of the capitals at `middle`.
    pub fn draw(&self, canvas: &mut Canvas, (left, middle): Pixel, ink: Ink) {
        let cache = glyph_cache(self.size);
        let baseline = middle + (CAP_HEIGHT * f32::from(self.size) / 2.0).round() as i32;
        let mut x = left as f32;
        for letter in &self.letters {
            let at = (x.round() as i32, baseline);
            let new_mask = || rasterize(letter.character, self.size);
            match cache.get(letter.character as usize) {
                Some(slot) => canvas.stamp(slot.get_or_init(new_mask), at, ink),
                None => canvas.stamp(&new_mask(), at, ink),
            }
            x += letter.advance * f32::from(self.size);
        }
    }

    pub fn draw_centered(&self, canvas: &mut Canvas, (x, y): Pixel, ink: Ink) {
        self.draw(canvas, (x - self.width() / 2, y), ink);
    }

    pub fn draw_ending_at(&self, canvas: &mut Canvas, (right, y): Pixel, ink: Ink) {
        self.draw(canvas, (right - self.width(), y), ink);
    }
}

/// `ab_glyph` scales by the height of a line, not by the em.
fn scale(size: f32) -> f32 {
    size * FONT.height_unscaled() / FONT.units_per_em().unwrap_or(1.0)
}

/// The masks of one size, by character. Only Latin-1 is kept, so that names cannot make it grow.
type GlyphCache = [OnceLock<Mask>; 256];

fn glyph_cache(size: u8) -> &'static GlyphCache {
    const SIZES: usize = MAX_SIZE as usize / 2 + 1;
    static CACHES: [OnceLock<Box<GlyphCache>>; SIZES] = [const { OnceLock::new() }; SIZES];
    CACHES[usize::from(size / 2)].get_or_init(|| Box::new([const { OnceLock::new() }; 256]))
}

fn rasterize(letter: char, size: u8) -> Mask {
    let glyph = FONT.glyph_id(letter).with_scale(scale(size.into()));
    let Some(outline) = FONT.outline_glyph(glyph) else {
        return Mask::default();
    };
    let bounds = outline.px_bounds();
    let mut image = GrayImage::new(bounds.width() as u32, bounds.height() as u32);
    outline.draw(|x, y, coverage| {
        if let Some(pixel) = image.get_pixel_mut_checked(x, y) {
            *pixel = Luma([(coverage * 255.0) as u8]);
        }
    });
    Mask::from_image(&image, bounds.min.x as i32, bounds.min.y as i32)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_score_keeps_its_fraction() {
        assert_eq!(drawable("(1½) 𝐀nn"), "(1½) Ann");
    }

    #[test]
    fn a_line_shrinks_before_it_is_cut() {
        let text = "Les Noirs gagnent : les Blancs n’ont plus aucune pierre";
        let shrunk = Label::new(text, 32).fitted(600, 16);
        assert!(shrunk.width() <= 600 && shrunk.size < 32);
        assert_eq!(shrunk.letters.len(), text.chars().count());

        let cut = Label::new(text, 32).fitted(200, 24);
        assert!((160..=200).contains(&cut.width()));
        assert_eq!(cut.size, 24);
        assert_eq!(cut.letters.last().unwrap().character, '…');
    }
}
