//! Hints: a strong turn, with the line that shows why.

use super::{forecast::Forecast, line::Line};
use crate::{
    engine::{
        eval::advantage,
        proof::Proved,
        search::{Engine, Limits, Root},
    },
    rules::{Game, Turn},
};

const NODES_TO_CHOOSE: u64 = 1_000_000;
/// A turn that is forced, or is only the next best, needs just enough nodes for its line.
const NODES_TO_EXPLAIN: u64 = 200_000;
const VISITS_TO_PROVE: u64 = 40_000;
/// Turns within this of each other, on the scale from -1 to 1, are about as good.
pub const AS_GOOD: f32 = 0.1;

/// A strong turn, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    pub turn: Turn,
    /// The line that begins with `turn`.
    pub line: Line,
    /// The refutation of the next best turn, if that is clearly worse. When `line` avoids defeat or
    /// saves stones, it is in comparison with this.
    pub alternative: Option<Line>,
    /// How the game ends after `turn`, if that is proved.
    pub proved: Option<Proved>,
}

impl Engine {
    /// Advice for the side to move, unless the game is over.
    pub fn advise(&mut self, game: &Game) -> Option<Advice> {
        if game.outcome().is_some() {
            return None;
        }
        let mut root = Root::latest(game);
        root.keep_to_the_book();
        let nodes = if root.branches.len() == 1 {
            NODES_TO_EXPLAIN
        } else {
            NODES_TO_CHOOSE
        };
        self.reset(nodes);
        let report = self.search(&root, &Limits::nodes(nodes))?;
        let best = Forecast::new(game, &report, &self.tables)?;

        let next_best = self.forecast(game, NODES_TO_EXPLAIN, |board| board != report.best);
        let worse =
            next_best.filter(|other| advantage(best.score) - advantage(other.score) >= AS_GOOD);
        let line = best.recommendation(worse.as_ref());
        let alternative = worse.map(|worse| worse.refutation(&best));

        let turn = best.turns[0];
        let mut after = game.clone();
        after.try_play(turn).ok()?;
        Some(Advice {
            turn,
            line,
            alternative,
            proved: self.quick_prover(None).result(&after, VISITS_TO_PROVE),
        })
    }
}
