use serde::{Deserialize, Serialize};

use crate::rules::Color;

/// How stored JSON names a side. The library's own type promises no such form.
#[derive(Serialize, Deserialize)]
#[serde(remote = "Color", rename_all = "snake_case")]
pub enum ColorName {
    White,
    Black,
}
