//! Self-play of velas. No count of stones tells how the giving goes, so each position learns from
//! those after it.

use fastrand::Rng;

use super::samples::Sample;
use crate::{
    engine::{
        eval::{self, Eval, PER_LOG_ODDS},
        search::{Engine, Limits, Root},
    },
    rules::{Role, Variant},
};

const NOISE: Eval = 20;
/// One turn in this many is played at random, as a search meets many positions that no good game
/// does.
const CARELESS_ODDS: u32 = 12;
/// The first turns are all played at random.
const CARELESS_OPENING: usize = 6;
/// A game that has gone this long without a capture teaches little more.
const PATIENCE: usize = 12;
/// How much of a position's label comes from the next one's. The rest is its own search's score.
const HINDSIGHT: f32 = 0.7;

/// A position of a game, as its search saw it.
struct SearchedPosition {
    root: Root,
    score: Eval,
    /// Whether the turn played was the search's, so that what came of it tells the position's
    /// worth.
    was_followed: bool,
}

pub fn play(engine: &mut Engine, nodes: u64, random: &mut Rng) -> Vec<Sample> {
    let start = Variant::Vela.start();
    let limits = Limits::nodes(nodes);
    let mut root = Root::with_role(Variant::Vela, start.into(), start.role(), Vec::new());
    let mut positions = Vec::new();
    while !root.is_drawn() && root.history.len() < PATIENCE {
        root.add_noise(NOISE, random);
        let Some(report) = engine.search(&root, &limits) else {
            break;
        };
        let is_careless = positions.len() < CARELESS_OPENING
            || (root.role.is_some() && random.u32(..CARELESS_ODDS) == 0);
        let played = if is_careless {
            root.branches[random.usize(..root.branches.len())].board
        } else {
            report.best
        };

        let next = root.followed_by(played);
        let is_over = root.role.is_none() && eval::is_proven(report.score);
        positions.push(SearchedPosition {
            root,
            score: report.score,
            was_followed: played == report.best,
        });
        if is_over {
            break;
        }
        root = next;
    }
    label(&positions)
}

/// Labels the positions that the network judges, working back from the end of the game.
fn label(positions: &[SearchedPosition]) -> Vec<Sample> {
    let mut samples = Vec::new();
    let mut next_advantage: Option<f32> = None;
    for position in positions.iter().rev() {
        let mut advantage = eval::advantage(position.score);
        if position.was_followed
            && let Some(for_the_opponent) = next_advantage
        {
            advantage += HINDSIGHT * (-for_the_opponent - advantage);
        }
        next_advantage = Some(advantage);

        let root = &position.root;
        let is_judged = match root.role {
            Some(role) => role == Role::Giver,
            None => root.board.capturers(root.variant) == 0,
        };
        if is_judged {
            samples.push(Sample {
                board: root.board,
                score: score_of(advantage),
                result: None,
            });
        }
    }
    samples
}

/// The inverse of [`eval::advantage`], kept within the range of estimates.
fn score_of(advantage: f32) -> i16 {
    let largest = eval::LARGEST_ESTIMATE as f32;
    (2.0 * PER_LOG_ODDS * advantage.atanh()).clamp(-largest, largest) as i16
}
