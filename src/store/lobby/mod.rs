//! Proposals of a game: challenges, which are made in one channel, and seeks, which look for an
//! opponent anywhere.

mod challenges;
mod games;
mod seeks;
