//! The evaluation: material, corrected by a network with one hidden layer.

use std::sync::LazyLock;

use super::eval::{self, Eval};
use crate::rules::{Board, PointSet, Role, Variant};

/// Inputs for one set of stones, by bit index.
const PLANE: usize = 49;
/// Our stones, their stones, and ours under threat.
pub const INPUTS: usize = 3 * PLANE;
pub const HIDDEN: usize = 128;
/// Each phase of the game has output weights of its own.
pub const PHASES: usize = 4;
/// What stands for 1.0 in the hidden layer, and in the output layer.
pub const HIDDEN_ONE: i16 = 255;
pub const OUTPUT_ONE: i16 = 2048;
/// A row for each input, one of hidden biases, one for each phase, and one that begins with the phases' biases.
pub const ROWS: usize = INPUTS + 1 + PHASES + 1;
pub const HIDDEN_BIAS_ROW: usize = INPUTS;
pub const FIRST_OUTPUT_ROW: usize = INPUTS + 1;
pub const OUTPUT_BIAS_ROW: usize = ROWS - 1;

/// As much of a row as fits the vector registers.
const PART: usize = 64;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Part([i16; PART]);

type Row = [Part; HIDDEN / PART];

/// The default has no weights, and so counts material alone.
pub struct Network(Box<[Row; ROWS]>);

const FILE_SIZE: usize = ROWS * HIDDEN * 2;

impl Default for Network {
    fn default() -> Self {
        Self::decode(&[])
    }
}

impl Network {
    pub fn built_in(variant: Variant) -> &'static Self {
        // The type of the array makes a file of the wrong size fail the build.
        static FILES: [&[u8; FILE_SIZE]; 4] = [
            include_bytes!("../../assets/networks/standard.bin"),
            include_bytes!("../../assets/networks/dimy.bin"),
            include_bytes!("../../assets/networks/simple.bin"),
            include_bytes!("../../assets/networks/vela.bin"),
        ];
        static NETWORKS: LazyLock<[Network; 4]> =
            LazyLock::new(|| FILES.map(|bytes| Network::decode(bytes)));
        match variant {
            Variant::Standard => &NETWORKS[0],
            Variant::Dimy => &NETWORKS[1],
            Variant::Simple => &NETWORKS[2],
            Variant::Vela => &NETWORKS[3],
        }
    }

    /// The network for a whole search from `board`. That of `standard` knows a vela's endings best.
    pub fn for_search(variant: Variant, board: Board) -> &'static Self {
        let is_vela_ending = variant == Variant::Vela && stage(board, variant).0 == 0;
        Self::built_in(if is_vela_ending {
            Variant::Standard
        } else {
            variant
        })
    }

    /// Reads the rows as little-endian 16-bit numbers, if there are as many as there should be.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        (bytes.len() == FILE_SIZE).then(|| Self::decode(bytes))
    }

    #[expect(clippy::large_stack_arrays, reason = "40 KB, once")]
    fn decode(bytes: &[u8]) -> Self {
        let mut rows = Box::new([[Part([0; PART]); HIDDEN / PART]; ROWS]);
        for (weight, &pair) in rows
            .iter_mut()
            .flatten()
            .flat_map(|part| &mut part.0)
            .zip(bytes.as_chunks().0)
        {
            *weight = i16::from_le_bytes(pair);
        }
        Self(rows)
    }

    pub fn weight(&self, row: usize, unit: usize) -> i16 {
        self.0[row][unit / PART].0[unit % PART]
    }

    /// Estimates a position in which the side to move has no capture to make.
    pub fn evaluate(&self, board: Board, variant: Variant) -> Eval {
        let mut active = [0_u8; 128];
        let mut count = 0;
        for_each_input(board, variant, |input| {
            active[count % 128] = input as u8;
            count += 1;
        });
        let (phase, material) = stage(board, variant);
        let mut sum = self.0[OUTPUT_BIAS_ROW][0].0[phase] / 2;
        // With so few stones, summing afresh is as quick as updating.
        for part in 0..HIDDEN / PART {
            let mut hidden = self.0[HIDDEN_BIAS_ROW][part].0;
            for &input in &active[..count] {
                for (value, &weight) in hidden.iter_mut().zip(&self.0[usize::from(input)][part].0) {
                    *value = value.wrapping_add(weight);
                }
            }
            sum = sum.wrapping_add(weighted_squares(
                &hidden,
                &self.0[FIRST_OUTPUT_ROW + phase][part].0,
            ));
        }
        let correction = Eval::from(sum) * eval::PER_LOG_ODDS as Eval / Eval::from(OUTPUT_ONE / 2);
        (material + correction).clamp(-eval::LARGEST_ESTIMATE, eval::LARGEST_ESTIMATE)
    }
}

/// Comes to half of [`OUTPUT_ONE`] for 1.0. Keeping to 16 bits lets every x86-64 processor do eight units at a time.
#[inline]
fn weighted_squares(hidden: &[i16; PART], weights: &[i16; PART]) -> i16 {
    hidden
        .iter()
        .zip(weights)
        .fold(0, |sum: i16, (&value, &weight)| {
            let value = value.clamp(0, HIDDEN_ONE) as u16;
            let half_square = (value * value / 2) as i16;
            sum.wrapping_add(((i32::from(half_square) * i32::from(weight)) >> 16) as i16)
        })
}

#[inline]
pub fn for_each_input(board: Board, variant: Variant, mut visit: impl FnMut(usize)) {
    for (plane, stones) in [board.ours, board.theirs, board.threatened(variant)]
        .into_iter()
        .enumerate()
    {
        for point in PointSet::from_bits(stones).iter() {
            visit(plane * PLANE + usize::from(point.index()));
        }
    }
}

/// The phase of the game, and the count of material that the network corrects.
#[inline]
pub const fn stage(board: Board, variant: Variant) -> (usize, Eval) {
    if matches!(variant, Variant::Vela) {
        return stage_of_vela(board);
    }
    let phase = match board.stones() {
        ..=6 => 0,
        7..=9 => 1,
        10..=13 => 2,
        _ => 3,
    };
    (phase, eval::material(board))
}

/// The phases are the ending, the fight after the giving, and the late and the early giving. While it lasts only the
/// giver's positions are judged, and the stones that are still to be given count as gone.
const fn stage_of_vela(board: Board) -> (usize, Eval) {
    const KEPT: u32 = Role::STONES_KEPT as u32;
    let (ours, theirs) = (board.ours.count_ones(), board.theirs.count_ones());
    if ours > KEPT && theirs > KEPT {
        (
            if ours <= 2 * KEPT { 2 } else { 3 },
            eval::balance(KEPT, theirs),
        )
    } else {
        (
            if ours + theirs <= 13 { 0 } else { 1 },
            eval::balance(ours, theirs),
        )
    }
}
