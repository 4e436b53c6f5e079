//! Looking back over a game.

use super::{
    eval::advantage,
    search::{Engine, Limits, Root, turn_to},
};
use crate::rules::{Board, Color, Game, Turn};

/// Shared among all the positions, so that a long game takes no longer than a short one.
const SURVEY_NODES: u64 = 5_000_000;
const MOST_NODES_A_POSITION: u64 = 300_000;
/// For each of the two searches that confirm a mistake.
const CONFIRMING_NODES: u64 = 300_000;
const MOST_SUSPECTS: usize = 5;
const MOST_TURNING_POINTS: usize = 3;
/// The least loss of advantage that makes a turning point.
const LEAST_LOSS: f32 = 0.2;

/// How a game went. Advantages run from -1, where Black wins, to 1, where White wins.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// One for each position, from the start.
    pub advantage: Vec<f32>,
    /// The worst mistakes, at most three, in the order of the game.
    pub turning_points: Vec<TurningPoint>,
}

/// A turn that gave much away.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TurningPoint {
    /// Its place in [`Game::turns`].
    pub index: usize,
    /// What should have been played.
    pub better: Turn,
    /// The advantage before the turn, which the better one would have kept.
    pub before: f32,
    /// The advantage after the turn that was played.
    pub after: f32,
}

impl Engine {
    /// Rates every position of `game`, and finds its turning points.
    pub fn review(&mut self, game: &Game) -> Review {
        let positions = game.positions();
        let limits = Limits::nodes((SURVEY_NODES / positions.len() as u64).min(MOST_NODES_A_POSITION));
        self.reset(SURVEY_NODES);

        // Going backwards, each search knows from the hash table how the game went on.
        let (mut graph, mut suspects) = (vec![0.0; positions.len()], Vec::new());
        for (index, position) in positions.iter().enumerate().rev() {
            if let Some(outcome) = game.outcome().filter(|_| index == game.turns().len()) {
                graph[index] = outcome.winner.map_or(0.0, sign);
            } else if let Some(report) = self.search(&Root::within(game, index), &limits) {
                let sign = sign(position.side_to_move());
                graph[index] = sign * advantage(report.score);
                match positions.get(index + 1) {
                    Some(&next) if Board::from(next) == report.best => graph[index] = graph[index + 1],
                    Some(_) => suspects.push((index, sign * (graph[index] - graph[index + 1]))),
                    None => {}
                }
            }
        }

        suspects.retain(|&(_, loss)| loss >= LEAST_LOSS);
        suspects.sort_by(|(_, one), (_, other)| other.total_cmp(one));
        let confirmed = suspects.iter().take(MOST_SUSPECTS).filter_map(|&(index, _)| self.confirm(game, index));
        let mut turning_points: Vec<_> = confirmed.take(MOST_TURNING_POINTS).collect();
        turning_points.sort_by_key(|point| point.index);
        for point in &turning_points {
            (graph[point.index], graph[point.index + 1]) = (point.before, point.after);
        }
        Review { advantage: graph, turning_points }
    }

    /// Searches the turn that was played and the others more deeply, and from the same position.
    fn confirm(&mut self, game: &Game, index: usize) -> Option<TurningPoint> {
        let (position, next) = (game.positions()[index], Board::from(game.positions()[index + 1]));
        let mut best_of = |played: bool| {
            let mut root = Root::within(game, index);
            root.branches.retain(|branch| (branch.board == next) == played);
            self.search(&root, &Limits::nodes(CONFIRMING_NODES))
        };
        let (played, other) = (best_of(true)?, best_of(false)?);
        let (before, after, sign) = (advantage(other.score), advantage(played.score), sign(position.side_to_move()));
        let better = turn_to(position, other.best).filter(|_| before - after >= LEAST_LOSS)?;
        Some(TurningPoint { index, better, before: sign * before, after: sign * after })
    }
}

const fn sign(color: Color) -> f32 {
    match color {
        Color::White => 1.0,
        Color::Black => -1.0,
    }
}
