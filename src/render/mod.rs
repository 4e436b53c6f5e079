//! Pictures: boards, replays and charts. All text arrives already worded.
//!
//! Shapes are drawn once at four times their size and scaled down. After that a picture is only copies and table
//! look-ups in a palette of under 256 colours, which PNG and GIF both take as it is.

mod animation;
mod backdrop;
mod canvas;
mod chart;
mod crosstable;
mod deflate;
mod error;
mod evaluation;
mod huffman;
mod ink;
mod layout;
mod line;
mod lzw;
mod marks;
mod mask;
mod nameplate;
mod palette;
mod png_file;
mod replay;
mod scene;
mod shapes;
mod stone;
#[cfg(test)]
mod tests;
mod text;

pub use chart::{AdvantageChart, RatingChart};
pub use crosstable::{Cell, Crosstable, CrosstableRow, Tone};
#[cfg(feature = "internals")]
pub use deflate::compress as deflate;
pub use error::RenderError;
pub use evaluation::Evaluation;
pub use line::LineReplay;
#[cfg(feature = "internals")]
pub use lzw::Compressor;
pub use nameplate::Nameplate;
pub use replay::Replay;
pub use scene::{Footer, Scene};

use crate::rules::{ByColor, Variant};

/// Builds the default theme's sprites, which the first picture would otherwise wait for.
pub fn warm_up() {
    std::sync::LazyLock::force(&shapes::SHAPES);
    Scene::new(
        Variant::Standard.start(),
        ByColor::default(),
        Footer::default(),
    )
    .draw(&[]);
}
