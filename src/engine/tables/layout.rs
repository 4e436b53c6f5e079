//! Where each position lies in the table for its number of stones.
//!
//! A table has a section for each split of the stones. One side leads: its placements are reduced
//! by symmetry to classes, and each class has a row with an entry for every placement of the other
//! side. Entries where the two overlap are unused.

use super::{
    endings::Endings,
    placements::{Classes, Membership},
};
use crate::rules::{Board, Symmetry};

/// The side with more stones leads, unless it has more than this: the classes of six stones would
/// take 50 MB.
const MOST_LEADERS: usize = 5;

/// The positions with one split of the stones.
#[derive(Clone)]
pub struct Section {
    endings: Endings,
    /// Where in the table its first entry lies.
    pub start: usize,
    pub we_lead: bool,
    classes: &'static Classes,
    following_stones: usize,
    pub row_length: usize,
}

impl Section {
    pub const fn len(&self) -> usize {
        self.classes.leaders.len() * self.row_length
    }

    const fn end(&self) -> usize {
        self.start + self.len()
    }

    /// Every entry for `board`, counted from the section's start. There are several when the leading
    /// side is symmetric.
    pub fn entries(&self, board: Board) -> impl Iterator<Item = usize> {
        let (membership, following) = self.split(board);
        membership
            .mirrors()
            .map(move |mirror| self.entry_by(membership, mirror, following))
    }

    /// Returns the class of the leading side, and the stones of the other.
    #[inline]
    fn split(&self, board: Board) -> (Membership, u64) {
        let Board {
            ours: leading,
            theirs: following,
        } = if self.we_lead { board } else { board.swapped() };
        (
            self.classes.by_place[self.endings.place_of(leading)],
            following,
        )
    }

    #[inline]
    fn entry_by(&self, membership: Membership, mirror: usize, following: u64) -> usize {
        let image = Symmetry::MIRRORS[mirror].apply(following, self.endings.rules());
        membership.class() * self.row_length + self.endings.place_of(image)
    }

    pub fn list(&self) -> SectionListing<'_> {
        SectionListing {
            section: self,
            followers: self.endings.placements(self.following_stones),
        }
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
                endings,
                start: sections.last().map_or(0, Section::end),
                we_lead,
                classes: Classes::shared(endings, leading),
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

    /// The section in which the side to move has so many stones.
    #[inline]
    pub fn section(&self, ours: usize) -> &Section {
        &self.sections[ours - 1]
    }

    #[inline]
    pub fn entry(&self, board: Board) -> usize {
        let section = self.section(board.ours.count_ones() as usize);
        let (membership, following) = section.split(board);
        section.start + section.entry_by(membership, membership.first_mirror(), following)
    }

    /// The sections, by the stones of the side to move.
    pub fn list(&self) -> Vec<SectionListing<'_>> {
        self.sections.iter().map(Section::list).collect()
    }
}

/// A section, with what it takes to go from its entries back to their positions.
pub struct SectionListing<'a> {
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
        let section = self.listing.section;
        let membership = section.classes.by_place[section.endings.place_of(self.leader)];
        let mirrors_that_change_nothing = membership.mirrors().count();
        (Symmetry::MIRRORS.len() / mirrors_that_change_nothing) as u64
    }
}
