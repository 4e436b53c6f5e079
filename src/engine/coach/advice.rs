//! Hints: a strong turn, with the line that shows why.

use super::{line::Line, opinion::AS_GOOD};
use crate::{
    engine::{proof::Proved, prospect::Prospect, search::Engine},
    rules::{Game, Turn},
};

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
        let turns = self.best_turns(game);
        let best = turns.first()?;
        let worse = turns.get(1).filter(|next| best.lead_over(next) >= AS_GOOD);

        let mover = game.position().side_to_move();
        let proved = match best.prospect {
            Prospect::Win(_) => Proved::WinFor(mover),
            Prospect::Loss(_) => Proved::WinFor(!mover),
            Prospect::Draw | Prospect::Chances(_) => Proved::Draw,
        };
        Some(Advice {
            turn: best.turns[0],
            line: best.recommendation(worse),
            alternative: worse.map(|worse| worse.refutation(best)),
            proved: best.is_proved.then_some(proved),
        })
    }
}
