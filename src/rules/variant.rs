//! The boards and sets of rules that can be played.

use std::{fmt, str::FromStr};

use super::PointSet;

/// A board and a set of rules. It is written and parsed by its lower-case name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Variant {
    /// Fanoron-Tsivy: 9×5, with compulsory captures and chains.
    #[default]
    Standard,
    /// Fanoron-Dimy: the same rules on 5×5.
    Dimy,
    /// 9×5, where capturing is optional and a turn is one step.
    Simple,
    /// The game that follows a lost one. Black gives White a stone each turn until five are left,
    /// and then the standard rules apply. See
    /// [`Position::stones_to_give`](super::Position::stones_to_give).
    Vela,
}

impl Variant {
    /// Every variant, the default first.
    pub const ALL: &[Self] = &[Self::Standard, Self::Dimy, Self::Simple, Self::Vela];

    /// The name in records and on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Standard => "standard",
            Self::Dimy => "dimy",
            Self::Simple => "simple",
            Self::Vela => "vela",
        }
    }

    /// The board's width in points.
    pub const fn files(self) -> u8 {
        match self {
            Self::Standard | Self::Simple | Self::Vela => 9,
            Self::Dimy => 5,
        }
    }

    /// Every point of the board.
    pub const fn points(self) -> PointSet {
        PointSet::from_ranks([(1 << self.files()) - 1; 5])
    }

    /// Whether a turn must capture when it can. In a vela this holds after the giving.
    pub(crate) const fn must_capture(self) -> bool {
        !matches!(self, Self::Simple)
    }

    /// Whether a stone that captured may capture again in the same turn. In a vela this holds
    /// after the giving.
    pub(crate) const fn has_chains(self) -> bool {
        !matches!(self, Self::Simple)
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// A name that is no [`Variant`]'s.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no variant {0:?}; there are standard, dimy, simple and vela")]
pub struct UnknownVariant(String);

impl FromStr for Variant {
    type Err = UnknownVariant;

    fn from_str(name: &str) -> Result<Self, UnknownVariant> {
        let known = Self::ALL
            .iter()
            .find(|variant| variant.name().eq_ignore_ascii_case(name.trim()));
        known
            .copied()
            .ok_or_else(|| UnknownVariant(name.to_owned()))
    }
}
