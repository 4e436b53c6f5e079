//! Solves a table by retrograde analysis.
//!
//! One pass settles the positions that have a capture. Each later one settles those that are a turn
//! further from it, so its number is their distance. What is left is drawn.
//!
//! A paika keeps each side's number of stones, so a section depends only on the one with the sides
//! swapped. One such pair is held in memory at a time.

use std::io;

use rayon::prelude::*;

use super::{
    captures::{CapturePass, OPEN, SmallerTables, UNUSED},
    layout::{Section, TableLayout},
    packing::{Packed, Packer},
    paikas::{Army, OpenSection},
    verdict::Verdict,
};
use crate::rules::{Board, Variant};

/// A step in the building of a table.
#[derive(Clone, Copy)]
pub struct BuildProgress {
    pub stones: u8,
    /// The step has been through so many of `all_entries`.
    pub entries: usize,
    pub all_entries: usize,
}

/// Runs on the current rayon pool.
pub fn solve(
    layout: &TableLayout,
    smaller: &SmallerTables<'_>,
    step_done: &(impl Fn(BuildProgress) + Sync),
) -> io::Result<Packed> {
    let stones = usize::from(layout.stones);
    let captures = CapturePass {
        variant: layout.endings.rules(),
        smaller,
    };
    let row_done = |entries| {
        step_done(BuildProgress {
            stones: layout.stones,
            entries,
            all_entries: layout.len(),
        });
    };

    let mut packer = Packer::default();
    // The most even split takes the most memory, so it comes while nothing else is held.
    for fewer in (1..=stones / 2).rev() {
        let mut movers = vec![fewer, stones - fewer];
        movers.dedup();
        for (section, mut entries) in solve_pair(layout, &movers, &captures, row_done) {
            entries
                .par_chunks_mut(section.row_length)
                .for_each(finish_row);
            packer.add(section.start, &entries)?;
        }
    }
    packer.finish()
}

/// Solves the sections whose sides to move have these numbers of stones. The first is the opponent
/// of the last, and so its own if it is alone.
fn solve_pair<'a>(
    layout: &'a TableLayout,
    movers: &[usize],
    captures: &CapturePass<'_>,
    row_done: impl Fn(usize) + Sync,
) -> Vec<(&'a Section, Vec<u8>)> {
    let sections: Vec<_> = movers
        .iter()
        .map(|&stones| layout.section(stones))
        .collect();
    let (mut entries, blocked): (Vec<_>, Vec<_>) = sections
        .iter()
        .map(|section| captures.run(section, &row_done))
        .unzip();
    for (side, blocked) in blocked.iter().rev().enumerate() {
        win_by_blocking(
            captures.variant,
            sections[side],
            &mut entries[side],
            blocked,
        );
    }

    let armies: Vec<_> = movers
        .iter()
        .map(|&stones| Army::new(layout.endings, stones))
        .collect();
    let mut sides = Vec::new();
    for (side, (entries, waiter)) in entries.into_iter().zip(armies.iter().rev()).enumerate() {
        sides.push(OpenSection::new(
            sections[side],
            entries,
            &armies[side],
            waiter,
        ));
    }
    for distance in 2.. {
        // Both look before either settles, as what is settled now counts only in the next pass.
        let pairs = sides.iter().zip(sides.iter().rev());
        let found: Vec<_> = pairs
            .map(|(side, opponent)| side.look_ahead(opponent))
            .collect();
        if found.iter().all(Vec::is_empty) {
            break;
        }
        for (side, settled) in sides.iter_mut().zip(found) {
            side.settle(settled, distance);
        }
    }
    sections
        .into_iter()
        .zip(sides.into_iter().map(|side| side.entries))
        .collect()
}

/// Settles the positions in which a paika leaves the opponent in one of `blocked`.
fn win_by_blocking(variant: Variant, section: &Section, entries: &mut [u8], blocked: &[Board]) {
    for board in blocked {
        // A paika undone is a paika by the side that has just moved.
        board.swapped().for_each_paika(variant, |undone| {
            for entry in section.entries(undone.board.swapped()) {
                if entries[entry] == OPEN {
                    entries[entry] = Verdict::Win(1).to_byte();
                }
            }
        });
    }
}

/// What is still open is drawn. An unused entry repeats its neighbour, and so costs nothing once
/// compressed.
fn finish_row(row: &mut [u8]) {
    let mut previous = Verdict::Draw.to_byte();
    for entry in row {
        *entry = match *entry {
            UNUSED => previous,
            OPEN => Verdict::Draw.to_byte(),
            settled => settled,
        };
        previous = *entry;
    }
}
