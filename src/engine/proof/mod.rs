//! Proofs of how a position ends: the search for them, and the checker that has the last word.

mod certificate;
mod checker;
mod closure;
mod dimy;
mod frontier;
mod guess;
mod memory;
mod prover;
mod question;
mod search;
mod status;
#[cfg(test)]
mod tests;
mod trace;

pub use certificate::{Certificate, Proved};
pub use frontier::Estimate;
pub use prover::{Prover, WorkSlice};
pub use trace::GameProof;
pub(super) use trace::QuickProver;
