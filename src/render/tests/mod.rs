//! Tests of the finished files, read back by decoders.

mod boards;
mod charts;
mod replays;

use image::RgbImage;

use super::{Nameplate, canvas::Pixel, ink::Ink};
use crate::{model::Theme, rules::ByColor};

fn named(name: &str) -> Nameplate {
    Nameplate {
        name: name.into(),
        fallback: "account".into(),
        portrait: None,
    }
}

fn players() -> ByColor<Nameplate> {
    ByColor {
        white: named("Hery"),
        black: named("Voahangy"),
    }
}

fn decoded(png: &[u8]) -> RgbImage {
    image::load_from_memory(png).unwrap().into_rgb8()
}

/// The pixels within `reach` of a place, across and down.
fn patch(image: &RgbImage, (x, y): Pixel, reach: i32) -> Vec<[u8; 3]> {
    let row = |y: i32| (x - reach..x + reach).map(move |x| image.get_pixel(x as u32, y as u32).0);
    (y - reach..y + reach).flat_map(row).collect()
}

/// Whether over a tenth of the pixels round a place have the light theme's `ink`.
fn shows(image: &RgbImage, at: Pixel, reach: i32, ink: Ink) -> bool {
    let pixels = patch(image, at, reach);
    let color = ink.rgb(Theme::Light);
    let matching = pixels.iter().filter(|&&pixel| pixel == color).count();
    matching * 10 > pixels.len()
}
