//! Pictures: boards, replays and charts. All text arrives already worded.
//!
//! Shapes are drawn once at four times their size and scaled down. After that a picture is only copies and table
//! look-ups in a palette of under 256 colours, which PNG and GIF both take as it is.

mod backdrop;
mod canvas;
mod chart;
mod ink;
mod layout;
mod lzw;
mod marks;
mod mask;
mod nameplate;
mod palette;
mod replay;
mod scene;
mod shapes;
mod stone;
#[cfg(test)]
mod tests;
mod text;

pub use chart::{AdvantageChart, RatingChart};
pub use nameplate::Nameplate;
pub use replay::Replay;
pub use scene::{Footer, Scene};

use crate::rules::{ByColor, Variant};

/// Why there is no picture.
#[derive(Debug, thiserror::Error)]
pub enum RenderError {
    /// The PNG encoder failed.
    #[error("cannot encode the PNG: {0}")]
    Png(#[from] png::EncodingError),
    /// The GIF encoder failed.
    #[error("cannot encode the GIF: {0}")]
    Gif(#[from] gif::EncodingError),
    /// The limit, in bytes, is too low for a single frame.
    #[error("not even one frame of the replay fits in {0} bytes")]
    TooLarge(usize),
}

/// Builds the default theme's sprites, which the first picture would otherwise wait for.
pub fn warm_up() {
    std::sync::LazyLock::force(&shapes::SHAPES);
    Scene::new(Variant::Standard.start(), ByColor::default(), Footer::default()).draw(&[]);
}
