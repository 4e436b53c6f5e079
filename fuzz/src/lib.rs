//! The library's `rules` module alone, which is all that the fuzzer needs.

#![allow(dead_code, reason = "the engine is not compiled here")]

#[path = "../../src/rules/mod.rs"]
pub mod rules;
