//! An analysis board: a position, and the tree of turns that have been tried from it.

use std::collections::HashSet;

use crate::rules::{Game, Position, Turn, record::MAX_TURNS};

/// Turns are only ever added, so a [`Cursor`] keeps its meaning.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exploration {
    start: Position,
    /// Each turn after the one that it follows. The first to follow a turn goes on with its line, and others branch.
    nodes: Vec<(NodeId, Turn)>,
}

/// A turn of an exploration, counted from 1 in the order in which they were added.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NodeId(pub usize);

impl NodeId {
    pub const START: Self = Self(0);
}

/// A point on a line. Going back keeps the line, so that going forward retraces it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cursor {
    /// A turn that the line passes through.
    pub line: NodeId,
    /// How many of the line's turns have been played.
    pub turns: usize,
}

impl Cursor {
    pub const fn on_main_line(turns: usize) -> Self {
        Self {
            line: NodeId::START,
            turns,
        }
    }
}

impl Exploration {
    /// More than the longest game has.
    pub const MOST_TURNS: usize = MAX_TURNS;

    /// The game is its main line.
    pub fn new(game: &Game) -> Self {
        Self {
            start: game.start(),
            nodes: (0..)
                .map(NodeId)
                .zip(game.turns().iter().copied())
                .collect(),
        }
    }

    /// Reads what [`Self::written`] gave.
    pub fn read(start: Position, text: &str) -> Option<Self> {
        let (mut nodes, mut positions) = (Vec::new(), vec![start]);
        for line in text.lines() {
            let (parent, notation) = line.split_once(' ')?;
            let parent = NodeId(parent.parse().ok()?);
            let before = *positions.get(parent.0)?;
            let turn = before.parse_turn(notation).ok()?;
            positions.push(before.play_unchecked(turn));
            nodes.push((parent, turn));
        }
        Some(Self { start, nodes })
    }

    pub fn written(&self) -> String {
        self.nodes
            .iter()
            .map(|(parent, turn)| format!("{} {turn}", parent.0))
            .collect::<Vec<_>>()
            .join("\n")
    }

    pub const fn start(&self) -> Position {
        self.start
    }

    pub const fn is_empty(&self) -> bool {
        self.nodes.is_empty()
    }

    /// The game so far, and the turns of its line that lie ahead.
    pub fn at(&self, cursor: Cursor) -> Option<(Game, Vec<Turn>)> {
        let turns: Vec<_> = self
            .line(cursor.line)?
            .into_iter()
            .map(|(_, turn)| turn)
            .collect();
        let ((played, ahead), mut game) =
            (turns.split_at_checked(cursor.turns)?, Game::new(self.start));
        played
            .iter()
            .try_for_each(|&turn| game.try_play(turn))
            .ok()?;
        Some((game, ahead.to_vec()))
    }

    /// The turns that have been tried at the cursor, oldest first.
    pub fn tried(&self, cursor: Cursor) -> Vec<Turn> {
        let here = self.node_at(cursor);
        self.nodes
            .iter()
            .filter(|&&(parent, _)| Some(parent) == here)
            .map(|&(_, turn)| turn)
            .collect()
    }

    /// Where `turn` leads, if it has been tried at the cursor.
    pub fn follow(&self, cursor: Cursor, turn: Turn) -> Option<Cursor> {
        let node = (self.node_at(cursor)?, turn);
        let next = NodeId(self.nodes.iter().position(|&other| other == node)? + 1);
        let along = Cursor {
            turns: cursor.turns + 1,
            ..cursor
        };
        Some(if self.node_at(along) == Some(next) {
            along
        } else {
            Cursor {
                line: next,
                ..along
            }
        })
    }

    /// Plays `turn`, which is legal at the cursor, unless it is new and there is no room for it.
    pub fn play(&mut self, cursor: Cursor, turn: Turn) -> Option<Cursor> {
        if self.follow(cursor, turn).is_none() && self.nodes.len() < Self::MOST_TURNS {
            self.nodes.push((self.node_at(cursor)?, turn));
        }
        self.follow(cursor, turn)
    }

    /// The first turn of each branch and the point after it, newest first.
    pub fn branches(&self) -> Vec<(Turn, Cursor)> {
        let (mut followed, mut depths, mut branches) = (HashSet::new(), vec![0], Vec::new());
        for (line, (parent, turn)) in self.numbered() {
            depths.push(depths[parent.0] + 1);
            if !followed.insert(parent) {
                branches.push((
                    turn,
                    Cursor {
                        line,
                        turns: depths[line.0],
                    },
                ));
            }
        }
        branches.reverse();
        branches
    }

    /// The last point of the main line on the way to the cursor, if its line is another.
    pub fn way_back(&self, cursor: Cursor) -> Option<Cursor> {
        let (main, own) = (self.line(NodeId::START)?, self.line(cursor.line)?);
        let shared = std::iter::zip(main, own).position(|(main, own)| main != own)?;
        Some(Cursor::on_main_line(shared.min(cursor.turns)))
    }

    fn numbered(&self) -> impl Iterator<Item = (NodeId, (NodeId, Turn))> {
        (1..).map(NodeId).zip(self.nodes.iter().copied())
    }

    fn node_at(&self, cursor: Cursor) -> Option<NodeId> {
        let nodes = self.line(cursor.line)?.into_iter().map(|(node, _)| node);
        std::iter::once(NodeId::START)
            .chain(nodes)
            .nth(cursor.turns)
    }

    /// From the start, through this turn, to the end.
    fn line(&self, through: NodeId) -> Option<Vec<(NodeId, Turn)>> {
        let end = self.numbered().fold(
            through,
            |end, (node, (parent, _))| if parent == end { node } else { end },
        );
        let (mut line, mut node) = (Vec::new(), end);
        while let Some(index) = node.0.checked_sub(1) {
            let &(parent, turn) = self.nodes.get(index)?;
            line.push((node, turn));
            node = parent;
        }
        line.reverse();
        Some(line)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Variant;

    #[test]
    fn every_cursor_keeps_its_game_however_the_tree_grows() {
        let mut random = fastrand::Rng::with_seed(15);
        for &variant in Variant::ALL {
            let start = Game::new(variant.start());
            let (mut tree, mut seen) = (
                Exploration::new(&start),
                vec![(Cursor::on_main_line(0), start)],
            );
            for _ in 0..200 {
                let (cursor, mut game) =
                    seen[random.usize(seen.len().saturating_sub(4)..seen.len())].clone();
                let turn = random
                    .choice(game.position().turns())
                    .filter(|&turn| game.try_play(turn).is_ok());
                let Some(turn) = turn else { continue };
                let next = tree.play(cursor, turn).unwrap();
                assert_eq!(
                    tree.at(Cursor {
                        turns: cursor.turns,
                        ..next
                    })
                    .unwrap()
                    .1[0],
                    turn
                );
                assert_eq!(
                    tree.tried(cursor)
                        .iter()
                        .filter(|&&tried| tried == turn)
                        .count(),
                    1
                );
                seen.push((next, game));
            }
            assert_eq!(
                Exploration::read(tree.start(), &tree.written()).as_ref(),
                Some(&tree)
            );
            assert!(
                seen.iter()
                    .all(|(cursor, game)| tree.at(*cursor).unwrap().0 == *game)
            );
            assert!(!tree.branches().is_empty());
            for (turn, cursor) in tree.branches() {
                assert_eq!(tree.at(cursor).unwrap().0.turns().last(), Some(&turn));
                assert!(tree.way_back(cursor).unwrap().turns < cursor.turns);
            }
        }
    }

    #[test]
    fn a_full_tree_takes_no_new_turn_and_a_cursor_outside_it_means_nothing() {
        let (start, root) = (Variant::Standard.start(), Cursor::on_main_line(0));
        let turns = start.turns();
        let mut tree = Exploration {
            start,
            nodes: vec![(NodeId::START, turns[0]); Exploration::MOST_TURNS],
        };
        assert_eq!(
            [turns[0], turns[1]].map(|turn| tree.play(root, turn)),
            [Some(Cursor::on_main_line(1)), None]
        );
        for cursor in [
            Cursor::on_main_line(2),
            Cursor {
                line: NodeId(usize::MAX),
                turns: 0,
            },
        ] {
            assert_eq!(tree.at(cursor), None);
        }
    }
}
