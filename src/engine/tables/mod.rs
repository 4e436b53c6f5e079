//! Endgame tables for `standard`: the result of best play in every position with few stones.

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
    layout::MOST_STONES,
    loaded::{Census, Tables},
    solve::Progress,
    verdict::Verdict,
};
