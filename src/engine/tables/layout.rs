//! Where each position lies in the table for its number of stones.
//!
//! A table has a section for each split of the stones. One side leads: its placements are reduced by symmetry to
//! classes, and each class has a row with an entry for every placement of the other side. Entries where the two overlap
//! are unused.

use std::sync::OnceLock;

use super::endings::Endings;
use crate::rules::{Board, PointSet, Symmetry};

pub const MOST_STONES: u8 = 7;
/// The side with more stones leads, unless it has more than this: the classes of six stones would take 50 MB.
const MOST_LEADERS: usize = 5;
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

impl Endings {
    /// The place of `stones` in [`Self::placements`].
    #[inline]
    fn place_of(self, stones: u64) -> usize {
        let (points, gap) = (
            PointSet::from_bits(stones).iter(),
            10 - self.rules().files(),
        );
        let places = points.zip(&CHOOSE[1..]);
        places
            .map(|(point, choose)| choose[usize::from(point.index() - gap * point.rank())] as usize)
            .sum()
    }

    /// Every way to place `count` stones, in rising order.
    fn placements(self, count: usize) -> Vec<u64> {
        let Some(fewer) = count.checked_sub(1).map(|fewer| self.placements(fewer)) else {
            return vec![0];
        };
        let highest = self.rules().points().iter().map(|point| 1 << point.index());
        highest
            .flat_map(|top| {
                fewer
                    .iter()
                    .take_while(move |&&rest| rest < top)
                    .map(move |rest| rest | top)
            })
            .collect()
    }

    fn count_placements(self, count: usize) -> usize {
        CHOOSE[count][self.rules().points().len()] as usize
    }
}

/// The placements of some number of stones, up to symmetry.
struct Classes {
    /// The least placement of each class.
    leaders: Vec<u64>,
    /// By place: the class, above four bits that mark the symmetries which lead to its leader.
    by_place: Vec<u32>,
}

impl Classes {
    fn of(endings: Endings, count: usize) -> &'static Self {
        type ByCount = [OnceLock<Classes>; MOST_LEADERS + 1];
        static CLASSES: [ByCount; Endings::ALL.len()] =
            [const { [const { OnceLock::new() }; _] }; _];
        CLASSES[endings as usize][count].get_or_init(|| {
            let mut classes = Self {
                leaders: Vec::new(),
                by_place: vec![0; endings.count_placements(count)],
            };
            for (place, stones) in endings.placements(count).into_iter().enumerate() {
                if classes.by_place[place] == 0 {
                    for (bit, symmetry) in Symmetry::MIRRORS.into_iter().enumerate() {
                        let image = endings.place_of(symmetry.apply(stones, endings.rules()));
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
pub struct Layout {
    pub endings: Endings,
    pub stones: u8,
    /// By the stones of the side to move, from one up.
    sections: Vec<Section>,
}

impl Layout {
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
        let (section, endings) = (
            &self.sections[board.ours.count_ones() as usize - 1],
            self.endings,
        );
        let Board {
            ours: leading,
            theirs: following,
        } = if section.we_lead {
            board
        } else {
            board.swapped()
        };
        let class = section.classes.by_place[endings.place_of(leading)];
        let row = section.start + (class >> 4) as usize * section.row_length;
        let mut symmetries = class & 0xF;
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
    pub fn list(&self) -> Vec<Listing<'_>> {
        let endings = self.endings;
        let followers = |section: &Section| endings.placements(section.following_stones);
        self.sections
            .iter()
            .map(|section| Listing {
                endings,
                section,
                followers: followers(section),
            })
            .collect()
    }
}

/// A section, with what it takes to go from its entries back to their positions.
pub struct Listing<'a> {
    endings: Endings,
    section: &'a Section,
    followers: Vec<u64>,
}

/// The entries of a section that share a placement of the leading side.
pub struct Row<'a> {
    listing: &'a Listing<'a>,
    leader: u64,
    pub start: usize,
}

impl Listing<'_> {
    pub fn rows(&self) -> impl Iterator<Item = Row<'_>> {
        let &Section {
            start,
            classes,
            row_length,
            ..
        } = self.section;
        let leaders = classes.leaders.iter().enumerate();
        leaders.map(move |(class, &leader)| Row {
            listing: self,
            leader,
            start: start + class * row_length,
        })
    }
}

impl Row<'_> {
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
        (board.ours & board.theirs == 0).then_some(if self.listing.section.we_lead {
            board
        } else {
            board.swapped()
        })
    }

    /// How many placements each entry stands for.
    pub fn weight(&self) -> u64 {
        let Listing {
            endings, section, ..
        } = self.listing;
        4 / u64::from((section.classes.by_place[endings.place_of(self.leader)] & 0xF).count_ones())
    }
}
