//! Hints: a strong turn, with the line that shows why.

use super::{line::Line, opinion::AS_GOOD};
use crate::{
    engine::{
        proof::Proved,
        prospect::Prospect,
        search::{Engine, Limits, Root, turn_to},
        tables::Verdict,
    },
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
        let surest = self
            .surest_turn(game)
            .and_then(|turn| self.assess(game, turn));
        let best = surest.as_ref().or(turns.first())?;
        let next = turns.iter().find(|other| other.result() != best.result());
        let worse = next.filter(|next| best.lead_over(next) >= AS_GOOD);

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

    /// In a decided ending, the turn with the best distance by the tables. Only those turns make
    /// progress against every defence, though another's line may be shorter.
    fn surest_turn(&mut self, game: &Game) -> Option<Turn> {
        if game.outcome().is_some() || self.tables.probe_game(game)? == Verdict::Draw {
            return None;
        }
        // Within the tables a search needs no nodes.
        let report = self.search(&Root::latest(game), &Limits::nodes(1))?;
        turn_to(game.position(), report.best)
    }
}
