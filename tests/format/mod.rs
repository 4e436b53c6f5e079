//! What released versions stored and issued keeps working.
//!
//! The samples in `v1`, `v2` and `v3` were made by the versions that brought those formats. Neither
//! they nor the facts that these tests expect of them may change.

mod first;
mod restored;
mod second;
mod third;
mod upgrade;
