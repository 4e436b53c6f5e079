//! The stored form of a colour.

use serde::{Deserialize, Serialize};

use crate::rules::Color;

/// How stored JSON names a side. `rules::Color` is public, and promises no serialised form.
#[derive(Serialize, Deserialize)]
#[serde(remote = "Color", rename_all = "snake_case")]
pub enum ColorName {
    White,
    Black,
}
