//! The value of a `Variant` tag, as people write it.

use unicode_normalization::UnicodeNormalization;

use super::error::excerpt;
use crate::rules::{UnknownVariant, Variant};

/// Letters and digits only, without the game's own name before them.
const NAMES: [(Variant, &str); 3] = [
    (
        Variant::Standard,
        "tsivy sivy 9x5 5x9 tsivy9x5 standard9x5 normal classic classique estandar mahazatra",
    ),
    (Variant::Dimy, "5x5 dimy5x5"),
    (
        Variant::Simple,
        "simplenochains simplesansenchainement simplesincadenas tsotra tsotratsymisytohy",
    ),
];

pub(super) fn read(value: &str) -> Result<Variant, UnknownVariant> {
    let value = excerpt(value);
    let plain = value.to_lowercase().replace('×', "x");
    let plain: String = plain
        .nfkd()
        .filter(|character| character.is_alphanumeric())
        .collect();
    let name = plain
        .trim_start_matches("fanorona")
        .trim_start_matches("fanoron");
    match NAMES
        .iter()
        .find(|(_, names)| names.split(' ').any(|known| known == name))
    {
        Some(&(variant, _)) => Ok(variant),
        None if name.is_empty() => Ok(Variant::default()),
        None => name.parse().or_else(|_| value.parse()),
    }
}
