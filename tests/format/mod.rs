//! What released versions stored and issued keeps working.
//!
//! The samples in `v1` and `v2` were made by the versions that brought those formats. Neither they
//! nor what these tests expect of them may change.

mod first;
mod restored;
mod second;
mod upgrade;
