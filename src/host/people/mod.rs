//! people

mod accounts;
mod blocks;

pub use accounts::People;
pub use blocks::Blocks;
