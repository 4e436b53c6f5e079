//! Self-play of velas. No count of stones tells how the giving goes, so each position learns from those after it.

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
/// One turn in this many is played at random, as a search meets many positions that no good game does.
const CARELESS: u32 = 12;
/// The first turns are all played at random.
const CARELESS_OPENING: usize = 6;
/// A game that has gone this long without a capture teaches little more.
const PATIENCE: usize = 12;
/// How much of a position's label comes from the next one's. The rest is its own search's score.
const HINDSIGHT: f32 = 0.7;

/// A position of a game, as its search saw it.
struct Visit {
    root: Root,
    score: Eval,
    /// Whether the turn played was the search's, so that what came of it tells the position's worth.
    was_followed: bool,
}

pub fn play(engine: &mut Engine, nodes: u64, random: &mut Rng) -> Vec<Sample> {
    let (start, limits) = (Variant::Vela.start(), Limits::nodes(nodes));
    engine.reset(nodes * 32);
    let (mut root, mut visits) = (
        Root::with_role(Variant::Vela, start.into(), start.role(), Vec::new()),
        Vec::new(),
    );
    while !root.is_drawn() && root.history.len() < PATIENCE {
        root.add_noise(NOISE, random);
        let Some(report) = engine.search(&root, &limits) else {
            break;
        };
        let is_careless =
            visits.len() < CARELESS_OPENING || (root.role.is_some() && random.u32(..CARELESS) == 0);
        let played = if is_careless {
            root.branches[random.usize(..root.branches.len())].board
        } else {
            report.best
        };
        let (next, is_over) = (
            root.followed_by(played),
            root.role.is_none() && eval::is_proven(report.score),
        );
        visits.push(Visit {
            root,
            score: report.score,
            was_followed: played == report.best,
        });
        if is_over {
            break;
        }
        root = next;
    }
    label(&visits)
}

fn label(visits: &[Visit]) -> Vec<Sample> {
    let (mut samples, mut later) = (Vec::new(), None::<f32>);
    for Visit {
        root,
        score,
        was_followed,
    } in visits.iter().rev()
    {
        let searched = eval::advantage(*score);
        let advantage = later
            .filter(|_| *was_followed)
            .map_or(searched, |later| searched + HINDSIGHT * (-later - searched));
        later = Some(advantage);
        if root
            .role
            .map_or(root.board.capturers(root.variant) == 0, |role| {
                role == Role::Giver
            })
        {
            let score = (2.0 * PER_LOG_ODDS * advantage.atanh()).clamp(-3000.0, 3000.0) as i16;
            samples.push(Sample {
                board: root.board,
                score,
                result: None,
            });
        }
    }
    samples
}
