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

/// Good openings are few, so games begin after careless ones that leave neither side further ahead than this.
const BALANCED: Eval = 150;
const NOISE: Eval = 12;
/// A game that has gone this long without a capture teaches little more, and counts as drawn.
const PATIENCE: usize = 24;
/// A game goes on for this many turns after its result is known.
const TURNS_AFTER_PROOF: usize = 4;
/// Beyond this lead in material there is little to learn.
const LOPSIDED: Eval = 400;

/// A batch of games. The same batch and tables give the same positions.
pub struct SelfPlay {
    pub games: u32,
    /// For each turn.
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
    let (variant, limits) = (batch.variant, Limits::nodes(batch.nodes));
    engine.reset(batch.nodes * 32);
    let mut root = loop {
        let board = careless_turns(variant.start().into(), variant, random.usize(3..=7), random);
        let root = Root::new(variant, board, Vec::new());
        if engine
            .search(&root, &limits)
            .is_some_and(|report| report.score.abs() <= BALANCED)
        {
            break root;
        }
    };
    // Results are for the first to move until the end.
    let (mut samples, mut result, mut known_turns) = (Vec::new(), 0, 0);
    for turn in 0.. {
        let sign = if turn % 2 == 0 { 1 } else { -1 };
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
        known_turns += usize::from(result != 0 || root.board.stones() <= table_stones);
        if root.board.capturers(variant) == 0 {
            samples.push(Sample {
                board: root.board,
                score: report.score as i16,
                result: Some(sign),
            });
        }
        // A search meets many positions that no good game does.
        let detour = Root::new(variant, wander(root.board, variant, random), Vec::new());
        if eval::material(detour.board).abs() <= LOPSIDED
            && let Some(report) = engine.search(&detour, &limits)
        {
            samples.push(Sample {
                board: detour.board,
                score: report.score as i16,
                result: None,
            });
        }
        root = root.followed_by(report.best);
    }
    for sample in &mut samples {
        sample.result = sample.result.map(|sign| sign * result);
    }
    samples
}

/// Plays a few careless turns, and then large captures until there is none to make.
fn wander(board: Board, variant: Variant, random: &mut Rng) -> Board {
    let mut board = careless_turns(board, variant, random.usize(1..=4), random);
    while board.capturers(variant) != 0 {
        board = greedy_turn(board, variant, 150, random);
    }
    board
}

fn careless_turns(board: Board, variant: Variant, turns: usize, random: &mut Rng) -> Board {
    (0..turns).fold(board, |board, _| greedy_turn(board, variant, 1000, random))
}

/// Takes the most stones, miscounting by up to `noise` hundredths of one.
fn greedy_turn(board: Board, variant: Variant, noise: u32, random: &mut Rng) -> Board {
    let mut chosen = (u32::MAX, board);
    board.for_each_turn(variant, |next| {
        let cost = 100 * next.board.ours.count_ones() + random.u32(..noise);
        if cost < chosen.0 {
            chosen = (cost, next.board);
        }
    });
    chosen.1
}
