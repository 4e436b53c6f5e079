//! Messages that several features show, made from plain data.

mod audience;
pub(super) mod board;
pub(super) mod bulletins;
mod clocks;
pub(super) mod dialogs;
pub(super) mod direct;
pub(super) mod line;
pub(super) mod notices;
pub(super) mod pad;
pub(super) mod private;
pub(super) mod proof;
pub(super) mod ranks;
pub(super) mod score;
pub(super) mod seeks;
mod series;
pub(super) mod sharing;
mod touch;
pub(super) mod tournament;

pub(super) use audience::{Audience, Manner};
