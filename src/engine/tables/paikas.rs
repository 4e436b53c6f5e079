//! The solver's later passes, which settle the positions that have only paikas.
//!
//! A matrix has a row for each placement of one side, and a column for each class of the other's.
//! A paika changes only the row, so a pass takes the OR of whole rows. What it finds is then turned
//! round for the opponent, whose paikas change the other side.

use rayon::prelude::*;

use super::{
    captures::OPEN,
    endings::Endings,
    layout::Section,
    matrix::{BitMatrix, WORD_BITS, set_bits},
    placements::Classes,
    verdict::Verdict,
};
use crate::rules::{Board, Symmetry};

const ROWS_PER_TASK: usize = 64;
/// If more than one row in so many has changed, visiting all is quicker than finding those beside.
const SPARSE: usize = 8;

/// All placements of one side's stones.
pub struct Army {
    endings: Endings,
    placements: Vec<u64>,
    classes: Classes,
    /// For each class, the places of its leader's mirror images.
    images: Vec<[u32; Symmetry::MIRRORS.len()]>,
}

impl Army {
    pub fn new(endings: Endings, stones: usize) -> Self {
        let classes = Classes::new(endings, stones);
        let images_of = |&leader: &u64| {
            Symmetry::MIRRORS
                .map(|mirror| endings.place_of(mirror.apply(leader, endings.rules())) as u32)
        };
        Self {
            endings,
            placements: endings.placements(stones),
            images: classes.leaders.iter().map(images_of).collect(),
            classes,
        }
    }

    /// Visits the places that are one paika away on an otherwise empty board.
    #[inline]
    fn for_each_neighbour(&self, place: usize, mut visit: impl FnMut(usize)) {
        let alone = Board {
            ours: self.placements[place],
            theirs: 0,
        };
        alone.for_each_paika(self.endings.rules(), |next| {
            visit(self.endings.place_of(next.board.theirs));
        });
    }

    /// Which places are one paika from one that has `changed`. It may name others too.
    fn beside(&self, changed: &[bool]) -> Vec<bool> {
        let changed_places = || (0..changed.len()).filter(|&place| changed[place]);
        let is_sparse = changed_places().count() * SPARSE < changed.len();
        let mut beside = vec![!is_sparse; changed.len()];
        if is_sparse {
            for place in changed_places() {
                self.for_each_neighbour(place, |neighbour| beside[neighbour] = true);
            }
        }
        beside
    }
}

/// The positions that one pass has settled in one word of a row.
pub struct SettledWord {
    row: u32,
    word: u32,
    won: u64,
    lost: u64,
}

/// The positions of one section, in which `mover` is to move.
pub struct OpenSection<'a> {
    section: &'a Section,
    pub entries: Vec<u8>,
    mover: &'a Army,
    waiter: &'a Army,
    /// The positions that are not settled. Its rows are the mover's placements.
    open: BitMatrix,
    /// The positions that are known to be lost. Its rows are the waiter's placements.
    lost: BitMatrix,
    /// The same for those that are not known to be won.
    not_won: BitMatrix,
    /// Which rows of those two the last pass has changed.
    changed: Vec<bool>,
}

impl<'a> OpenSection<'a> {
    /// The `entries` must have every verdict of a distance up to one.
    pub fn new(section: &'a Section, entries: Vec<u8>, mover: &'a Army, waiter: &'a Army) -> Self {
        let [open] = matrices(
            (section, &entries),
            (mover, waiter),
            section.we_lead,
            |byte| [byte == OPEN],
        );
        let [lost, not_won] = matrices(
            (section, &entries),
            (waiter, mover),
            !section.we_lead,
            |byte| {
                let verdict = Verdict::from_byte(byte);
                [
                    matches!(verdict, Verdict::Loss(_)),
                    !matches!(verdict, Verdict::Win(_)),
                ]
            },
        );
        Self {
            section,
            entries,
            mover,
            waiter,
            open,
            lost,
            not_won,
            changed: vec![true; waiter.placements.len()],
        }
    }

    /// Finds the open positions that are settled by what is known of the `opponent`'s.
    pub fn look_ahead(&self, opponent: &Self) -> Vec<Vec<SettledWord>> {
        let is_due = self.mover.beside(&opponent.changed);
        let tasks = is_due.par_chunks(ROWS_PER_TASK).enumerate();
        tasks
            .map(|(task, is_due)| {
                let rows = (task * ROWS_PER_TASK..).zip(is_due);
                self.look_at_rows(
                    rows.filter_map(|(row, &is_due)| is_due.then_some(row)),
                    opponent,
                )
            })
            .filter(|settled| !settled.is_empty())
            .collect()
    }

    fn look_at_rows(&self, rows: impl Iterator<Item = usize>, opponent: &Self) -> Vec<SettledWord> {
        let mut settled = Vec::new();
        let mut can_win = vec![0; self.open.words_per_row()];
        let mut can_hold = can_win.clone();
        for row in rows {
            let open = self.open.row(row);
            if open.iter().all(|&word| word == 0) {
                continue;
            }
            can_win.fill(0);
            can_hold.fill(0);
            self.mover.for_each_neighbour(row, |next| {
                add_row(&mut can_win, opponent.lost.row(next));
                add_row(&mut can_hold, opponent.not_won.row(next));
            });
            for (word, &open) in open.iter().enumerate() {
                let (won, lost) = (open & can_win[word], open & !can_hold[word]);
                if won | lost != 0 {
                    let (row, word) = (row as u32, word as u32);
                    settled.push(SettledWord {
                        row,
                        word,
                        won,
                        lost,
                    });
                }
            }
        }
        settled.shrink_to_fit();
        settled
    }

    /// Enters what a pass has found, at that pass's `distance`.
    pub fn settle(&mut self, settled: Vec<Vec<SettledWord>>, distance: u8) {
        self.changed.fill(false);
        for SettledWord {
            row,
            word,
            won,
            lost,
        } in settled.into_iter().flatten()
        {
            let (row, word) = (row as usize, word as usize);
            self.open.row_mut(row)[word] &= !(won | lost);
            for (bits, verdict) in [
                (won, Verdict::Win(distance)),
                (lost, Verdict::Loss(distance)),
            ] {
                for bit in set_bits(bits) {
                    self.enter(row, word * WORD_BITS + bit, verdict);
                }
            }
        }
    }

    #[inline]
    fn enter(&mut self, mover_place: usize, waiter_class: usize, verdict: Verdict) {
        let row_length = self.section.row_length;
        if !self.section.we_lead {
            self.entries[waiter_class * row_length + mover_place] = verdict.to_byte();
        }
        let membership = self.mover.classes.by_place[mover_place];
        for mirror in membership.mirrors() {
            let waiter_place = self.waiter.images[waiter_class][mirror] as usize;
            if self.section.we_lead {
                self.entries[membership.class() * row_length + waiter_place] = verdict.to_byte();
            }
            match verdict {
                Verdict::Loss(_) => self.lost.set(waiter_place, membership.class(), true),
                _ => self.not_won.set(waiter_place, membership.class(), false),
            }
            self.changed[waiter_place] = true;
        }
    }
}

/// Makes matrices of a section's entries, with the placements of `rows` down and the classes of
/// `columns` across. `rows_lead` says which of the two leads in the section.
fn matrices<const N: usize>(
    (section, entries): (&Section, &[u8]),
    (rows, columns): (&Army, &Army),
    rows_lead: bool,
    tests: impl Fn(u8) -> [bool; N] + Sync,
) -> [BitMatrix; N] {
    let size = (rows.placements.len(), columns.images.len());
    let row_length = section.row_length;
    if rows_lead {
        let cells = |place: usize| {
            let membership = rows.classes.by_place[place];
            let row = &entries[membership.class() * row_length..][..row_length];
            move |class: usize| row[columns.images[class][membership.first_mirror()] as usize]
        };
        BitMatrix::from_cells(size, cells, tests)
    } else {
        let cells = |place: usize| move |class: usize| entries[class * row_length + place];
        BitMatrix::from_cells(size, cells, tests)
    }
}

#[inline]
fn add_row(sum: &mut [u64], row: &[u64]) {
    for (sum, word) in sum.iter_mut().zip(row) {
        *sum |= word;
    }
}
