//! lobby

mod challenges;
mod seeks;
