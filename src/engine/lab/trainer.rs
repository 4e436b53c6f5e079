//! The network in floating point, trained by Adam on the squared error of the expected result.

use std::{array, mem};

use arrayvec::ArrayVec;
use fastrand::Rng;

use crate::{
    engine::{
        eval::PER_LOG_ODDS,
        network::{
            self, FIRST_OUTPUT_ROW, GameStage, HIDDEN, HIDDEN_BIAS_ROW, HIDDEN_ONE, INPUTS,
            Network, OUTPUT_BIAS_ROW, OUTPUT_ONE, ROWS,
        },
    },
    rules::{Board, Variant},
};

/// The first weights are random, and spread this widely around zero.
const FIRST_SPREAD: f32 = 0.3;
const FIRST_HIDDEN_BIAS: f32 = 0.2;
const WEIGHT_DECAY: f32 = 0.01;
// How far Adam's two running means move towards the gradient of each batch.
const MOMENTUM_RATE: f32 = 0.1;
const VARIANCE_RATE: f32 = 0.005;
/// This keeps the engine's 16-bit sums and products from overflowing.
const LARGEST_WEIGHT: f32 = 1.9;
/// The output is added up in this many sums, as one would keep the compiler from using vectors.
const LANES: usize = 8;

type FloatRows = Vec<[f32; HIDDEN]>;

pub fn sigmoid(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

/// The weights, with the optimiser's state.
pub struct Trainer {
    weights: FloatRows,
    gradient: FloatRows,
    momentum: FloatRows,
    variance: FloatRows,
}

struct Prediction {
    /// The rows of weights that were added up to make the hidden layer.
    rows: ArrayVec<usize, { INPUTS + 1 }>,
    hidden: [f32; HIDDEN],
    phase: usize,
    expected: f32,
}

impl Trainer {
    pub fn new(random: &mut Rng) -> Self {
        let mut weights = vec![[0.0; HIDDEN]; ROWS];
        weights[..OUTPUT_BIAS_ROW]
            .as_flattened_mut()
            .fill_with(|| FIRST_SPREAD * (random.f32() - 0.5));
        weights[HIDDEN_BIAS_ROW].fill(FIRST_HIDDEN_BIAS);
        Self::with_weights(weights)
    }

    pub fn from_network(network: &Network) -> Self {
        let decode =
            |row| array::from_fn(|unit| f32::from(network.weight(row, unit)) / one_in(row));
        Self::with_weights((0..ROWS).map(decode).collect())
    }

    fn with_weights(weights: FloatRows) -> Self {
        let zeros = vec![[0.0; HIDDEN]; ROWS];
        Self {
            weights,
            gradient: zeros.clone(),
            momentum: zeros.clone(),
            variance: zeros,
        }
    }

    /// From 0 for a loss to 1 for a win.
    pub fn expected_result(&self, board: Board, variant: Variant) -> f32 {
        self.predict(board, variant).expected
    }

    fn predict(&self, board: Board, variant: Variant) -> Prediction {
        let mut rows = ArrayVec::from_iter([HIDDEN_BIAS_ROW]);
        network::for_each_input(board, variant, |input| rows.push(input));
        let mut hidden = [0.0; HIDDEN];
        for &row in &rows {
            add(&mut hidden, &self.weights[row]);
        }
        let hidden = hidden.map(|value| value.clamp(0.0, 1.0));

        let GameStage { phase, material } = network::stage(board, variant);
        let (hidden_chunks, _) = hidden.as_chunks::<LANES>();
        let (weight_chunks, _) = self.weights[FIRST_OUTPUT_ROW + phase].as_chunks::<LANES>();
        let mut sums = [0.0; LANES];
        for (values, weights) in hidden_chunks.iter().zip(weight_chunks) {
            let terms = array::from_fn(|lane| values[lane] * values[lane] * weights[lane]);
            add(&mut sums, &terms);
        }
        let fixed = self.weights[OUTPUT_BIAS_ROW][phase] + material as f32 / PER_LOG_ODDS;
        Prediction {
            rows,
            hidden,
            phase,
            expected: sigmoid(fixed + sums.iter().sum::<f32>()),
        }
    }

    /// Adds one position to the gradient, and gives its squared error.
    pub fn learn(&mut self, board: Board, variant: Variant, label: f32) -> f32 {
        let Prediction {
            rows,
            hidden,
            phase,
            expected,
        } = self.predict(board, variant);
        let slope = (expected - label) * expected * (1.0 - expected);
        self.gradient[OUTPUT_BIAS_ROW][phase] += slope;
        add(
            &mut self.gradient[FIRST_OUTPUT_ROW + phase],
            &hidden.map(|value| slope * value * value),
        );

        let outputs = &self.weights[FIRST_OUTPUT_ROW + phase];
        let hidden_gradient = array::from_fn(|unit| {
            let unclipped = if hidden[unit] < 1.0 {
                hidden[unit]
            } else {
                0.0
            };
            2.0 * slope * outputs[unit] * unclipped
        });
        for row in rows {
            add(&mut self.gradient[row], &hidden_gradient);
        }
        (expected - label).powi(2)
    }

    /// Moves the weights against the gradient, and clears it.
    pub fn step(&mut self, rate: f32) {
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
            // The tiny terms keep idle weights from decaying into subnormal numbers, which are
            // slow.
            let gradient = mem::take(gradient) + 1e-12;
            *momentum += MOMENTUM_RATE * (gradient - *momentum);
            *variance += VARIANCE_RATE * (gradient * gradient - *variance);
            let change = *momentum / (variance.sqrt() + 1e-6) + WEIGHT_DECAY * *weight;
            *weight = (*weight - rate * change).clamp(-LARGEST_WEIGHT, LARGEST_WEIGHT);
        }
    }

    /// The file that [`Network::from_bytes`] reads.
    pub fn to_bytes(&self) -> Vec<u8> {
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
        let mut trainer = Trainer::new(&mut Rng::with_seed(1));
        for _ in 0..500 {
            trainer.learn(board, variant, sigmoid(-1.0));
            trainer.step(0.001);
        }
        let score = Network::from_bytes(&trainer.to_bytes())
            .unwrap()
            .evaluate(board, variant);
        assert!((score + 100).abs() <= 8, "{score}");
    }
}
