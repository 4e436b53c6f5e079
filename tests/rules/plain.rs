//! A slow turn generator on an array, written from the rules alone, to check the real one against.

use std::collections::BTreeMap;

use fanorona_bot::rules::{Color, Point, Position, Variant};

/// A file and a rank, or the change in both that one step makes.
type Place = (i32, i32);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    files: Vec<Vec<Option<Color>>>,
}

impl Grid {
    pub fn of(position: Position) -> Self {
        let files = if position.variant() == Variant::Dimy {
            5
        } else {
            9
        };
        let column = |file| {
            (0..5)
                .map(|rank| position.stone_at(Point::new(file, rank).unwrap()))
                .collect()
        };
        Self {
            files: (0..files).map(column).collect(),
        }
    }

    /// What stands at a place, if the board has that place.
    fn get(&self, (file, rank): Place) -> Option<&Option<Color>> {
        self.files
            .get(usize::try_from(file).ok()?)?
            .get(usize::try_from(rank).ok()?)
    }

    fn places(&self, color: Color) -> impl Iterator<Item = Place> {
        let all = (0..9).flat_map(|file| (0..5).map(move |rank| (file, rank)));
        all.filter(move |&place| self.get(place) == Some(&Some(color)))
    }

    fn set(&mut self, (file, rank): Place, stone: Option<Color>) {
        self.files[file as usize][rank as usize] = stone;
    }

    /// Each step from `from` to an empty point: that point, the direction, and the board after it.
    fn steps(&self, from: Place) -> Vec<(Place, Place, Self)> {
        let mut steps = Vec::new();
        for way in [
            (0, 1),
            (1, 0),
            (0, -1),
            (-1, 0),
            (1, 1),
            (1, -1),
            (-1, 1),
            (-1, -1),
        ] {
            let to = (from.0 + way.0, from.1 + way.1);
            let has_line = way.0 == 0 || way.1 == 0 || (from.0 + from.1) % 2 == 0;
            if has_line && self.get(to) == Some(&None) {
                let mut after = self.clone();
                after.set(to, *self.get(from).unwrap());
                after.set(from, None);
                steps.push((to, way, after));
            }
        }
        steps
    }

    /// The board without the line of `enemy` that lies beyond `place`, if there is such a line.
    fn without_line(&self, mut place: Place, way: Place, enemy: Color) -> Option<Self> {
        let mut after = self.clone();
        loop {
            place = (place.0 + way.0, place.1 + way.1);
            if after.get(place) != Some(&Some(enemy)) {
                return (after != *self).then_some(after);
            }
            after.set(place, None);
        }
    }
}

fn name((file, rank): Place) -> String {
    format!("{}{}", char::from(b'a' + file as u8), rank + 1)
}

struct Search {
    enemy: Color,
    has_chains: bool,
    captures: BTreeMap<String, Grid>,
    paikas: BTreeMap<String, Grid>,
}

impl Search {
    /// Adds every turn that goes on from `path`, whose notation is `text`.
    fn extend(&mut self, board: &Grid, path: &[Place], last_way: Option<Place>, text: &str) {
        let from = *path.last().unwrap();
        for (to, way, moved) in board.steps(from) {
            if path.contains(&to) || last_way == Some(way) {
                continue;
            }
            let approach = moved.without_line(to, way, self.enemy);
            let withdrawal = moved.without_line(from, (-way.0, -way.1), self.enemy);
            if path.len() == 1 && approach.is_none() && withdrawal.is_none() {
                self.paikas.insert(format!("{text}-{}", name(to)), moved);
            }
            for (letter, after) in [('A', approach), ('W', withdrawal)] {
                let Some(after) = after else { continue };
                let text = format!("{text}-{}{letter}", name(to));
                if self.has_chains {
                    self.extend(&after, &[path, &[to]].concat(), Some(way), &text);
                }
                self.captures.insert(text, after);
            }
        }
    }
}

/// White's turns while a vela's stones are being given: one step, which takes the nearest stone of
/// a line.
fn single_captures(board: &Grid) -> BTreeMap<String, Grid> {
    let mut turns = BTreeMap::new();
    for from in board.places(Color::White) {
        for (to, way, moved) in board.steps(from) {
            for (letter, victim) in [
                ('A', (to.0 + way.0, to.1 + way.1)),
                ('W', (from.0 - way.0, from.1 - way.1)),
            ] {
                if moved.get(victim) == Some(&Some(Color::Black)) {
                    let mut after = moved.clone();
                    after.set(victim, None);
                    turns.insert(format!("{}-{}{letter}", name(from), name(to)), after);
                }
            }
        }
    }
    turns
}

/// Black's turns meanwhile: one step, after which White can capture.
fn gifts(board: &Grid) -> BTreeMap<String, Grid> {
    let mut turns = BTreeMap::new();
    for from in board.places(Color::Black) {
        for (to, _, moved) in board.steps(from) {
            if !single_captures(&moved).is_empty() {
                turns.insert(format!("{}-{}", name(from), name(to)), moved);
            }
        }
    }
    turns
}

/// Every legal turn's notation, with the board after it.
pub fn turns(position: Position) -> BTreeMap<String, Grid> {
    let board = Grid::of(position);
    let mover = position.side_to_move();
    if position.variant() == Variant::Vela && board.places(Color::Black).count() > 5 {
        return if mover == Color::White {
            single_captures(&board)
        } else {
            gifts(&board)
        };
    }

    let is_simple = position.variant() == Variant::Simple;
    let mut search = Search {
        enemy: !mover,
        has_chains: !is_simple,
        captures: BTreeMap::new(),
        paikas: BTreeMap::new(),
    };
    for place in board.places(mover) {
        search.extend(&board, &[place], None, &name(place));
    }
    if is_simple || search.captures.is_empty() {
        search.captures.append(&mut search.paikas);
    }
    search.captures
}
