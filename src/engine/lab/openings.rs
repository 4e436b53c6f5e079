//! Grows the opening book, always at the end of the line that is likeliest to be played.

use std::collections::HashSet;

use crate::{
    engine::{
        book::{Book, BookEntry},
        eval::{Eval, WIN},
        search::{Engine, Limits, Root, turn_to},
        tables::Tables,
    },
    rules::{Board, Color, Position, Variant},
};

/// The book offers every turn that is within this of the best.
const AS_GOOD: Eval = 15;
/// The more a line costs, the less likely it is. Each turn with a choice costs this, and also the
/// score that it gives away.
const COST_OF_A_TURN: Eval = 25;
/// What the book's own side gives away costs this many times as much, as it errs less.
const OWN_ERROR_WEIGHT: Eval = 5;

/// The book from a tree of `positions` positions, each searched twice for `nodes` nodes.
pub fn grow_book(positions: u32, nodes: u64, tables: &Tables, position_done: impl Fn()) -> Book {
    let mut engines = [Engine::new(tables.clone()), Engine::new(tables.clone())];
    let mut tree = BookNode::new(Variant::Standard.start(), &mut engines[0], nodes);
    for side in Color::ALL.into_iter().cycle().take(positions as usize) {
        if let Some((_, line)) = tree.likeliest_line(side) {
            tree.extend(&line, &mut engines, nodes);
        }
        position_done();
    }
    let mut book = Book::default();
    for opening in tree.openings() {
        book.enter(opening);
    }
    book
}

struct BookNode {
    position: Position,
    children: Vec<Self>,
    /// The best of the other turns, by a search, with its score.
    candidate: Option<(Position, Eval)>,
}

impl BookNode {
    fn new(position: Position, engine: &mut Engine, nodes: u64) -> Self {
        Self {
            position,
            children: Vec::new(),
            candidate: best_except(position, &[], engine, nodes),
        }
    }

    fn scores(&self) -> impl Iterator<Item = Eval> {
        self.children
            .iter()
            .map(|child| -child.score())
            .chain(self.candidate.map(|(_, score)| score))
    }

    fn score(&self) -> Eval {
        self.scores().max().unwrap_or(-WIN)
    }

    fn size(&self) -> usize {
        1 + self.children.iter().map(Self::size).sum::<usize>()
    }

    /// The cheapest line for a book of `side`: its cost, and the indices of the children that lead
    /// to the candidate at its end, last first.
    fn likeliest_line(&self, side: Color) -> Option<(Eval, Vec<usize>)> {
        let best = self.score();
        let weight = if self.position.side_to_move() == side {
            OWN_ERROR_WEIGHT
        } else {
            1
        };
        let is_forced = self.scores().count() == 1 && self.candidate.is_none();
        let cost = |score: Eval| {
            if is_forced {
                0
            } else {
                COST_OF_A_TURN + weight * (best - score)
            }
        };
        let longer = self
            .children
            .iter()
            .enumerate()
            .filter_map(|(index, child)| {
                let (rest, mut line) = child.likeliest_line(side)?;
                line.push(index);
                Some((cost(-child.score()) + rest, line))
            });
        longer
            .chain(self.candidate.map(|(_, score)| (cost(score), Vec::new())))
            .min()
    }

    /// Makes the candidate at the end of `line` a child, and finds the next one.
    fn extend(&mut self, line: &[usize], engines: &mut [Engine; 2], nodes: u64) {
        if let Some((&index, rest)) = line.split_last() {
            return self.children[index].extend(rest, engines, nodes);
        }
        let Some((next, _)) = self.candidate else {
            return;
        };
        let [one, other] = engines;
        let known: Vec<_> = self
            .children
            .iter()
            .map(|child| child.position)
            .chain([next])
            .map(Board::from)
            .collect();
        let (child, candidate) = rayon::join(
            || Self::new(next, one, nodes),
            || best_except(self.position, &known, other, nodes),
        );
        self.children.push(child);
        self.candidate = candidate;
    }

    /// The book's entries. Where two lines reach one position, the larger tree decides its entry.
    fn openings(&self) -> Vec<BookEntry> {
        let mut all = vec![self];
        let mut next = 0;
        while let Some(&node) = all.get(next) {
            all.extend(&node.children);
            next += 1;
        }
        all.sort_by_cached_key(|node| std::cmp::Reverse(node.size()));
        let mut seen = HashSet::new();
        all.into_iter()
            .filter(|node| seen.insert(Board::from(node.position)))
            .filter_map(Self::opening)
            .collect()
    }

    /// There is no entry where a turn is forced, or where the best one has had only a single
    /// search.
    fn opening(&self) -> Option<BookEntry> {
        let good = self
            .children
            .iter()
            .filter(|child| -child.score() >= self.score() - AS_GOOD);
        let turns: Vec<_> = good
            .filter_map(|child| turn_to(self.position, child.position.into()))
            .collect();
        if turns.is_empty() || self.scores().count() <= 1 {
            return None;
        }
        Some(BookEntry {
            position: self.position,
            turns,
        })
    }
}

/// The position after the best turn that leads to none of `known`, and the turn's score.
pub(super) fn best_except(
    position: Position,
    known: &[Board],
    engine: &mut Engine,
    nodes: u64,
) -> Option<(Position, Eval)> {
    let mut root = Root::new(position.variant(), position.into(), Vec::new());
    root.branches
        .retain(|branch| !known.contains(&branch.board));
    engine.reset(nodes);
    let report = engine.search(&root, &Limits::nodes(nodes))?;
    let turn = turn_to(position, report.best)?;
    Some((position.play_unchecked(turn), report.score))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_tree_keeps_the_winning_turn_alone() {
        let position = Position::parse("B8/9/9/9/4W4 w", Variant::Standard).unwrap();
        let mut engines = [(); 2].map(|()| Engine::new(Tables::default()));
        let mut tree = BookNode::new(position, &mut engines[0], 20_000);
        for side in Color::ALL.repeat(5) {
            let (_, line) = tree.likeliest_line(side).unwrap();
            tree.extend(&line, &mut engines, 20_000);
        }
        assert_eq!(tree.size(), 11);
        assert_eq!(tree.openings()[0].to_string(), "B8/9/9/9/4W4 w\te1-d2");
    }
}
