//! A theme's colours, and what each becomes when an ink partly covers it.

use std::sync::OnceLock;

use super::ink::Ink;
use crate::model::Theme;

/// Coverage goes from 0 to this. More steps look no smoother, and make larger files.
pub(super) const OPAQUE: u8 = 5;
/// The one index that no colour has, for GIF frames.
pub(super) const TRANSPARENT: u8 = 255;

/// The number of steps from a stone's lightest colour to its darkest.
pub(super) const STONE_SHADES: u8 = 16;

/// The inks that meet along edges, and so need the colours between them.
const NEIGHBORS: [(Ink, &[Ink]); 6] = {
    use Ink::{
        Black, BlackRim, Board, Choice, Flame, Frame, Fur, Halo, Leaf, Line, Medallion, Muted,
        Page, Path, Sand, Shadow, Taken, Text, White, WhiteRim, Yolk,
    };
    [
        (Page, &[Text, Muted, Frame, WhiteRim, BlackRim, Path]),
        (
            Board,
            &[
                Frame, Line, Shadow, Halo, Path, Choice, Taken, White, WhiteRim, Black, BlackRim,
            ],
        ),
        (Halo, &[Path, Choice, Taken, Line]),
        (White, &[Black, WhiteRim]),
        (Black, &[BlackRim, Path, Choice, Taken]),
        (
            Medallion,
            &[Page, Black, White, Fur, Sand, Leaf, Flame, Yolk],
        ),
    ]
};

pub(super) type Rgb = [u8; 3];
/// For each coverage, the index that each index turns into.
pub(super) type BlendTable = [[u8; 256]; OPAQUE as usize + 1];

pub(super) struct Palette {
    colors: Vec<Rgb>,
    blends: Vec<BlendTable>,
}

impl Palette {
    pub fn of(theme: Theme) -> &'static Self {
        static PALETTES: [OnceLock<Palette>; Theme::ALL.len()] =
            [const { OnceLock::new() }; Theme::ALL.len()];
        PALETTES[theme as usize].get_or_init(|| Self::new(theme))
    }

    fn new(theme: Theme) -> Self {
        // The colours that lie between two inks, in even steps.
        let ramp = |from: Ink, to: Ink, steps: u8| {
            (1..steps).map(move |step| {
                let share = f32::from(step) / f32::from(steps);
                mix(from.rgb(theme), to.rgb(theme), share)
            })
        };
        let mut colors = Ink::ALL.map(|ink| ink.rgb(theme)).to_vec();
        colors.extend(ramp(Ink::WhiteShade, Ink::White, STONE_SHADES));
        colors.extend(ramp(Ink::Black, Ink::BlackShine, STONE_SHADES));
        for (ink, neighbors) in NEIGHBORS {
            for &neighbor in neighbors {
                colors.extend(ramp(ink, neighbor, OPAQUE));
            }
        }

        let mut palette = Self {
            colors,
            blends: Vec::new(),
        };
        palette.blends = Ink::ALL
            .into_iter()
            .map(|ink| palette.blend_table(ink))
            .collect();
        palette
    }

    fn blend_table(&self, ink: Ink) -> BlendTable {
        let mut blends = [[ink as u8; 256]; OPAQUE as usize + 1];
        blends[0] = std::array::from_fn(|index| index as u8);
        for coverage in 1..OPAQUE {
            let share = f32::from(coverage) / f32::from(OPAQUE);
            for (result, &under) in blends[usize::from(coverage)].iter_mut().zip(&self.colors) {
                *result = self.nearest(mix(under, self.colors[ink as usize], share));
            }
        }
        blends
    }

    /// The index of the colour that is most like `wanted`. The first wins a tie.
    pub fn nearest(&self, wanted: Rgb) -> u8 {
        let distance = |color: &Rgb| -> u32 {
            (0..3)
                .map(|channel| u32::from(color[channel].abs_diff(wanted[channel])).pow(2))
                .sum()
        };
        // With the index in the low byte, a plain minimum finds it, and needs no branch.
        let ranked = self
            .colors
            .iter()
            .zip(0..)
            .map(|(color, index)| (distance(color) << 8) | index);
        ranked.min().unwrap_or(0) as u8
    }

    pub fn blends(&self, ink: Ink) -> &BlendTable {
        &self.blends[ink as usize]
    }

    /// Red, green and blue for each index in turn.
    pub fn bytes(&self) -> &[u8] {
        self.colors.as_flattened()
    }
}

/// The colour that lies `share` of the way from `from` to `to`.
pub(super) fn mix(from: Rgb, to: Rgb, share: f32) -> Rgb {
    std::array::from_fn(|channel| {
        let mixed = f32::from(from[channel]) * (1.0 - share) + f32::from(to[channel]) * share;
        (mixed + 0.5) as u8
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn contrast(theme: Theme, one: Ink, other: Ink) -> f32 {
        let luminance = |ink: Ink| {
            let [red, green, blue] = ink
                .rgb(theme)
                .map(|channel| (f32::from(channel) / 255.0).powf(2.2));
            0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
        };
        (luminance(one) / luminance(other)).max(luminance(other) / luminance(one))
    }

    #[test]
    fn inks_come_first_and_the_transparent_index_stays_free() {
        for theme in Theme::ALL {
            let colors = &Palette::of(theme).colors;
            assert!((129..=usize::from(TRANSPARENT)).contains(&colors.len()));
            assert!(
                Ink::ALL
                    .iter()
                    .all(|&ink| colors[ink as usize] == ink.rgb(theme))
            );
        }
    }

    #[test]
    fn everything_stands_out_by_lightness_alone() {
        for theme in Theme::ALL {
            let least = if theme == Theme::HighContrast {
                4.5
            } else {
                3.0
            };
            for (one, other) in [
                (Ink::Path, Ink::Halo),
                (Ink::Choice, Ink::Halo),
                (Ink::Taken, Ink::Halo),
                (Ink::Text, Ink::Page),
                (Ink::Muted, Ink::Page),
                (Ink::Line, Ink::Board),
                (Ink::WhiteShade, Ink::Black),
            ] {
                assert!(
                    contrast(theme, one, other) >= least,
                    "{one:?} on {other:?} in {theme:?}"
                );
            }
        }
    }
}
