//! An analysis board: a position, and the tree of turns that have been tried from it.

use std::collections::HashSet;

use crate::rules::{Game, Position, Turn, record::MAX_TURNS};

/// Turns are only ever added, so a [`Cursor`] keeps its meaning.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exploration {
    start: Position,
    /// The turns, in the order in which they were added. A turn's first child continues its line,
    /// and later children start branches.
    nodes: Vec<TreeTurn>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct TreeTurn {
    parent: NodeId,
    turn: Turn,
}

/// A turn of an exploration, counted from 1 in the order in which they were added.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NodeId(pub usize);

impl NodeId {
    /// The starting position, which is the parent of every first turn.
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
    /// This is more than the longest game has.
    pub const MOST_TURNS: usize = MAX_TURNS;

    /// Starts with `game` as the main line.
    pub fn new(game: &Game) -> Self {
        let mut nodes = Vec::new();
        for &turn in game.turns() {
            let parent = NodeId(nodes.len());
            nodes.push(TreeTurn { parent, turn });
        }
        Self {
            start: game.start(),
            nodes,
        }
    }

    /// Reads what [`Self::written`] gave.
    pub fn read(start: Position, text: &str) -> Option<Self> {
        let mut nodes = Vec::new();
        let mut positions = vec![start];
        for line in text.lines() {
            let (parent, notation) = line.split_once(' ')?;
            let parent = NodeId(parent.parse().ok()?);
            let before = *positions.get(parent.0)?;
            let turn = before.parse_turn(notation).ok()?;
            positions.push(before.play_unchecked(turn));
            nodes.push(TreeTurn { parent, turn });
        }
        Some(Self { start, nodes })
    }

    /// The stored form: a line for each turn, with its parent's number and its notation.
    pub fn written(&self) -> String {
        let lines: Vec<_> = self
            .nodes
            .iter()
            .map(|node| format!("{} {}", node.parent.0, node.turn))
            .collect();
        lines.join("\n")
    }

    pub const fn start(&self) -> Position {
        self.start
    }

    pub const fn is_empty(&self) -> bool {
        self.nodes.is_empty()
    }

    /// The game up to the cursor, and the turns of its line that lie ahead.
    pub fn at(&self, cursor: Cursor) -> Option<(Game, Vec<Turn>)> {
        let line = self.line(cursor.line)?;
        let turns: Vec<_> = line.into_iter().map(|(_, turn)| turn).collect();
        let (played, ahead) = turns.split_at_checked(cursor.turns)?;

        let mut game = Game::new(self.start);
        for &turn in played {
            game.try_play(turn).ok()?;
        }
        Some((game, ahead.to_vec()))
    }

    /// The turns that have been tried at the cursor, oldest first.
    pub fn tried(&self, cursor: Cursor) -> Vec<Turn> {
        let here = self.node_at(cursor);
        self.nodes
            .iter()
            .filter(|node| Some(node.parent) == here)
            .map(|node| node.turn)
            .collect()
    }

    /// Where `turn` leads, if it has been tried at the cursor.
    pub fn follow(&self, cursor: Cursor, turn: Turn) -> Option<Cursor> {
        let parent = self.node_at(cursor)?;
        let wanted = TreeTurn { parent, turn };
        let (child, _) = self.numbered().find(|&(_, node)| node == wanted)?;

        let mut next = Cursor {
            line: cursor.line,
            turns: cursor.turns + 1,
        };
        if self.node_at(next) != Some(child) {
            next.line = child;
        }
        Some(next)
    }

    /// Plays `turn`, which must be legal at the cursor. A full tree takes no new turn.
    pub fn play(&mut self, cursor: Cursor, turn: Turn) -> Option<Cursor> {
        if self.follow(cursor, turn).is_none() && self.nodes.len() < Self::MOST_TURNS {
            let parent = self.node_at(cursor)?;
            self.nodes.push(TreeTurn { parent, turn });
        }
        self.follow(cursor, turn)
    }

    /// The first turn of each branch and the point after it, newest first.
    pub fn branches(&self) -> Vec<(Turn, Cursor)> {
        let mut parents = HashSet::new();
        let mut depths = vec![0];
        let mut branches = Vec::new();
        for (id, node) in self.numbered() {
            let depth = depths[node.parent.0] + 1;
            depths.push(depth);

            let is_first_child = parents.insert(node.parent);
            if !is_first_child {
                let cursor = Cursor {
                    line: id,
                    turns: depth,
                };
                branches.push((node.turn, cursor));
            }
        }
        branches.reverse();
        branches
    }

    /// The last point of the main line on the way to the cursor, if the cursor is on another line.
    pub fn way_back(&self, cursor: Cursor) -> Option<Cursor> {
        let main = self.line(NodeId::START)?;
        let own = self.line(cursor.line)?;
        let shared = std::iter::zip(main, own).position(|(main, own)| main != own)?;
        Some(Cursor::on_main_line(shared.min(cursor.turns)))
    }

    fn numbered(&self) -> impl Iterator<Item = (NodeId, TreeTurn)> {
        (1..).map(NodeId).zip(self.nodes.iter().copied())
    }

    fn node_at(&self, cursor: Cursor) -> Option<NodeId> {
        let ids = self.line(cursor.line)?.into_iter().map(|(id, _)| id);
        std::iter::once(NodeId::START).chain(ids).nth(cursor.turns)
    }

    /// The whole line that passes through a turn, from the start to its end.
    fn line(&self, through: NodeId) -> Option<Vec<(NodeId, Turn)>> {
        // A child always comes after its parent, so one pass follows first children to the end.
        let mut end = through;
        for (id, node) in self.numbered() {
            if node.parent == end {
                end = id;
            }
        }

        let mut line = Vec::new();
        let mut id = end;
        while id != NodeId::START {
            let node = self.nodes.get(id.0 - 1)?;
            line.push((id, node.turn));
            id = node.parent;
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
            let mut tree = Exploration::new(&start);
            let mut seen = vec![(Cursor::on_main_line(0), start)];

            for _ in 0..200 {
                let recent = seen.len().saturating_sub(4)..seen.len();
                let (cursor, mut game) = seen[random.usize(recent)].clone();
                let Some(turn) = random.choice(game.position().turns()) else {
                    continue;
                };
                if game.try_play(turn).is_err() {
                    continue;
                }

                let next = tree.play(cursor, turn).unwrap();
                let one_back = Cursor {
                    turns: cursor.turns,
                    ..next
                };
                let (_, ahead) = tree.at(one_back).unwrap();
                assert_eq!(ahead[0], turn);
                let tried = tree.tried(cursor);
                assert_eq!(tried.iter().filter(|&&other| other == turn).count(), 1);
                seen.push((next, game));
            }

            let read_back = Exploration::read(tree.start(), &tree.written());
            assert_eq!(read_back.as_ref(), Some(&tree));
            for (cursor, game) in seen {
                assert_eq!(tree.at(cursor).unwrap().0, game);
            }

            assert!(!tree.branches().is_empty());
            for (turn, cursor) in tree.branches() {
                assert_eq!(tree.at(cursor).unwrap().0.turns().last(), Some(&turn));
                assert!(tree.way_back(cursor).unwrap().turns < cursor.turns);
            }
        }
    }

    #[test]
    fn a_full_tree_takes_no_new_turn_and_a_cursor_outside_it_means_nothing() {
        let start = Variant::Standard.start();
        let turns = start.turns();
        let node = TreeTurn {
            parent: NodeId::START,
            turn: turns[0],
        };
        let mut tree = Exploration {
            start,
            nodes: vec![node; Exploration::MOST_TURNS],
        };

        let root = Cursor::on_main_line(0);
        assert_eq!(tree.play(root, turns[0]), Some(Cursor::on_main_line(1)));
        assert_eq!(tree.play(root, turns[1]), None);

        let on_no_line = Cursor {
            line: NodeId(usize::MAX),
            turns: 0,
        };
        assert_eq!(tree.at(on_no_line), None);
        assert_eq!(tree.at(Cursor::on_main_line(2)), None);
    }
}
