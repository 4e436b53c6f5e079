//! Encodes a canvas as a PNG file.

use super::{canvas::Canvas, error::RenderError, palette::Palette};

/// This is the quickest level that keeps a crowded board under 40 KB.
const COMPRESSION: png::DeflateCompression = png::DeflateCompression::Level(2);

impl Canvas {
    pub fn png(&self) -> Result<Vec<u8>, RenderError> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.width as u32, self.height as u32);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(Palette::of(self.theme).bytes());
        encoder.set_deflate_compression(COMPRESSION);
        // Filters predict shades, and would only scramble the indexes of a palette.
        encoder.set_filter(png::Filter::NoFilter);

        let mut writer = encoder.write_header()?;
        writer.write_image_data(&self.pixels)?;
        writer.finish()?;
        Ok(bytes)
    }
}
