//! Reviews a game: who stood better when, and which turns were mistakes.

use super::{forecast::Forecast, line::Line, opinion::AS_GOOD};
use crate::{
    engine::{
        eval::advantage,
        proof::{GameProof, Proved},
        search::{Engine, Limits, Root},
    },
    rules::{Board, ByColor, Color, Game, Turn},
};

/// These are shared among the positions, so that a long game takes no longer than a short one.
const NODES_FOR_ALL_POSITIONS: u64 = 3_000_000;
const MOST_NODES_A_POSITION: u64 = 200_000;
const VISITS_TO_PROVE: u64 = 150_000;
/// Each of the two positions beside a suspected mistake gets this many.
const VISITS_TO_ACQUIT: u64 = 10_000;
const MOST_SUSPECTS_A_SIDE: usize = 4;
const MOST_TURNING_POINTS_A_SIDE: usize = 3;
/// The least loss of advantage that makes a turning point.
const LEAST_LOSS: f32 = 0.2;

/// How a game went. Advantages run from -1, where Black wins, to 1, where White wins.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// The advantage in each position, from the start.
    pub advantage: Vec<f32>,
    /// The worst mistakes, at most three of each side, in the order of the game.
    pub turning_points: Vec<TurningPoint>,
    /// Each side's accuracy in percent. A side that never had a choice has none.
    pub accuracy: ByColor<Option<u8>>,
    pub trace: GameProof,
}

/// A turn that gave much away.
#[derive(Clone, Debug, PartialEq)]
pub struct TurningPoint {
    /// Its place in [`Game::turns`].
    pub index: usize,
    /// Who played it.
    pub side: Color,
    /// What should have been played.
    pub better: Turn,
    /// The line that begins with the better turn.
    pub line: Line,
    /// The line that begins with the turn that was played.
    pub refutation: Line,
    /// The advantage before the turn, which the better one would have kept.
    pub before: f32,
    /// The advantage after the turn that was played.
    pub after: f32,
}

/// How a second try at a turning point does. Either line begins with the turn tried.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Retry {
    /// The turn is about as good as the best.
    Good(Line),
    Refuted(Line),
}

/// A turn that was one of several, and how much of its side's advantage it cost.
struct Decision {
    index: usize,
    side: Color,
    loss: f32,
}

impl Engine {
    /// Rates every position of `game`, and finds its turning points. Its first `set_turns` were made
    /// for the players, who are not judged by them.
    pub fn review(&mut self, game: &Game, set_turns: usize) -> Review {
        let (mut advantages, mut decisions) = self.rate_positions(game);
        decisions.retain(|decision| decision.index >= set_turns);
        let trace = self.quick_prover(None).trace(game, VISITS_TO_PROVE);
        if let Some(result) = trace.result {
            advantages[trace.since..].fill(match result {
                Proved::Draw => 0.0,
                Proved::WinFor(winner) => sign(winner),
            });
            for decision in decisions
                .iter_mut()
                .filter(|turn| turn.index >= trace.since)
            {
                decision.loss = 0.0;
            }
        }

        decisions.sort_by(|one, other| other.loss.total_cmp(&one.loss));
        let mut turning_points = Vec::new();
        for side in Color::ALL {
            let suspects = decisions
                .iter_mut()
                .filter(|turn| turn.side == side && turn.loss >= LEAST_LOSS);
            let confirmed = suspects
                .take(MOST_SUSPECTS_A_SIDE)
                .filter_map(|suspect| self.confirm(game, suspect));
            turning_points.extend(confirmed.take(MOST_TURNING_POINTS_A_SIDE));
        }
        turning_points.sort_by_key(|point| point.index);

        for point in &turning_points {
            advantages[point.index] = point.before;
            advantages[point.index + 1] = point.after;
        }
        let accuracy = ByColor::from_fn(|side| accuracy(&decisions, side));
        Review {
            advantage: advantages,
            turning_points,
            accuracy,
            trace,
        }
    }

    /// Judges `turn` in place of the one at `index` in `game`. None if there is no such turn, or
    /// `turn` is not legal. It always agrees with a review about the turn that was played there,
    /// and about the better one.
    pub fn judge_retry(&mut self, game: &Game, index: usize, turn: Turn) -> Option<Retry> {
        let earlier = up_to(game, index);
        let played = self.assess(&earlier, *game.turns().get(index)?)?;
        let tried = self.assess(&earlier, turn)?;
        let best = self.best_turn(&earlier, &played);
        if best.lead_over(&tried) < AS_GOOD {
            let alternative = (played.result() != tried.result()).then_some(&played);
            Some(Retry::Good(tried.recommendation(alternative)))
        } else {
            Some(Retry::Refuted(tried.refutation(&best)))
        }
    }

    /// The advantage in each position, and what each decision cost.
    fn rate_positions(&mut self, game: &Game) -> (Vec<f32>, Vec<Decision>) {
        let positions = game.positions();
        let share = NODES_FOR_ALL_POSITIONS / positions.len() as u64;
        let limits = Limits::nodes(share.min(MOST_NODES_A_POSITION));
        self.reset(NODES_FOR_ALL_POSITIONS);

        let mut advantages = vec![0.0; positions.len()];
        let mut decisions = Vec::new();
        // Going backwards, each search knows from the hash table how the game went on.
        for (index, position) in positions.iter().enumerate().rev() {
            if index == game.turns().len()
                && let Some(outcome) = game.outcome()
            {
                advantages[index] = outcome.winner.map_or(0.0, sign);
                continue;
            }
            let root = Root::within(game, index);
            let Some(report) = self.search(&root, &limits) else {
                continue;
            };
            let side = position.side_to_move();
            advantages[index] = sign(side) * advantage(report.score);

            let Some(&next) = positions.get(index + 1) else {
                continue;
            };
            // The best turn loses nothing, whatever the two searches make of it.
            if Board::from(next) == report.best {
                advantages[index] = advantages[index + 1];
            }
            if root.branches.len() > 1 {
                let loss = sign(side) * (advantages[index] - advantages[index + 1]);
                decisions.push(Decision { index, side, loss });
            }
        }
        (advantages, decisions)
    }

    /// Corrects the loss of `suspect` by a closer look, and gives the turning point if it is one.
    fn confirm(&mut self, game: &Game, suspect: &mut Decision) -> Option<TurningPoint> {
        let Decision { index, side, .. } = *suspect;
        let earlier = up_to(game, index);
        let played = self.assess(&earlier, game.turns()[index])?;
        let best = self.best_turn(&earlier, &played);
        let before = best.prospect.advantage();
        let after = played.prospect.advantage();
        suspect.loss = before - after;
        if suspect.loss >= LEAST_LOSS && self.changes_no_result(game, index) {
            suspect.loss = 0.0;
        }
        if suspect.loss < LEAST_LOSS {
            return None;
        }
        Some(TurningPoint {
            index,
            side,
            better: best.turns[0],
            line: best.recommendation(Some(&played)),
            refutation: played.refutation(&best),
            before: sign(side) * before,
            after: sign(side) * after,
        })
    }

    /// Whether the turn at `index` is proved to give nothing away, whatever a search makes of it.
    fn changes_no_result(&self, game: &Game, index: usize) -> bool {
        let side = game.positions()[index].side_to_move();
        let mut prover = self.quick_prover(None);
        let after = prover.result(&up_to(game, index + 1), VISITS_TO_ACQUIT);
        let before = prover.result(&up_to(game, index), VISITS_TO_ACQUIT);
        after == Some(Proved::WinFor(side))
            || before == Some(Proved::WinFor(!side))
            || (before.is_some() && before == after)
    }

    /// The turn that a hint would give, unless the one that was `played` is as good.
    fn best_turn(&mut self, game: &Game, played: &Forecast) -> Forecast {
        let hinted = self.best_turns(game).into_iter().next();
        let better = hinted.filter(|hinted| hinted.lead_over(played) > 0);
        better.unwrap_or_else(|| played.clone())
    }
}

/// Accuracy goes by the root mean square of the losses, as a plain mean would hide the one blunder
/// of a long game.
fn accuracy(decisions: &[Decision], side: Color) -> Option<u8> {
    let own = decisions.iter().filter(|turn| turn.side == side);
    let squares: Vec<_> = own.map(|turn| turn.loss.clamp(0.0, 1.0).powi(2)).collect();
    if squares.is_empty() {
        return None;
    }
    let mean = squares.iter().sum::<f32>() / squares.len() as f32;
    Some((100.0 * (1.0 - mean.sqrt())).round() as u8)
}

fn up_to(game: &Game, turns: usize) -> Game {
    let mut game = game.clone();
    game.truncate(turns);
    game
}

const fn sign(color: Color) -> f32 {
    match color {
        Color::White => 1.0,
        Color::Black => -1.0,
    }
}
