//! Looking back over a game.

use super::{advice::AS_GOOD, forecast::Forecast, line::Line};
use crate::{
    engine::{
        eval::advantage,
        proof::GameProof,
        search::{Engine, Limits, Root},
    },
    rules::{Board, ByColor, Color, Game, Turn},
};

/// Shared among all the positions, so that a long game takes no longer than a short one.
const SURVEY_NODES: u64 = 5_000_000;
const MOST_NODES_A_POSITION: u64 = 300_000;
/// For each of the two searches that confirm a mistake.
const CONFIRMING_NODES: u64 = 300_000;
const VISITS_TO_PROVE: u64 = 150_000;
const MOST_SUSPECTS_A_SIDE: usize = 4;
const MOST_TURNING_POINTS_A_SIDE: usize = 3;
/// The least loss of advantage that makes a turning point.
const LEAST_LOSS: f32 = 0.2;

/// How a game went. Advantages run from -1, where Black wins, to 1, where White wins.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// One for each position, from the start.
    pub advantage: Vec<f32>,
    /// The worst mistakes, at most three of each side, in the order of the game.
    pub turning_points: Vec<TurningPoint>,
    /// In percent. A side that never had a choice has none.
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
    /// It begins with the better turn.
    pub line: Line,
    /// It begins with the turn that was played.
    pub refutation: Line,
    /// The advantage before the turn, which the better one would have kept.
    pub before: f32,
    /// The advantage after the turn that was played.
    pub after: f32,
}

/// How a second try at a turning point does. Either line begins with the turn tried.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Retry {
    /// About as good as the best.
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
    /// Rates every position of `game`, and finds its turning points.
    pub fn review(&mut self, game: &Game) -> Review {
        let (mut graph, mut decisions) = self.survey(game);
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
            (graph[point.index], graph[point.index + 1]) = (point.before, point.after);
        }
        let accuracy = ByColor::from_fn(|side| accuracy(&decisions, side));
        Review {
            advantage: graph,
            turning_points,
            accuracy,
            trace: self.inquire(None).trace(game, VISITS_TO_PROVE),
        }
    }

    /// The turn at `index` in `game` just as a review gives it, if it is a turning point.
    pub fn turning_point(&mut self, game: &Game, index: usize) -> Option<TurningPoint> {
        let side = game.positions().get(index)?.side_to_move();
        self.confirm(
            game,
            &mut Decision {
                index,
                side,
                loss: 0.0,
            },
        )
    }

    /// Judges `turn` in place of the one at `index` in `game`. None if there is no such turn, or `turn` is not legal.
    /// It always agrees with a review about the turn that was played there, and about the better one.
    pub fn judge_retry(&mut self, game: &Game, index: usize, turn: Turn) -> Option<Retry> {
        let result = Board::from(game.positions().get(index)?.try_play(turn).ok()?);
        let (played, other) = self.weigh(game, index)?;
        let best = other
            .as_ref()
            .filter(|other| other.score > played.score)
            .unwrap_or(&played);
        let tried = match other
            .iter()
            .chain([&played])
            .find(|known| known.result() == result)
        {
            Some(known) => known.clone(),
            None => self.forecast(&up_to(game, index), CONFIRMING_NODES, |board| {
                board == result
            })?,
        };
        let tried = tried.by_way_of(turn);
        Some(
            if advantage(best.score) - advantage(tried.score) < AS_GOOD {
                Retry::Good(
                    tried.recommendation(Some(&played).filter(|played| played.result() != result)),
                )
            } else {
                Retry::Refuted(tried.refutation(best))
            },
        )
    }

    /// The advantage in each position, and what each decision cost.
    fn survey(&mut self, game: &Game) -> (Vec<f32>, Vec<Decision>) {
        let positions = game.positions();
        let limits =
            Limits::nodes((SURVEY_NODES / positions.len() as u64).min(MOST_NODES_A_POSITION));
        self.reset(SURVEY_NODES);

        // Going backwards, each search knows from the hash table how the game went on.
        let (mut graph, mut decisions) = (vec![0.0; positions.len()], Vec::new());
        for (index, position) in positions.iter().enumerate().rev() {
            let (root, side) = (Root::within(game, index), position.side_to_move());
            if let Some(outcome) = game.outcome().filter(|_| index == game.turns().len()) {
                graph[index] = outcome.winner.map_or(0.0, sign);
            } else if let Some(report) = self.search(&root, &limits) {
                graph[index] = sign(side) * advantage(report.score);
                let Some(&next) = positions.get(index + 1) else {
                    continue;
                };
                if Board::from(next) == report.best {
                    graph[index] = graph[index + 1];
                }
                if root.branches.len() > 1 {
                    decisions.push(Decision {
                        index,
                        side,
                        loss: sign(side) * (graph[index] - graph[index + 1]),
                    });
                }
            }
        }
        (graph, decisions)
    }

    /// Corrects the loss of `suspect` by a closer look, and gives the turning point if it is one.
    fn confirm(&mut self, game: &Game, suspect: &mut Decision) -> Option<TurningPoint> {
        let Decision { index, side, .. } = *suspect;
        let (played, Some(other)) = self.weigh(game, index)? else {
            return None;
        };
        let (before, after) = (advantage(other.score), advantage(played.score));
        suspect.loss = before - after;
        (suspect.loss >= LEAST_LOSS).then(|| TurningPoint {
            index,
            side,
            better: other.turns[0],
            line: other.recommendation(Some(&played)),
            refutation: played.refutation(&other),
            before: sign(side) * before,
            after: sign(side) * after,
        })
    }

    /// The turn played at `index`, and the best of the others. It starts afresh, so that it can be repeated.
    fn weigh(&mut self, game: &Game, index: usize) -> Option<(Forecast, Option<Forecast>)> {
        let (&turn, earlier) = (game.turns().get(index)?, up_to(game, index));
        let next = Board::from(game.positions()[index + 1]);
        self.reset(2 * CONFIRMING_NODES);
        let played = self
            .forecast(&earlier, CONFIRMING_NODES, |board| board == next)?
            .by_way_of(turn);
        Some((
            played,
            self.forecast(&earlier, CONFIRMING_NODES, |board| board != next),
        ))
    }
}

/// The root mean square, as a plain mean would hide the one blunder of a long game.
fn accuracy(decisions: &[Decision], side: Color) -> Option<u8> {
    let own = decisions.iter().filter(|turn| turn.side == side);
    let squares: Vec<_> = own.map(|turn| turn.loss.clamp(0.0, 1.0).powi(2)).collect();
    let mean = (!squares.is_empty()).then(|| squares.iter().sum::<f32>() / squares.len() as f32)?;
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
