//! Endgame tables: the result of best play in every position with few stones.

mod audit;
mod blocks;
mod captures;
mod census;
mod endings;
mod file;
mod folder;
mod layout;
mod loaded;
mod matrix;
mod packing;
mod paikas;
mod placements;
mod solve;
mod table;
#[cfg(test)]
pub(super) mod tests;
mod verdict;

pub use self::{
    blocks::MemoryBudget,
    census::Census,
    endings::Endings,
    loaded::{TableReach, Tables, USUAL_STONES},
    placements::MOST_STONES,
    solve::BuildProgress,
    verdict::Verdict,
};
