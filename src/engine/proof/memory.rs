//! What the prover's threads know, and the file in which it outlasts a stop.

use std::io::{self, BufRead, Write};

use dashmap::DashMap;
use rustc_hash::FxBuildHasher;

use super::standing::{Costs, Standing};
use crate::rules::{Color, Position};

const SIGNATURE: [u8; 16] = *b"FANORONA PROOF 1";

/// Both sides' stones, with the variant, the mover and the defender in bits that no point has.
type Key = [u64; 2];

#[derive(Default)]
pub struct Memory(DashMap<Key, Standing, FxBuildHasher>);

fn key(position: Position, defender: Color) -> Key {
    let marks =
        (position.variant() as u64) << 2 | (position.side_to_move() as u64) << 1 | defender as u64;
    [
        position.stones(Color::White).bits() | marks << 56,
        position.stones(Color::Black).bits(),
    ]
}

impl Memory {
    /// At worst: a map doubles when it is seven eighths full.
    pub const BYTES_AN_ENTRY: usize = 76;

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn get(&self, position: Position, defender: Color) -> Option<Standing> {
        self.0
            .get(&key(position, defender))
            .map(|standing| *standing)
    }

    /// Keeps the surer of `standing` and what another thread may have found meanwhile, and gives it.
    pub fn learn(&self, position: Position, defender: Color, standing: Standing) -> Standing {
        let mut known = self.0.entry(key(position, defender)).or_insert(standing);
        if matches!(
            (*known, standing),
            (Standing::Open(_), _) | (Standing::Held { .. }, Standing::Broken { .. })
        ) {
            *known = standing;
        }
        *known
    }

    pub fn doubt(&self, position: Position, defender: Color) {
        self.0
            .alter(&key(position, defender), |_, known| match known {
                Standing::Held { .. } => Standing::DOUBTED,
                _ => known,
            });
    }

    /// Forgets the open positions that had least work, until `most` entries are left. If too many are solved, it
    /// forgets nothing and says so, since the work can go on with more memory.
    pub fn shrink_to(&self, most: usize) -> bool {
        let solved = self
            .0
            .iter()
            .filter(|entry| entry.costs().is_none())
            .count();
        if solved > most / 8 * 7 {
            return false;
        }
        (0..u32::BITS).step_by(2).any(|power| {
            self.0.retain(|_, standing| {
                standing
                    .costs()
                    .is_none_or(|costs| costs.spent >= 1 << power)
            });
            self.len() <= most
        })
    }

    /// Leaves out mere guesses, which are most of the entries.
    pub fn write(&self, output: &mut impl Write) -> io::Result<()> {
        output.write_all(&SIGNATURE)?;
        for entry in &self.0 {
            let numbers = match *entry.value() {
                Standing::Open(Costs { spent: 0, .. }) => continue,
                Standing::Open(costs) => [
                    0,
                    costs.to_hold.to_bits(),
                    costs.to_break.to_bits(),
                    costs.spent,
                ],
                Standing::Held { size } => [1, size.to_bits(), 0, 0],
                Standing::Broken { distance } => [2, distance, 0, 0],
            };
            output.write_all(entry.key().map(u64::to_le_bytes).as_flattened())?;
            output.write_all(numbers.map(u32::to_le_bytes).as_flattened())?;
        }
        Ok(())
    }

    /// A file that is wrong can waste work, but no claim comes of it, as all go through the checker.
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
            let (mut key, mut numbers) = ([[0; 8]; 2], [[0; 4]; 4]);
            input.read_exact(key.as_flattened_mut())?;
            input.read_exact(numbers.as_flattened_mut())?;
            let standing = match numbers.map(u32::from_le_bytes) {
                [0, to_hold, to_break, spent] => {
                    let [to_hold, to_break] = [to_hold, to_break].map(f32::from_bits);
                    Standing::Open(Costs {
                        to_hold,
                        to_break,
                        spent,
                        is_busy: false,
                    })
                }
                [1, size, ..] => Standing::Held {
                    size: f32::from_bits(size),
                },
                [2, distance, ..] => Standing::Broken { distance },
                _ => return Err(foreign()),
            };
            self.0.insert(key.map(u64::from_le_bytes), standing);
        }
        Ok(())
    }
}
