//! Checking the tables against the rules, by sample.

use fastrand::Rng;

use super::{endings::Endings, loaded::Tables, verdict::Verdict};
use crate::rules::{Board, ByColor, Color, PointSet, Position};

impl Tables {
    /// Tries `samples` random positions of each size that is ready, and gives the first whose entry does not follow
    /// from those a turn later.
    pub(crate) fn audit(
        &self,
        endings: Endings,
        samples: u32,
        random: &mut Rng,
    ) -> Option<Position> {
        let mut points: Vec<_> = endings.rules().points().iter().collect();
        let counts = self
            .ready(endings)
            .flat_map(|table| (0..samples).map(|_| usize::from(table.layout.stones)));
        let mut positions = counts.map(|stones| {
            random.shuffle(&mut points);
            let sides: [_; 2] = points[..stones].split_at(random.usize(1..stones)).into();
            let [white, black] = sides.map(|side| side.iter().copied().collect::<PointSet>());
            Position::new_unchecked(endings.rules(), ByColor { white, black }, Color::White)
        });
        positions.find(|&position| {
            self.probe(position)
                .is_none_or(|entry| Some(entry) != self.look_ahead(position))
        })
    }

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
