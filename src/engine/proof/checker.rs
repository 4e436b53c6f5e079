//! The checker. It trusts the public rules and the tables, and nothing of the search.

use std::collections::HashMap;

use super::certificate::{Goal, Strategy};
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
    /// Plays the strategy against every reply from where `game` stands, and counts the positions met.
    ///
    /// Repetition and the limit on turns without a capture only ever draw, so they cannot harm a side that holds. A win
    /// must beat that limit on every path, which also shows that no path runs in a circle.
    pub fn check(&self, game: &Game, tables: &Tables) -> Result<usize, Flaw> {
        let must_win = self.goal == Goal::Win;
        let played = game.positions();
        let recent = &played[game.turns().len() - game.quiet_turns()..];
        let stood_twice = |position| {
            recent
                .iter()
                .filter(|&&earlier| earlier == position)
                .count()
                >= 2
        };
        let has_repeated = recent.iter().copied().any(stood_twice);

        // By position, the most turns without a capture with which it has been reached.
        let mut slowest = HashMap::new();
        let mut waiting = vec![(
            game.position(),
            if must_win { game.quiet_turns() } else { 0 },
        )];
        while let Some((position, quiet)) = waiting.pop() {
            if slowest
                .get(&position)
                .is_some_and(|&slowest| slowest >= quiet)
            {
                continue;
            }
            slowest.insert(position, quiet);
            let mover = position.side_to_move();
            let winner = match (Game::new(position).outcome(), tables.probe(position)) {
                (Some(outcome), _) => Some(outcome.winner),
                _ if must_win && (quiet >= Game::QUIET_LIMIT || (has_repeated && quiet > 0)) => {
                    return Err(Flaw::TooSlow(position));
                }
                (None, verdict) => verdict.map(|verdict| match verdict.after_quiet_turns(quiet) {
                    Verdict::Win(_) => Some(mover),
                    Verdict::Draw => None,
                    Verdict::Loss(_) => Some(!mover),
                }),
            };
            let turns = match winner {
                Some(winner) if winner.map_or(!must_win, |winner| winner == self.side) => continue,
                Some(_) => return Err(Flaw::Refuted(position)),
                None if mover == self.side => {
                    vec![*self.turns.get(&position).ok_or(Flaw::Gap(position))?]
                }
                None => position.turns(),
            };
            for turn in turns {
                let next = position
                    .try_play(turn)
                    .map_err(|_| Flaw::Illegal(position))?;
                waiting.push((
                    next,
                    if must_win && turn.taken().is_empty() {
                        quiet + 1
                    } else {
                        0
                    },
                ));
            }
        }
        Ok(slowest.len())
    }
}
