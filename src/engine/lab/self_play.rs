//! Quick games of the engine against itself, as material for training.

use std::sync::Arc;

use fastrand::Rng;
use rayon::prelude::*;

use super::{samples::Sample, vela_play};
use crate::{
    engine::{
        eval::{self, Eval},
        network::Network,
        search::{Engine, Limits, Root},
        tables::Tables,
    },
    rules::{Board, Variant},
};

/// Good openings are few, so games begin after careless ones that leave neither side further ahead
/// than this.
const BALANCED: Eval = 150;
const NOISE: Eval = 12;
/// A game that has gone this long without a capture teaches little more, and counts as drawn.
const PATIENCE: usize = 24;
/// A game goes on for this many turns after its result is known.
const TURNS_AFTER_PROOF: usize = 4;
/// Beyond this lead in material there is little to learn.
const LOPSIDED: Eval = 400;

/// The hash table is sized for this many searches, as it is kept through a game.
const SEARCHES_A_GAME: u64 = 32;
// A turn's count of the stones that it takes is off by up to this many hundredths of one.
const CARELESS_NOISE: u32 = 1000;
const CAPTURE_NOISE: u32 = 150;

/// A batch of games. The same batch and tables give the same positions.
pub struct SelfPlay {
    pub games: u32,
    /// The nodes for each turn.
    pub nodes: u64,
    pub network: Arc<Network>,
    pub variant: Variant,
    pub seed: u32,
}

impl SelfPlay {
    /// Plays the games on all cores.
    pub fn samples(&self, tables: &Tables, game_begun: impl Fn() + Sync) -> Vec<Sample> {
        let table_stones = tables.complete_up_to(self.variant).into();
        let new_engine =
            || Engine::new(tables.clone()).with_network(Some(Arc::clone(&self.network)));
        let play_one = |engine: &mut Engine, game: u32| {
            game_begun();
            let mut random = Rng::with_seed(u64::from(self.seed) << 32 | u64::from(game));
            engine.reset(self.nodes * SEARCHES_A_GAME);
            match self.variant {
                Variant::Vela => vela_play::play(engine, self.nodes, &mut random),
                _ => play(engine, self, table_stones, &mut random),
            }
        };
        (0..self.games)
            .into_par_iter()
            .map_init(new_engine, play_one)
            .flatten_iter()
            .collect()
    }
}

fn play(engine: &mut Engine, batch: &SelfPlay, table_stones: u32, random: &mut Rng) -> Vec<Sample> {
    let limits = Limits::nodes(batch.nodes);
    let mut root = balanced_opening(engine, batch.variant, &limits, random);
    let mut samples = Vec::new();
    // This is 1 if the first to move wins, and -1 if the other side does.
    let mut result = 0;
    let mut known_turns = 0;
    for sign in [1, -1].into_iter().cycle() {
        if root.is_drawn() || root.history.len() >= PATIENCE || known_turns >= TURNS_AFTER_PROOF {
            break;
        }
        root.add_noise(NOISE, random);
        let Some(report) = engine.search(&root, &limits) else {
            result = -sign;
            break;
        };
        result = if eval::is_proven(report.score) {
            sign * report.score.signum() as i8
        } else {
            0
        };
        if result != 0 || root.board.stones() <= table_stones {
            known_turns += 1;
        }

        if root.board.capturers(root.variant) == 0 {
            // Until the game's result is known, the sample holds the sign to give it.
            samples.push(Sample {
                board: root.board,
                score: report.score as i16,
                result: Some(sign),
            });
        }
        samples.extend(detour(engine, &root, &limits, random));
        root = root.followed_by(report.best);
    }

    for sample in &mut samples {
        sample.result = sample.result.map(|sign| sign * result);
    }
    samples
}

fn balanced_opening(
    engine: &mut Engine,
    variant: Variant,
    limits: &Limits,
    random: &mut Rng,
) -> Root {
    loop {
        let board = careless_turns(variant.start().into(), variant, random.usize(3..=7), random);
        let root = Root::new(variant, board, Vec::new());
        if let Some(report) = engine.search(&root, limits)
            && report.score.abs() <= BALANCED
        {
            return root;
        }
    }
}

/// A sample from off the line of play, since a search meets many positions that no good game does.
fn detour(engine: &mut Engine, root: &Root, limits: &Limits, random: &mut Rng) -> Option<Sample> {
    let board = wander(root.board, root.variant, random);
    if eval::material(board).abs() > LOPSIDED {
        return None;
    }
    let report = engine.search(&Root::new(root.variant, board, Vec::new()), limits)?;
    Some(Sample {
        board,
        score: report.score as i16,
        result: None,
    })
}

/// Plays a few careless turns, and then large captures until there is none to make.
fn wander(board: Board, variant: Variant, random: &mut Rng) -> Board {
    let mut board = careless_turns(board, variant, random.usize(1..=4), random);
    while board.capturers(variant) != 0 {
        board = greedy_turn(board, variant, CAPTURE_NOISE, random);
    }
    board
}

fn careless_turns(mut board: Board, variant: Variant, turns: usize, random: &mut Rng) -> Board {
    for _ in 0..turns {
        board = greedy_turn(board, variant, CARELESS_NOISE, random);
    }
    board
}

/// Takes the most stones, miscounting by up to `noise` hundredths of one.
fn greedy_turn(board: Board, variant: Variant, noise: u32, random: &mut Rng) -> Board {
    let mut chosen = board;
    let mut lowest_cost = u32::MAX;
    board.for_each_turn(variant, |next| {
        let cost = 100 * next.board.ours.count_ones() + random.u32(..noise);
        if cost < lowest_cost {
            chosen = next.board;
            lowest_cost = cost;
        }
    });
    chosen
}
