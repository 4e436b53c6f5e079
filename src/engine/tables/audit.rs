//! Checking the tables against the rules, by sample.

use fastrand::Rng;

use super::{endings::Endings, loaded::Tables, verdict::Verdict};
use crate::rules::{Board, ByColor, Color, PointSet, Position};

impl Tables {
    /// Tries `samples` random positions of each size that is ready, and returns the first whose
    /// entry does not follow from those a turn later.
    pub(crate) fn audit(
        &self,
        endings: Endings,
        samples: u32,
        random: &mut Rng,
    ) -> Option<Position> {
        let mut points: Vec<_> = endings.rules().points().iter().collect();
        for table in self.ready(endings) {
            let stones = usize::from(table.layout.stones);
            for _ in 0..samples {
                random.shuffle(&mut points);
                let (white, black) = points[..stones].split_at(random.usize(1..stones));
                let sides = ByColor {
                    white: white.iter().copied().collect::<PointSet>(),
                    black: black.iter().copied().collect::<PointSet>(),
                };
                let position = Position::new_unchecked(endings.rules(), sides, Color::White);
                let entry = self.probe(position);
                if entry.is_none() || entry != self.look_ahead(position) {
                    return Some(position);
                }
            }
        }
        None
    }

    /// Works out the verdict on `position` from the entries a turn later.
    fn look_ahead(&self, position: Position) -> Option<Verdict> {
        let mut results = vec![Verdict::Loss(0)];
        for turn in position.turns() {
            let distance = |later| {
                if turn.taken().is_empty() {
                    later + 1
                } else {
                    1
                }
            };
            results.push(match self.probe(position.play_unchecked(turn))? {
                Verdict::Win(turns) => Verdict::Loss(distance(turns)),
                Verdict::Draw => Verdict::Draw,
                Verdict::Loss(turns) => Verdict::Win(distance(turns)),
            });
        }
        results
            .into_iter()
            .max_by_key(|verdict| verdict.eval(Board::from(position), 0).unwrap_or(0))
    }
}
