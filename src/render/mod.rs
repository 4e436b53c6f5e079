//! Draws pictures: boards, replays, portraits, charts and crosstables. All text arrives already worded.
//!
//! Shapes are drawn once at four times their size and scaled down. After that a picture is only
//! copies and table look-ups in a palette of under 256 colours, which both PNG and GIF can store.

mod advantage_chart;
mod animals;
mod animation;
mod backdrop;
mod canvas;
mod chart;
mod choice;
mod crosstable;
mod error;
mod evaluation;
mod ink;
mod ladder;
mod layout;
mod lettered;
mod line;
mod lzw;
mod marks;
mod mask;
mod nameplate;
mod palette;
mod png_file;
mod portrait;
mod rating_chart;
mod replay;
mod scene;
mod shapes;
mod stone;
#[cfg(test)]
mod tests;
mod text;

pub use advantage_chart::AdvantageChart;
pub use choice::BoardChoice;
pub use crosstable::{Crosstable, CrosstableCell, CrosstableRow, Divider, Tone};
pub use evaluation::Evaluation;
pub use ladder::LadderChart;
pub use lettered::TURN_LETTERS;
pub use line::LineReplay;
#[cfg(feature = "internals")]
pub use lzw::Compressor;
pub use nameplate::Nameplate;
pub use portrait::portrait_png;
pub use rating_chart::RatingChart;
pub use replay::Replay;
pub use scene::{Footer, Scene};

use crate::rules::{ByColor, Variant};

/// Builds the default theme's sprites, which the first picture would otherwise wait for.
pub fn warm_up() {
    std::sync::LazyLock::force(&shapes::SHAPES);
    let start = Variant::Standard.start();
    Scene::new(start, ByColor::default(), Footer::default()).draw(&[]);
}
