//! Where each position lies in the table for its number of stones.
//!
//! A table has a section for each split of the stones. One side leads: its placements are reduced
//! by symmetry to classes, and each class has a row with an entry for every placement of the other
//! side. Entries where the two overlap are unused.

use std::sync::OnceLock;

use super::endings::Endings;
use crate::rules::{Board, PointSet, Symmetry};

pub const MOST_STONES: u8 = 7;
/// The side with more stones leads, unless it has more than this: the classes of six stones would
/// take 50 MB.
const MOST_LEADERS: usize = 5;
const POINTS: usize = 45;
const SIZES: usize = MOST_STONES as usize;
/// A rank takes this many bits of a [`PointSet`], whatever the width of the board.
const BITS_PER_RANK: u8 = 10;

/// The low bits of an item of [`Classes::by_place`], one for each mirror.
const MIRROR_BITS: usize = Symmetry::MIRRORS.len();
const MIRROR_MASK: u32 = (1 << MIRROR_BITS) - 1;

/// `CHOOSE[k][n]` is the number of ways to choose k of n.
const CHOOSE: [[u32; POINTS + 1]; SIZES] = {
    let mut choose = [[0; POINTS + 1]; SIZES];
    choose[0] = [1; POINTS + 1];
    let mut cell = POINTS;
    while cell < SIZES * POINTS {
        let k = cell / POINTS;
        let n = cell % POINTS;
        choose[k][n + 1] = choose[k][n] + choose[k - 1][n];
        cell += 1;
    }
    choose
};

impl Endings {
    /// The place of `stones` in [`Self::placements`].
    #[inline]
    fn place_of(self, stones: u64) -> usize {
        let unused_per_rank = BITS_PER_RANK - self.rules().files();
        let mut place = 0;
        for (point, choose) in PointSet::from_bits(stones).iter().zip(&CHOOSE[1..]) {
            let points_before = point.index() - unused_per_rank * point.rank();
            place += choose[usize::from(points_before)] as usize;
        }
        place
    }

    /// Every way to place `count` stones, in rising order.
    fn placements(self, count: usize) -> Vec<u64> {
        if count == 0 {
            return vec![0];
        }
        let fewer = self.placements(count - 1);
        let mut placements = Vec::new();
        for point in self.rules().points().iter() {
            let highest = 1 << point.index();
            let below = fewer.iter().take_while(|&&rest| rest < highest);
            placements.extend(below.map(|rest| rest | highest));
        }
        placements
    }

    fn count_placements(self, count: usize) -> usize {
        CHOOSE[count][self.rules().points().len()] as usize
    }
}

/// The placements of some number of stones, up to symmetry.
struct Classes {
    /// The least placement of each class.
    leaders: Vec<u64>,
    /// For each placement, the number of its class, above [`MIRROR_BITS`] bits that mark the
    /// mirrors which turn it into the class's leader.
    by_place: Vec<u32>,
}

impl Classes {
    fn of(endings: Endings, count: usize) -> &'static Self {
        type ByCount = [OnceLock<Classes>; MOST_LEADERS + 1];
        static CLASSES: [ByCount; Endings::ALL.len()] =
            [const { [const { OnceLock::new() }; _] }; _];
        CLASSES[endings as usize][count].get_or_init(|| Self::new(endings, count))
    }

    fn new(endings: Endings, count: usize) -> Self {
        let mut leaders = Vec::new();
        let mut by_place = vec![0; endings.count_placements(count)];
        for (place, stones) in endings.placements(count).into_iter().enumerate() {
            let has_class = by_place[place] != 0;
            if has_class {
                continue;
            }
            let class = leaders.len() as u32;
            for (bit, symmetry) in Symmetry::MIRRORS.into_iter().enumerate() {
                let image = endings.place_of(symmetry.apply(stones, endings.rules()));
                by_place[image] |= class << MIRROR_BITS | 1 << bit;
            }
            leaders.push(stones);
        }
        Self { leaders, by_place }
    }
}

/// The positions with one split of the stones.
#[derive(Clone)]
struct Section {
    start: usize,
    we_lead: bool,
    classes: &'static Classes,
    following_stones: usize,
    row_length: usize,
}

impl Section {
    fn end(&self) -> usize {
        self.start + self.classes.leaders.len() * self.row_length
    }
}

#[derive(Clone)]
pub struct TableLayout {
    pub endings: Endings,
    pub stones: u8,
    /// There is one for each number of stones of the side to move, from one up.
    sections: Vec<Section>,
}

impl TableLayout {
    pub fn new(endings: Endings, stones: u8) -> Self {
        let mut sections: Vec<Section> = Vec::new();
        for ours in 1..usize::from(stones) {
            let theirs = usize::from(stones) - ours;
            let we_lead = (ours >= theirs) == (ours.max(theirs) <= MOST_LEADERS);
            let (leading, following) = if we_lead {
                (ours, theirs)
            } else {
                (theirs, ours)
            };
            sections.push(Section {
                start: sections.last().map_or(0, Section::end),
                we_lead,
                classes: Classes::of(endings, leading),
                following_stones: following,
                row_length: endings.count_placements(following),
            });
        }
        Self {
            endings,
            stones,
            sections,
        }
    }

    pub fn len(&self) -> usize {
        self.sections.last().map_or(0, Section::end)
    }

    /// Every entry for `board`. There are several when the leading side is symmetric.
    #[inline]
    pub fn entries(&self, board: Board) -> impl Iterator<Item = usize> {
        let endings = self.endings;
        let section = &self.sections[board.ours.count_ones() as usize - 1];
        let Board {
            ours: leading,
            theirs: following,
        } = if section.we_lead {
            board
        } else {
            board.swapped()
        };
        let class = section.classes.by_place[endings.place_of(leading)];
        let row = section.start + (class >> MIRROR_BITS) as usize * section.row_length;
        let mut symmetries = class & MIRROR_MASK;
        std::iter::from_fn(move || {
            let symmetry = Symmetry::MIRRORS.get(symmetries.trailing_zeros() as usize)?;
            symmetries &= symmetries - 1;
            Some(row + endings.place_of(symmetry.apply(following, endings.rules())))
        })
    }

    #[inline]
    pub fn entry(&self, board: Board) -> usize {
        self.entries(board).next().unwrap_or_default()
    }

    /// The sections, by the stones of the side to move.
    pub fn list(&self) -> Vec<SectionListing<'_>> {
        let endings = self.endings;
        let followers = |section: &Section| endings.placements(section.following_stones);
        self.sections
            .iter()
            .map(|section| SectionListing {
                endings,
                section,
                followers: followers(section),
            })
            .collect()
    }
}

/// A section, with what it takes to go from its entries back to their positions.
pub struct SectionListing<'a> {
    endings: Endings,
    section: &'a Section,
    followers: Vec<u64>,
}

/// The entries of a section that share a placement of the leading side.
pub struct TableRow<'a> {
    listing: &'a SectionListing<'a>,
    leader: u64,
    pub start: usize,
}

impl SectionListing<'_> {
    pub fn rows(&self) -> impl Iterator<Item = TableRow<'_>> {
        let section = self.section;
        let leaders = section.classes.leaders.iter().enumerate();
        leaders.map(move |(class, &leader)| TableRow {
            listing: self,
            leader,
            start: section.start + class * section.row_length,
        })
    }
}

impl TableRow<'_> {
    pub fn len(&self) -> usize {
        self.listing.followers.len()
    }

    /// The position of an entry, unless it is unused.
    #[inline]
    pub fn board(&self, offset: usize) -> Option<Board> {
        let board = Board {
            ours: self.leader,
            theirs: self.listing.followers[offset],
        };
        if board.ours & board.theirs != 0 {
            None
        } else if self.listing.section.we_lead {
            Some(board)
        } else {
            Some(board.swapped())
        }
    }

    /// How many placements each entry stands for.
    pub fn weight(&self) -> u64 {
        let SectionListing {
            endings, section, ..
        } = self.listing;
        let class = section.classes.by_place[endings.place_of(self.leader)];
        let mirrors_that_change_nothing = (class & MIRROR_MASK).count_ones();
        Symmetry::MIRRORS.len() as u64 / u64::from(mirrors_that_change_nothing)
    }
}
