//! A canvas as a PNG file.

use super::{canvas::Canvas, deflate, error::RenderError, palette::Palette};

impl Canvas {
    pub fn png(mut self) -> Result<Vec<u8>, RenderError> {
        // Each row begins by naming its filter. Filters predict shades, and would only scramble indexes.
        const NO_FILTER: u8 = 0;
        // In place, as fresh memory of this size would cost as much as the compression.
        let (width, height) = (self.width as usize, self.height as usize);
        self.pixels.reserve_exact(height);
        self.pixels.resize((width + 1) * height, 0);
        for row in (0..height).rev() {
            self.pixels
                .copy_within(row * width..(row + 1) * width, row * (width + 1) + 1);
            self.pixels[row * (width + 1)] = NO_FILTER;
        }
        let (data, palette) = (
            deflate::compress(&self.pixels, width + 1),
            Palette::of(self.theme).bytes(),
        );
        let mut bytes = Vec::with_capacity(data.len() + palette.len() + 128);
        let mut encoder = png::Encoder::new(&mut bytes, self.width as u32, self.height as u32);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(palette);
        let mut writer = encoder.write_header()?;
        writer.write_chunk(png::chunk::IDAT, &data)?;
        writer.finish()?;
        Ok(bytes)
    }
}
