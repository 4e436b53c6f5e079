//! The checker. It trusts the public rules and the tables, and nothing of the search.

use std::collections::HashMap;

use super::certificate::{Goal, Proved, Strategy};
use crate::{
    engine::tables::{Tables, Verdict},
    rules::{Game, Position},
};

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Flaw {
    #[error("it has no turn for {0}, which is not in the tables either")]
    Gap(Position),
    #[error("its turn for {0} is not legal")]
    Illegal(Position),
    #[error("it leads to {0}, where the game does not end as claimed")]
    Refuted(Position),
    #[error("the game may be drawn at {0}, by repetition or for want of a capture")]
    TooSlow(Position),
}

impl Strategy {
    /// Plays the strategy against every reply from where `game` stands, and counts the positions
    /// met.
    ///
    /// Repetition and the limit on turns without a capture only ever draw, so they cannot harm a
    /// side that holds. A win must beat that limit on every path, which also shows that no path
    /// runs in a circle.
    pub fn check(&self, game: &Game, tables: &Tables) -> Result<usize, Flaw> {
        let must_win = self.goal == Goal::Win;
        let has_repeated = has_repeated(game);
        // Turns without a capture matter only to a win, so otherwise they are not counted.
        let quiet = if must_win { game.quiet_turns() } else { 0 };

        // For each position, the most turns without a capture with which it has been reached.
        let mut slowest = HashMap::new();
        let mut waiting = vec![(game.position(), quiet)];
        while let Some((position, quiet)) = waiting.pop() {
            if slowest
                .get(&position)
                .is_some_and(|&slowest| slowest >= quiet)
            {
                continue;
            }
            slowest.insert(position, quiet);

            let outcome = Game::new(position).outcome();
            let may_be_drawn = quiet >= Game::QUIET_LIMIT || (has_repeated && quiet > 0);
            if must_win && outcome.is_none() && may_be_drawn {
                return Err(Flaw::TooSlow(position));
            }
            let result = match outcome {
                Some(outcome) => Some(outcome.winner.map_or(Proved::Draw, Proved::WinFor)),
                None => result_by_the_tables(position, quiet, tables),
            };

            let turns = match result {
                Some(Proved::WinFor(winner)) if winner == self.side => continue,
                Some(Proved::Draw) if !must_win => continue,
                Some(_) => return Err(Flaw::Refuted(position)),
                None if position.side_to_move() == self.side => {
                    vec![*self.turns.get(&position).ok_or(Flaw::Gap(position))?]
                }
                None => position.turns(),
            };
            for turn in turns {
                let next = position
                    .try_play(turn)
                    .map_err(|_| Flaw::Illegal(position))?;
                let quiet = if must_win && turn.taken().is_empty() {
                    quiet + 1
                } else {
                    0
                };
                waiting.push((next, quiet));
            }
        }
        Ok(slowest.len())
    }
}

/// Whether any position has stood twice since the last capture.
fn has_repeated(game: &Game) -> bool {
    let recent = &game.positions()[game.turns().len() - game.quiet_turns()..];
    let times_stood = |position| recent.iter().filter(|&&other| other == position).count();
    recent.iter().any(|&position| times_stood(position) >= 2)
}

fn result_by_the_tables(position: Position, quiet: usize, tables: &Tables) -> Option<Proved> {
    let mover = position.side_to_move();
    Some(match tables.probe(position)?.after_quiet_turns(quiet) {
        Verdict::Win(_) => Proved::WinFor(mover),
        Verdict::Draw => Proved::Draw,
        Verdict::Loss(_) => Proved::WinFor(!mover),
    })
}
