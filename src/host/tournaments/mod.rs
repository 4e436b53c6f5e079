//! Tournaments: finding one, entering it, organising it, and its rounds.

mod change;
mod entries;
mod lookup;
mod organising;
mod rounds;

pub(super) use change::Tournaments;
