//! Fits the network to self-play, by Adam on the squared error of the expected result.

use anyhow::ensure;
use arrayvec::ArrayVec;
use fastrand::Rng;

use super::samples::Sample;
use crate::{
    engine::{
        eval::PER_LOG_ODDS,
        network::{
            self, FIRST_OUTPUT_ROW, HIDDEN, HIDDEN_BIAS_ROW, HIDDEN_ONE, INPUTS, Network,
            OUTPUT_BIAS_ROW, OUTPUT_ONE, ROWS,
        },
    },
    rules::{Board, Symmetry, Variant},
};

const BATCH: usize = 1024;
const LEARNING_RATE: f32 = 0.004;
const WEIGHT_DECAY: f32 = 0.01;
/// How much of a label is the game's result. The rest is the search's score.
const RESULT_SHARE: f32 = 0.25;
/// Keeps the engine's 16-bit sums and products from overflowing.
const LARGEST_WEIGHT: f32 = 1.9;
/// One position in this many is kept out of training, to measure the fit.
const HELD_OUT: usize = 50;

type Rows = Vec<[f32; HIDDEN]>;

/// The mean squared errors after a pass over the positions.
pub struct Epoch {
    /// From 1.
    pub number: u32,
    pub error: f64,
    pub held_out_error: f32,
}

/// The file of a network fitted to `all` in `epochs` passes, from `start` or else from random weights.
pub fn fit(
    mut all: Vec<Sample>,
    variant: Variant,
    start: Option<&Network>,
    epochs: u32,
    tell: impl Fn(Epoch),
) -> anyhow::Result<Vec<u8>> {
    ensure!(
        all.len() >= HELD_OUT,
        "{} positions are too few to learn from",
        all.len()
    );
    // The last games, so that no game is on both sides.
    let held_out = all.split_off(all.len() - all.len() / HELD_OUT);

    let mut random = Rng::with_seed(1);
    let mut model = start.map_or_else(|| Model::new(&mut random), Model::from_network);
    for epoch in 0..epochs {
        random.shuffle(&mut all);
        let rate = LEARNING_RATE * (1.0 - epoch as f32 / epochs as f32);
        let mut error = 0.0;
        for batch in all.chunks(BATCH) {
            for sample in batch {
                let board = Symmetry::MIRRORS[random.usize(..4)].image(sample.board, variant);
                error += f64::from(model.learn(board, variant, label(sample)));
            }
            model.step(rate);
        }
        let miss = |sample: &Sample| {
            (model.predict(sample.board, variant).expected - label(sample)).powi(2)
        };
        let held_out_error = held_out.iter().map(miss).sum::<f32>() / held_out.len() as f32;
        tell(Epoch {
            number: epoch + 1,
            error: error / all.len() as f64,
            held_out_error,
        });
    }
    Ok(model.to_bytes())
}

fn label(sample: &Sample) -> f32 {
    let searched = sigmoid(f32::from(sample.score) / PER_LOG_ODDS);
    let pull = |result: i8| RESULT_SHARE * (f32::midpoint(result.into(), 1.0) - searched);
    searched + sample.result.map_or(0.0, pull)
}

fn sigmoid(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

/// The network in floating point, with the optimiser's state.
struct Model {
    weights: Rows,
    gradient: Rows,
    momentum: Rows,
    variance: Rows,
}

struct Prediction {
    rows: ArrayVec<usize, { INPUTS + 1 }>,
    hidden: [f32; HIDDEN],
    expected: f32,
}

impl Model {
    fn new(random: &mut Rng) -> Self {
        let mut weights = vec![[0.0; HIDDEN]; ROWS];
        weights[..OUTPUT_BIAS_ROW]
            .as_flattened_mut()
            .fill_with(|| 0.3 * (random.f32() - 0.5));
        weights[HIDDEN_BIAS_ROW].fill(0.2);
        Self::with_weights(weights)
    }

    fn from_network(network: &Network) -> Self {
        let decode =
            |row| std::array::from_fn(|unit| f32::from(network.weight(row, unit)) / one_in(row));
        Self::with_weights((0..ROWS).map(decode).collect())
    }

    fn with_weights(weights: Rows) -> Self {
        let zeros = vec![[0.0; HIDDEN]; ROWS];
        Self {
            weights,
            gradient: zeros.clone(),
            momentum: zeros.clone(),
            variance: zeros,
        }
    }

    fn predict(&self, board: Board, variant: Variant) -> Prediction {
        let mut rows = ArrayVec::from_iter([HIDDEN_BIAS_ROW]);
        network::for_each_input(board, variant, |input| rows.push(input));
        let mut hidden = [0.0; HIDDEN];
        for &row in &rows {
            add(&mut hidden, &self.weights[row]);
        }
        let hidden = hidden.map(|value| value.clamp(0.0, 1.0));
        let (phase, material) = network::stage(board, variant);
        // Eight running sums, as one would keep the compiler from using vectors.
        let mut sums = [0.0; 8];
        let outputs = self.weights[FIRST_OUTPUT_ROW + phase].as_chunks::<8>().0;
        for (values, weights) in hidden.as_chunks::<8>().0.iter().zip(outputs) {
            add(
                &mut sums,
                &std::array::from_fn(|lane| values[lane] * values[lane] * weights[lane]),
            );
        }
        let fixed = self.weights[OUTPUT_BIAS_ROW][phase] + material as f32 / PER_LOG_ODDS;
        Prediction {
            rows,
            hidden,
            expected: sigmoid(fixed + sums.iter().sum::<f32>()),
        }
    }

    /// Adds one position to the gradient, and gives its squared error.
    fn learn(&mut self, board: Board, variant: Variant, label: f32) -> f32 {
        let (
            Prediction {
                rows,
                hidden,
                expected,
            },
            phase,
        ) = (
            self.predict(board, variant),
            network::stage(board, variant).0,
        );
        let slope = (expected - label) * expected * (1.0 - expected);
        self.gradient[OUTPUT_BIAS_ROW][phase] += slope;
        add(
            &mut self.gradient[FIRST_OUTPUT_ROW + phase],
            &hidden.map(|value| slope * value * value),
        );
        let outputs = &self.weights[FIRST_OUTPUT_ROW + phase];
        let back = std::array::from_fn(|unit| {
            let unclipped = if hidden[unit] < 1.0 {
                hidden[unit]
            } else {
                0.0
            };
            2.0 * slope * outputs[unit] * unclipped
        });
        for row in rows {
            add(&mut self.gradient[row], &back);
        }
        (expected - label).powi(2)
    }

    fn step(&mut self, rate: f32) {
        let state = self
            .momentum
            .as_flattened_mut()
            .iter_mut()
            .zip(self.variance.as_flattened_mut());
        let weights = self
            .weights
            .as_flattened_mut()
            .iter_mut()
            .zip(self.gradient.as_flattened_mut());
        for ((weight, gradient), (momentum, variance)) in weights.zip(state) {
            // The tiny terms keep idle weights from decaying into subnormal numbers, which are slow.
            let gradient = std::mem::take(gradient) + 1e-12;
            *momentum += 0.1 * (gradient - *momentum);
            *variance += 0.005 * (gradient * gradient - *variance);
            let change = *momentum / (variance.sqrt() + 1e-6) + WEIGHT_DECAY * *weight;
            *weight = (*weight - rate * change).clamp(-LARGEST_WEIGHT, LARGEST_WEIGHT);
        }
    }

    fn to_bytes(&self) -> Vec<u8> {
        let encode = |(index, row): (usize, &[f32; HIDDEN])| {
            row.map(|weight| ((weight * one_in(index)).round() as i16).to_le_bytes())
        };
        self.weights
            .iter()
            .enumerate()
            .flat_map(encode)
            .flatten()
            .collect()
    }
}

/// What stands for 1.0 in a row of the file.
fn one_in(row: usize) -> f32 {
    f32::from(if row < FIRST_OUTPUT_ROW {
        HIDDEN_ONE
    } else {
        OUTPUT_ONE
    })
}

fn add<const N: usize>(sums: &mut [f32; N], terms: &[f32; N]) {
    for (sum, term) in sums.iter_mut().zip(terms) {
        *sum += term;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Position;

    #[test]
    fn learns_a_label_and_the_engine_reads_it_back() {
        let variant = Variant::Standard;
        let board = Position::parse("B1B6/9/4W4/9/2W3W2 w", variant)
            .unwrap()
            .into();
        let mut model = Model::new(&mut Rng::with_seed(1));
        for _ in 0..500 {
            model.learn(board, variant, sigmoid(-1.0));
            model.step(0.001);
        }
        let score = Network::from_bytes(&model.to_bytes())
            .unwrap()
            .evaluate(board, variant);
        assert!((score + 100).abs() <= 8, "{score}");
    }
}
