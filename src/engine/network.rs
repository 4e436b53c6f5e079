//! The evaluation: material, corrected by a network with one hidden layer.

use std::sync::LazyLock;

use super::eval::{self, Eval};
use crate::rules::{Board, PointSet, Role, Variant};

/// A set of stones takes this many inputs, one for each bit index.
const PLANE: usize = 49;
/// The inputs are our stones, their stones, and ours under threat.
pub const INPUTS: usize = 3 * PLANE;
pub const HIDDEN: usize = 128;
/// Each phase of the game has output weights of its own.
pub const PHASES: usize = 4;
const ENDING_PHASE: usize = 0;
/// What stands for 1.0 in the hidden layer, and in the output layer.
pub const HIDDEN_ONE: i16 = 255;
pub const OUTPUT_ONE: i16 = 2048;
/// A row for each input, one of hidden biases, one for each phase, and one that begins with the
/// phases' biases.
pub const ROWS: usize = INPUTS + 1 + PHASES + 1;
pub const HIDDEN_BIAS_ROW: usize = INPUTS;
pub const FIRST_OUTPUT_ROW: usize = INPUTS + 1;
pub const OUTPUT_BIAS_ROW: usize = ROWS - 1;

/// A row is summed in parts of this many weights, which fit the vector registers.
const PART: usize = 64;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct RowPart {
    weights: [i16; PART],
}

type WeightRow = [RowPart; HIDDEN / PART];

/// The default has no weights, and so counts material alone.
pub struct Network {
    rows: Box<[WeightRow; ROWS]>,
}

/// This is more than the inputs that one position can set.
const MOST_ACTIVE_INPUTS: usize = 128;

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
        if variant == Variant::Vela && stage(board, variant).phase == ENDING_PHASE {
            Self::built_in(Variant::Standard)
        } else {
            Self::built_in(variant)
        }
    }

    /// Reads the rows as little-endian 16-bit numbers, if there are as many as there should be.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        (bytes.len() == FILE_SIZE).then(|| Self::decode(bytes))
    }

    #[expect(clippy::large_stack_arrays, reason = "40 KB, once")]
    fn decode(bytes: &[u8]) -> Self {
        let zeros = RowPart { weights: [0; PART] };
        let mut rows = Box::new([[zeros; HIDDEN / PART]; ROWS]);
        let weights = rows.iter_mut().flatten().flat_map(|part| &mut part.weights);
        let (pairs, _) = bytes.as_chunks();
        for (weight, &pair) in weights.zip(pairs) {
            *weight = i16::from_le_bytes(pair);
        }
        Self { rows }
    }

    pub fn weight(&self, row: usize, unit: usize) -> i16 {
        self.rows[row][unit / PART].weights[unit % PART]
    }

    /// Estimates a position in which the side to move has no capture to make.
    pub fn evaluate(&self, board: Board, variant: Variant) -> Eval {
        let mut active = [0_u8; MOST_ACTIVE_INPUTS];
        let mut count = 0;
        for_each_input(board, variant, |input| {
            // The remainder changes nothing, and spares a bounds check.
            active[count % MOST_ACTIVE_INPUTS] = input as u8;
            count += 1;
        });

        let GameStage { phase, material } = stage(board, variant);
        let mut sum = self.rows[OUTPUT_BIAS_ROW][0].weights[phase] / 2;
        // With so few stones, summing afresh is as quick as updating.
        for part in 0..HIDDEN / PART {
            let mut hidden = self.rows[HIDDEN_BIAS_ROW][part].weights;
            for &input in &active[..count] {
                let weights = &self.rows[usize::from(input)][part].weights;
                for (value, &weight) in hidden.iter_mut().zip(weights) {
                    *value = value.wrapping_add(weight);
                }
            }
            let output_weights = &self.rows[FIRST_OUTPUT_ROW + phase][part].weights;
            sum = sum.wrapping_add(weighted_squares(&hidden, output_weights));
        }

        let correction = Eval::from(sum) * eval::PER_LOG_ODDS as Eval / Eval::from(OUTPUT_ONE / 2);
        (material + correction).clamp(-eval::LARGEST_ESTIMATE, eval::LARGEST_ESTIMATE)
    }
}

/// Sums the squares of the clipped `hidden` values, each times its weight. In the result, half of
/// [`OUTPUT_ONE`] stands for 1.0. Keeping to 16 bits lets every x86-64 processor do eight units at
/// a time.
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
    let planes = [board.ours, board.theirs, board.threatened(variant)];
    for (plane, stones) in planes.into_iter().enumerate() {
        for point in PointSet::from_bits(stones).iter() {
            visit(plane * PLANE + usize::from(point.index()));
        }
    }
}

/// What the network needs to know of a position, besides its inputs.
pub struct GameStage {
    /// Which output weights apply.
    pub phase: usize,
    /// The count of material that the network corrects.
    pub material: Eval,
}

#[inline]
pub const fn stage(board: Board, variant: Variant) -> GameStage {
    if matches!(variant, Variant::Vela) {
        return stage_of_vela(board);
    }
    let phase = match board.stones() {
        ..=6 => ENDING_PHASE,
        7..=9 => 1,
        10..=13 => 2,
        _ => 3,
    };
    GameStage {
        phase,
        material: eval::material(board),
    }
}

/// While the giving lasts, only the giver's positions are judged, and the stones that are still to
/// be given count as gone.
const fn stage_of_vela(board: Board) -> GameStage {
    const FIGHT_PHASE: usize = 1;
    const LATE_GIVING_PHASE: usize = 2;
    const EARLY_GIVING_PHASE: usize = 3;
    const STONES_OF_AN_ENDING: u32 = 13;
    const KEPT: u32 = Role::STONES_KEPT as u32;

    let ours = board.ours.count_ones();
    let theirs = board.theirs.count_ones();
    let is_giving = ours > KEPT && theirs > KEPT;
    if is_giving {
        let phase = if ours <= 2 * KEPT {
            LATE_GIVING_PHASE
        } else {
            EARLY_GIVING_PHASE
        };
        GameStage {
            phase,
            material: eval::balance(KEPT, theirs),
        }
    } else {
        let phase = if ours + theirs <= STONES_OF_AN_ENDING {
            ENDING_PHASE
        } else {
            FIGHT_PHASE
        };
        GameStage {
            phase,
            material: eval::balance(ours, theirs),
        }
    }
}
