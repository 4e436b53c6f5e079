//! Reads the value of a `Variant` tag, as people write it.

use unicode_normalization::UnicodeNormalization;

use super::error::excerpt;
use crate::rules::{UnknownVariant, Variant};

/// Other names for each variant, reduced to letters and digits and without a leading "Fanorona".
const OTHER_NAMES: [(Variant, &str); 3] = [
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

    if name.is_empty() {
        return Ok(Variant::default());
    }
    for (variant, names) in OTHER_NAMES {
        if names.split(' ').any(|known| known == name) {
            return Ok(variant);
        }
    }
    // The second try makes the error quote the value as it was written.
    name.parse().or_else(|_| value.parse())
}
