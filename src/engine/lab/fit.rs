//! Fits the network to the positions of self-play.

use anyhow::ensure;
use fastrand::Rng;

use super::{
    samples::Sample,
    trainer::{Trainer, sigmoid},
};
use crate::{
    engine::{eval::PER_LOG_ODDS, network::Network},
    rules::{Symmetry, Variant},
};

const BATCH: usize = 1024;
/// The rate of the first epoch, from which it falls evenly.
const LEARNING_RATE: f32 = 0.004;
/// How much of a label is the game's result. The rest is the search's score.
const RESULT_SHARE: f32 = 0.25;
/// One position in this many is kept out of training, to measure the fit.
const HELD_OUT: usize = 50;

/// The mean squared errors after a pass over the positions.
pub struct Epoch {
    /// The first epoch is 1.
    pub number: u32,
    pub error: f64,
    pub held_out_error: f32,
}

/// The file of a network fitted to `samples` in `epochs` passes, from `start` or else from random
/// weights.
pub fn fit(
    mut samples: Vec<Sample>,
    variant: Variant,
    start: Option<&Network>,
    epochs: u32,
    tell: impl Fn(Epoch),
) -> anyhow::Result<Vec<u8>> {
    let count = samples.len();
    ensure!(
        count >= HELD_OUT,
        "{count} positions are too few to learn from"
    );
    // Whole games at the end are held out, as positions of one game resemble each other.
    let held_out = samples.split_off(count - count / HELD_OUT);

    let mut random = Rng::with_seed(1);
    let mut trainer = match start {
        Some(network) => Trainer::from_network(network),
        None => Trainer::new(&mut random),
    };
    for epoch in 0..epochs {
        random.shuffle(&mut samples);
        let rate = LEARNING_RATE * (1.0 - epoch as f32 / epochs as f32);
        let mut error = 0.0;
        for batch in samples.chunks(BATCH) {
            for sample in batch {
                let mirror = Symmetry::MIRRORS[random.usize(..Symmetry::MIRRORS.len())];
                let board = mirror.image(sample.board, variant);
                error += f64::from(trainer.learn(board, variant, label(sample)));
            }
            trainer.step(rate);
        }
        tell(Epoch {
            number: epoch + 1,
            error: error / samples.len() as f64,
            held_out_error: mean_error(&trainer, &held_out, variant),
        });
    }
    Ok(trainer.to_bytes())
}

fn mean_error(trainer: &Trainer, samples: &[Sample], variant: Variant) -> f32 {
    let error =
        |sample: &Sample| (trainer.expected_result(sample.board, variant) - label(sample)).powi(2);
    samples.iter().map(error).sum::<f32>() / samples.len() as f32
}

/// The expected result to learn, from 0 for a loss to 1 for a win.
fn label(sample: &Sample) -> f32 {
    let searched = sigmoid(f32::from(sample.score) / PER_LOG_ODDS);
    let Some(result) = sample.result else {
        return searched;
    };
    let played = f32::midpoint(result.into(), 1.0);
    searched + RESULT_SHARE * (played - searched)
}
