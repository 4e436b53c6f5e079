//! The tables that are in use.

use std::{
    ops::RangeInclusive,
    sync::{Arc, OnceLock},
};

use super::{endings::Endings, placements::MOST_STONES, table::Table, verdict::Verdict};
use crate::rules::{Board, Game, Position, Variant};

pub const SIZES: RangeInclusive<u8> = 2..=MOST_STONES;
/// The size of the tables of `standard` unless another is asked for.
pub const USUAL_STONES: u8 = 6;

/// A cheap handle to shared endgame tables. It is empty at first, and can gain tables while in use.
#[derive(Clone, Default)]
pub struct Tables {
    slots: Arc<[[OnceLock<Table>; MOST_STONES as usize + 1]; Endings::ALL.len()]>,
    /// Set once the background thread, if there is one, has finished with Dimy's tables.
    pub(super) dimy_is_done: Option<Arc<OnceLock<()>>>,
}

/// Up to how many stones every table is ready.
#[derive(Clone, Copy)]
pub struct TableReach {
    pub all: u32,
    /// This leaves out the tables that are too large to keep in memory, and so are slow.
    pub in_memory: u32,
}

impl TableReach {
    pub const NONE: Self = Self {
        all: 0,
        in_memory: 0,
    };
}

impl Tables {
    /// Every table of up to this many stones is ready. It is 0 if none is.
    pub fn complete_up_to(&self, variant: Variant) -> u8 {
        self.reach(variant).all as u8
    }

    pub(crate) fn reach(&self, variant: Variant) -> TableReach {
        let mut reach = TableReach::NONE;
        let Some(endings) = Endings::of(variant) else {
            return reach;
        };
        let mut all_fit = true;
        for table in self.ready(endings) {
            reach.all = table.layout.stones.into();
            all_fit = all_fit && table.entries.fits_in_memory();
            if all_fit {
                reach.in_memory = reach.all;
            }
        }
        reach
    }

    /// Whether all of Dimy's tables are ready. If they are being loaded or built, which takes
    /// seconds, it waits.
    pub(crate) fn wait_for_dimy(&self) -> bool {
        if let Some(is_done) = &self.dimy_is_done {
            is_done.wait();
        }
        self.complete_up_to(Variant::Dimy) == MOST_STONES
    }

    /// The tables from two stones up, as far as the first that is missing.
    pub(super) fn ready(&self, endings: Endings) -> impl Iterator<Item = &Table> {
        SIZES.map_while(move |stones| self.slot(endings, stones).get())
    }

    pub(super) fn slot(&self, endings: Endings, stones: u8) -> &OnceLock<Table> {
        &self.slots[endings as usize][usize::from(stones)]
    }

    /// The tables do not know a vela while its stones are being given.
    pub(crate) fn probe(&self, position: Position) -> Option<Verdict> {
        if position.role().is_some() {
            return None;
        }
        self.probe_board(position.variant(), position.into())
    }

    /// The verdict on where `game` stands, allowing for the turns it has gone without a capture.
    pub(crate) fn probe_game(&self, game: &Game) -> Option<Verdict> {
        let verdict = self.probe(game.position())?;
        Some(verdict.after_quiet_turns(game.quiet_turns()))
    }

    /// The caller must know that no stones are being given on `board`.
    #[inline]
    pub(crate) fn probe_board(&self, variant: Variant, board: Board) -> Option<Verdict> {
        let slots = &self.slots[Endings::of(variant)? as usize];
        match board {
            Board { ours: 0, .. } => Some(Verdict::Loss(0)),
            Board { theirs: 0, .. } => Some(Verdict::Win(0)),
            _ => {
                let table = slots.get(board.stones() as usize)?.get()?;
                table.probe(board)
            }
        }
    }
}
