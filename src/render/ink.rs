//! The colours of each theme, named by what they are for.

use crate::{model::Theme, rules::Color};

/// A colour to draw with. No meaning rests on hue alone: each kind of mark also has its own shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ink {
    Page,
    Text,
    Muted,
    Board,
    Frame,
    Line,
    Shadow,
    /// The outline of marks, and the writing on them.
    Halo,
    /// What was played.
    Path,
    /// What can be played.
    Choice,
    /// What is or would be captured.
    Taken,
    White,
    WhiteShade,
    WhiteRim,
    Black,
    BlackShine,
    BlackRim,
    /// The ground of a portrait. This and the rest are the same in every theme.
    Medallion,
    Fur,
    Sand,
    Leaf,
    Moss,
    Flame,
    Yolk,
    Ash,
    Azure,
}

impl Ink {
    /// In the order of declaration, so that an ink's number is its place in the palette.
    pub const ALL: [Self; 26] = [
        Self::Page,
        Self::Text,
        Self::Muted,
        Self::Board,
        Self::Frame,
        Self::Line,
        Self::Shadow,
        Self::Halo,
        Self::Path,
        Self::Choice,
        Self::Taken,
        Self::White,
        Self::WhiteShade,
        Self::WhiteRim,
        Self::Black,
        Self::BlackShine,
        Self::BlackRim,
        Self::Medallion,
        Self::Fur,
        Self::Sand,
        Self::Leaf,
        Self::Moss,
        Self::Flame,
        Self::Yolk,
        Self::Ash,
        Self::Azure,
    ];

    pub const fn stone(color: Color) -> Self {
        match color {
            Color::White => Self::White,
            Color::Black => Self::Black,
        }
    }

    pub const fn rim(color: Color) -> Self {
        match color {
            Color::White => Self::WhiteRim,
            Color::Black => Self::BlackRim,
        }
    }

    #[expect(
        clippy::unreadable_literal,
        reason = "colours are known by their six digits"
    )]
    pub const fn rgb(self, theme: Theme) -> [u8; 3] {
        let by_theme: [u32; 3] = match self {
            //           light     dark      contrast
            Self::Page => [0xFBF5EA, 0x1E1F23, 0x000000],
            Self::Text => [0x2E2118, 0xF3EEE6, 0xFFFFFF],
            Self::Muted => [0x7D6853, 0xA8A29A, 0xE0E0E0],
            Self::Board => [0xE2B676, 0x604A39, 0xF5D98A],
            Self::Frame => [0xA8743C, 0x3D2E23, 0x9C7A1E],
            Self::Line => [0x6B4420, 0xC9AC85, 0x000000],
            Self::Shadow => [0x4A2A0E, 0x120C08, 0xF5D98A],
            Self::Halo => [0xFFFDF8, 0x17130F, 0xFFFFFF],
            Self::Path => [0x1B5BC4, 0x7CC0FF, 0x0030C0],
            Self::Choice => [0x00735C, 0x62E6B8, 0x005244],
            Self::Taken => [0xC92A1B, 0xFF8A66, 0xB80000],
            Self::White => [0xFFFFFF, 0xFFFDF7, 0xFFFFFF],
            Self::WhiteShade => [0xC9BFAE, 0xB5AC9E, 0xEEEEEE],
            Self::WhiteRim => [0x86704F, 0x2A2018, 0x000000],
            Self::Black => [0x141417, 0x0B0B0E, 0x000000],
            Self::BlackShine => [0x787C88, 0x6A6E7A, 0x303030],
            Self::BlackRim => [0x0E0C0C, 0xA39686, 0x000000],
            Self::Medallion => [0xA9D3C6; 3],
            Self::Fur => [0x96592C; 3],
            Self::Sand => [0xE9C58B; 3],
            Self::Leaf => [0x3F9A35; 3],
            Self::Moss => [0x38582B; 3],
            Self::Flame => [0xE2452B; 3],
            Self::Yolk => [0xF8C929; 3],
            Self::Ash => [0x85878E; 3],
            Self::Azure => [0x1F55C8; 3],
        };
        let [_, red, green, blue] = by_theme[theme as usize].to_be_bytes();
        [red, green, blue]
    }
}
