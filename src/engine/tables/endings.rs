//! Which variants have endgame tables.

use crate::rules::Variant;

/// A family of tables, all solved under the same rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Endings {
    Standard,
    Dimy,
}

impl Endings {
    pub const ALL: [Self; 2] = [Self::Standard, Self::Dimy];

    /// The tables for games of `variant`. They apply to a vela only once its giving is over.
    #[inline]
    pub const fn of(variant: Variant) -> Option<Self> {
        match variant {
            Variant::Standard | Variant::Vela => Some(Self::Standard),
            Variant::Dimy => Some(Self::Dimy),
            Variant::Simple => None,
        }
    }

    #[inline]
    pub const fn rules(self) -> Variant {
        match self {
            Self::Standard => Variant::Standard,
            Self::Dimy => Variant::Dimy,
        }
    }
}
