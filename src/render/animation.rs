//! Encodes a series of pictures as a looping GIF, in which each frame holds only what changed.

use super::{
    canvas::Canvas,
    error::RenderError,
    lzw::Compressor,
    palette::{Palette, TRANSPARENT},
};

pub(super) struct Animation {
    encoder: gif::Encoder<Vec<u8>>,
    compressor: Compressor,
    shown: Canvas,
}

impl Animation {
    /// Delays are in hundredths of a second.
    pub fn starting_with(first: Canvas, delay: u16) -> Result<Self, RenderError> {
        let palette = Palette::of(first.theme).bytes();
        let mut encoder =
            gif::Encoder::new(Vec::new(), first.width as u16, first.height as u16, palette)?;
        encoder.set_repeat(gif::Repeat::Infinite)?;

        // No picture has this index, so the first frame differs everywhere and is stored whole.
        let shown = Canvas {
            pixels: vec![TRANSPARENT; first.pixels.len()],
            ..first
        };
        let mut animation = Self {
            encoder,
            compressor: Compressor::default(),
            shown,
        };
        animation.show(first, delay)?;
        Ok(animation)
    }

    pub fn show(&mut self, next: Canvas, delay: u16) -> Result<(), RenderError> {
        let changed = changes(&self.shown, &next);
        let buffer = self.compressor.compress(&changed.buffer).into();
        self.shown = next;
        let frame = gif::Frame {
            delay,
            buffer,
            ..changed
        };
        Ok(self.encoder.write_lzw_pre_encoded_frame(&frame)?)
    }

    /// The size of the file if it ended here, with its closing byte.
    pub fn size(&self) -> usize {
        self.encoder.get_ref().len() + 1
    }

    pub fn finish(self) -> Result<Vec<u8>, RenderError> {
        Ok(self.encoder.into_inner()?)
    }
}

/// The band of rows in which `next` differs from `shown`, transparent wherever they agree.
fn changes(shown: &Canvas, next: &Canvas) -> gif::Frame<'static> {
    let width = next.width as usize;
    let rows = || {
        shown
            .pixels
            .chunks_exact(width)
            .zip(next.pixels.chunks_exact(width))
    };
    let top = rows().position(|(old, new)| old != new).unwrap_or(0);
    let bottom = rows().rposition(|(old, new)| old != new).unwrap_or(0) + 1;

    let band = top * width..bottom * width;
    let pairs = shown.pixels[band.clone()].iter().zip(&next.pixels[band]);
    gif::Frame {
        top: top as u16,
        width: width as u16,
        height: (bottom - top) as u16,
        transparent: Some(TRANSPARENT),
        dispose: gif::DisposalMethod::Keep,
        buffer: pairs
            .map(|(&old, &new)| if old == new { TRANSPARENT } else { new })
            .collect(),
        ..gif::Frame::default()
    }
}
