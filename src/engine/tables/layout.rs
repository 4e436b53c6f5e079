//! Where each position lies in the table for its number of stones.
//!
//! A table has a section for each split of the stones. The side with more stones leads: its placements are reduced
//! by symmetry to classes, and each class has a row with an entry for every placement of the other side. Entries
//! where the two overlap are unused.

use std::sync::OnceLock;

use crate::rules::{Board, PointSet, Symmetry, Variant};

pub const MOST_STONES: u8 = 6;
const POINTS: usize = 45;
const SIZES: usize = MOST_STONES as usize;

/// `CHOOSE[k][n]` is the number of ways to choose k of n.
const CHOOSE: [[u32; POINTS + 1]; SIZES] = {
    let mut choose = [[0; POINTS + 1]; SIZES];
    choose[0] = [1; POINTS + 1];
    let mut cell = POINTS;
    while cell < SIZES * POINTS {
        let (k, n) = (cell / POINTS, cell % POINTS);
        choose[k][n + 1] = choose[k][n] + choose[k - 1][n];
        cell += 1;
    }
    choose
};

/// The place of `stones` in [`placements`].
#[inline]
fn place_of(stones: u64) -> usize {
    let points = PointSet::from_bits(stones).iter();
    points.zip(&CHOOSE[1..]).map(|(point, choose)| choose[usize::from(point.index() - point.rank())] as usize).sum()
}

/// Every way to place `count` stones, in rising order.
fn placements(count: usize) -> Vec<u64> {
    let Some(fewer) = count.checked_sub(1).map(placements) else { return vec![0] };
    let highest = Variant::Standard.points().iter().map(|point| 1 << point.index());
    highest.flat_map(|top| fewer.iter().take_while(move |&&rest| rest < top).map(move |rest| rest | top)).collect()
}

/// The placements of some number of stones, up to symmetry.
struct Classes {
    /// The least placement of each class.
    leaders: Vec<u64>,
    /// By place: the class, above four bits that mark the symmetries which lead to its leader.
    by_place: Vec<u32>,
}

impl Classes {
    fn of(count: usize) -> &'static Self {
        static CLASSES: [OnceLock<Classes>; SIZES] = [const { OnceLock::new() }; SIZES];
        CLASSES[count].get_or_init(|| {
            let mut classes = Self { leaders: Vec::new(), by_place: vec![0; CHOOSE[count][POINTS] as usize] };
            for (place, stones) in placements(count).into_iter().enumerate() {
                if classes.by_place[place] == 0 {
                    for (bit, symmetry) in Symmetry::MIRRORS.into_iter().enumerate() {
                        let image = place_of(symmetry.apply(stones, Variant::Standard));
                        classes.by_place[image] |= (classes.leaders.len() as u32) << 4 | 1 << bit;
                    }
                    classes.leaders.push(stones);
                }
            }
            classes
        })
    }
}

/// The positions with one split of the stones.
pub struct Section {
    start: usize,
    we_lead: bool,
    classes: &'static Classes,
    followers: Vec<u64>,
}

/// The entries of a section that share a placement of the leading side.
pub struct Row<'a> {
    section: &'a Section,
    leader: u64,
    pub start: usize,
}

impl Section {
    fn end(&self) -> usize {
        self.start + self.classes.leaders.len() * self.followers.len()
    }

    pub fn rows(&self) -> impl Iterator<Item = Row<'_>> {
        let leaders = self.classes.leaders.iter().enumerate();
        leaders.map(|(class, &leader)| Row { section: self, leader, start: self.start + class * self.followers.len() })
    }
}

impl Row<'_> {
    pub fn len(&self) -> usize {
        self.section.followers.len()
    }

    /// The position of an entry, unless it is unused.
    #[inline]
    pub fn board(&self, offset: usize) -> Option<Board> {
        let board = Board { ours: self.leader, theirs: self.section.followers[offset] };
        (board.ours & board.theirs == 0).then_some(if self.section.we_lead { board } else { board.swapped() })
    }

    /// How many placements each entry stands for.
    pub fn weight(&self) -> u64 {
        4 / u64::from((self.section.classes.by_place[place_of(self.leader)] & 0xF).count_ones())
    }
}

pub struct Layout {
    /// By the stones of the side to move, from one up.
    pub sections: Vec<Section>,
}

impl Layout {
    pub fn new(stones: u8) -> Self {
        let mut sections: Vec<Section> = Vec::new();
        for ours in 1..usize::from(stones) {
            let theirs = usize::from(stones) - ours;
            sections.push(Section {
                start: sections.last().map_or(0, Section::end),
                we_lead: ours >= theirs,
                classes: Classes::of(ours.max(theirs)),
                followers: placements(ours.min(theirs)),
            });
        }
        Self { sections }
    }

    pub fn len(&self) -> usize {
        self.sections.last().map_or(0, Section::end)
    }

    /// Every entry for `board`. There are several when the leading side is symmetric.
    #[inline]
    pub fn entries(&self, board: Board) -> impl Iterator<Item = usize> {
        let section = &self.sections[board.ours.count_ones() as usize - 1];
        let Board { ours: leading, theirs: following } = if section.we_lead { board } else { board.swapped() };
        let class = section.classes.by_place[place_of(leading)];
        let row = section.start + (class >> 4) as usize * section.followers.len();
        let mut symmetries = class & 0xF;
        std::iter::from_fn(move || {
            let symmetry = Symmetry::MIRRORS.get(symmetries.trailing_zeros() as usize)?;
            symmetries &= symmetries - 1;
            Some(row + place_of(symmetry.apply(following, Variant::Standard)))
        })
    }

    #[inline]
    pub fn entry(&self, board: Board) -> usize {
        self.entries(board).next().unwrap_or_default()
    }
}
