//! What the prover's threads know, and the file that saves it between runs.

use std::io::{self, BufRead, Write};

use dashmap::DashMap;
use rustc_hash::FxBuildHasher;

use super::status::{Costs, ProofStatus};
use crate::rules::{Color, Position};

const SIGNATURE: [u8; 16] = *b"FANORONA PROOF 1";

// In the file, each entry is its key and four numbers. The first number is one of these.
const OPEN: u32 = 0;
const HELD: u32 = 1;
const BROKEN: u32 = 2;

/// Both sides' stones, with the variant, the mover and the defender in bits that no point has.
type Key = [u64; 2];

#[derive(Default)]
pub struct Memory {
    entries: DashMap<Key, ProofStatus, FxBuildHasher>,
}

fn key(position: Position, defender: Color) -> Key {
    let marks =
        (position.variant() as u64) << 2 | (position.side_to_move() as u64) << 1 | defender as u64;
    [
        position.stones(Color::White).bits() | marks << 56,
        position.stones(Color::Black).bits(),
    ]
}

impl Memory {
    /// This is the worst case, as a map doubles when it is seven eighths full.
    pub const BYTES_AN_ENTRY: usize = 76;

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn get(&self, position: Position, defender: Color) -> Option<ProofStatus> {
        self.entries
            .get(&key(position, defender))
            .map(|status| *status)
    }

    /// Keeps the surer of `status` and what another thread may have found meanwhile, and gives it.
    pub fn learn(&self, position: Position, defender: Color, status: ProofStatus) -> ProofStatus {
        let mut known = self
            .entries
            .entry(key(position, defender))
            .or_insert(status);
        let is_replaced = match *known {
            ProofStatus::Open(_) => true,
            ProofStatus::Held { .. } => matches!(status, ProofStatus::Broken { .. }),
            ProofStatus::Broken { .. } => false,
        };
        if is_replaced {
            *known = status;
        }
        *known
    }

    /// Reopens a position that was held.
    pub fn doubt(&self, position: Position, defender: Color) {
        self.entries
            .alter(&key(position, defender), |_, known| match known {
                ProofStatus::Held { .. } => ProofStatus::DOUBTED,
                _ => known,
            });
    }

    /// Forgets the open positions that had least work, until `most` entries are left. If too many
    /// are solved, it forgets nothing and says so, since the work can go on with more memory.
    pub fn shrink_to(&self, most: usize) -> bool {
        let solved = self
            .entries
            .iter()
            .filter(|entry| entry.costs().is_none())
            .count();
        if solved > most / 8 * 7 {
            return false;
        }
        for power in (0..u32::BITS).step_by(2) {
            let least_spent = 1 << power;
            self.entries.retain(|_, status| {
                status
                    .costs()
                    .is_none_or(|costs| costs.spent >= least_spent)
            });
            if self.len() <= most {
                return true;
            }
        }
        false
    }

    /// Writes all but the mere guesses, which are most of the entries.
    pub fn write(&self, output: &mut impl Write) -> io::Result<()> {
        output.write_all(&SIGNATURE)?;
        for entry in &self.entries {
            let numbers = match *entry.value() {
                ProofStatus::Open(Costs { spent: 0, .. }) => continue,
                ProofStatus::Open(costs) => [
                    OPEN,
                    costs.to_hold.to_bits(),
                    costs.to_break.to_bits(),
                    costs.spent,
                ],
                ProofStatus::Held { size } => [HELD, size.to_bits(), 0, 0],
                ProofStatus::Broken { distance } => [BROKEN, distance, 0, 0],
            };
            output.write_all(entry.key().map(u64::to_le_bytes).as_flattened())?;
            output.write_all(numbers.map(u32::to_le_bytes).as_flattened())?;
        }
        Ok(())
    }

    /// A file that is wrong can waste work, but no claim comes of it, as all go through the
    /// checker.
    pub fn read(&self, input: &mut impl BufRead) -> io::Result<()> {
        let foreign = || {
            io::Error::new(
                io::ErrorKind::InvalidData,
                "it is not the saved work of a proof",
            )
        };
        let mut signature = [0; SIGNATURE.len()];
        if input.read_exact(&mut signature).is_err() || signature != SIGNATURE {
            return Err(foreign());
        }
        while !input.fill_buf()?.is_empty() {
            let mut key = [[0; 8]; 2];
            let mut numbers = [[0; 4]; 4];
            input.read_exact(key.as_flattened_mut())?;
            input.read_exact(numbers.as_flattened_mut())?;
            let status = match numbers.map(u32::from_le_bytes) {
                [OPEN, to_hold, to_break, spent] => ProofStatus::Open(Costs {
                    to_hold: f32::from_bits(to_hold),
                    to_break: f32::from_bits(to_break),
                    spent,
                    is_busy: false,
                }),
                [HELD, size, ..] => ProofStatus::Held {
                    size: f32::from_bits(size),
                },
                [BROKEN, distance, ..] => ProofStatus::Broken { distance },
                _ => return Err(foreign()),
            };
            self.entries.insert(key.map(u64::from_le_bytes), status);
        }
        Ok(())
    }
}
