//! Endgame tables: the result of best play in every position with few stones.

mod audit;
mod blocks;
mod census;
mod endings;
mod file;
mod folder;
mod layout;
mod loaded;
mod solve;
mod table;
#[cfg(test)]
pub(super) mod tests;
mod verdict;

pub use self::{
    blocks::MemoryBudget,
    census::Census,
    endings::Endings,
    layout::MOST_STONES,
    loaded::{TableReach, Tables},
    solve::BuildProgress,
    verdict::Verdict,
};
