//! The engine's commands, through the real binary.

mod proofs;
mod protocol;
mod puzzles;
mod sandbox;
mod training;
