//! Sharing out the prover's work, and having each result checked.

use std::io::{self, BufRead, Write};

use rayon::prelude::*;

use super::{
    certificate::{Certificate, Strategy},
    closure::close,
    frontier::{Estimate, frontier},
    memory::Memory,
    question::HoldQuestion,
    search::ProofSearch,
    status::ProofStatus,
};
use crate::{
    engine::tables::Tables,
    rules::{Color, Game, Position},
};

/// The two sides take turns as the defender. Each stint is half as many visits as have been made so
/// far, within these bounds.
const SHORTEST_STINT: u64 = 64;
const LONGEST_STINT: u64 = 50_000;
/// An estimate gives each position of its sample this many visits.
const VISITS_A_SAMPLE: u64 = 200_000;

pub struct Prover {
    tables: Tables,
    memory: Memory,
    /// How many positions have been visited, counting each time.
    pub visits: u64,
}

/// How much work to do in one go.
#[derive(Clone, Copy)]
pub enum WorkSlice<'a> {
    /// Work on this thread. The result depends only on the visits asked for, unless it is stopped.
    Alone {
        visits: u64,
        must_stop: &'a dyn Fn() -> bool,
    },
    /// Work on every thread of the current rayon pool.
    Together {
        visits: u64,
        must_stop: &'a (dyn Fn() -> bool + Sync),
    },
}

impl WorkSlice<'_> {
    const fn visits(self) -> u64 {
        let (Self::Alone { visits, .. } | Self::Together { visits, .. }) = self;
        visits
    }

    const fn with_visits(mut self, most: u64) -> Self {
        let (Self::Alone { visits, .. } | Self::Together { visits, .. }) = &mut self;
        *visits = most;
        self
    }

    fn must_stop(self) -> bool {
        match self {
            Self::Alone { must_stop, .. } => must_stop(),
            Self::Together { must_stop, .. } => must_stop(),
        }
    }
}

impl Prover {
    pub fn new(tables: Tables) -> Self {
        Self {
            tables,
            memory: Memory::default(),
            visits: 0,
        }
    }

    /// Adds to `certificate` what can be proved of where `game` stands, until it has a claim or
    /// `slice` is spent.
    pub fn extend(&mut self, certificate: &mut Certificate, game: &Game, slice: WorkSlice<'_>) {
        let began = self.visits;
        let end = began.saturating_add(slice.visits());
        let mover = game.position().side_to_move();
        for defender in [mover, !mover].into_iter().cycle() {
            if certificate.claim().is_some() || self.visits >= end || slice.must_stop() {
                return;
            }
            if !certificate.covers(defender) {
                let stint = ((self.visits - began) / 2)
                    .clamp(SHORTEST_STINT, LONGEST_STINT)
                    .min(end - self.visits);
                if let Some(strategy) = self.answer(game, defender, slice.with_visits(stint)) {
                    certificate.strategies.push(strategy);
                }
            }
        }
    }

    /// A checked strategy by which `defender` holds, or else by which the other side wins.
    pub(super) fn answer(
        &mut self,
        game: &Game,
        defender: Color,
        slice: WorkSlice<'_>,
    ) -> Option<Strategy> {
        let question = HoldQuestion {
            defender,
            tables: &self.tables,
        };
        let memory = &self.memory;
        let start = game.position();
        let end = self.visits.saturating_add(slice.visits());
        while self.visits < end && !slice.must_stop() {
            let left = end - self.visits;
            let made = match slice {
                WorkSlice::Alone { must_stop, .. } => {
                    ProofSearch::run(question, memory, start, left, must_stop)
                }
                WorkSlice::Together { must_stop, .. } => {
                    let each = left.div_ceil(rayon::current_num_threads() as u64);
                    rayon::broadcast(|_| ProofSearch::run(question, memory, start, each, must_stop))
                        .into_iter()
                        .sum()
                }
            };
            let (strategy, walked) = close(question, memory, start);
            self.visits += made + walked;
            if let Some(strategy) = strategy {
                // The search counts no turns, so a win that it finds may be too slow.
                strategy.check(game, &self.tables).ok()?;
                return Some(strategy);
            }
        }
        None
    }

    /// Tries `samples` of the positions that are still open in the proof that `defender` holds
    /// `start`.
    pub fn estimate(&self, start: Position, defender: Color, samples: usize) -> Estimate {
        let question = HoldQuestion {
            defender,
            tables: &self.tables,
        };
        let open = frontier(question, &self.memory, start);
        let sample = fastrand::Rng::with_seed(1)
            .choose_multiple(open.iter().copied(), samples.min(open.len()));
        let attempt = |position| {
            let memory = Memory::default();
            let visits = ProofSearch::run(question, &memory, position, VISITS_A_SAMPLE, &|| false);
            (visits, question.status(position, &memory))
        };
        let mut estimate = Estimate {
            open: open.len(),
            tried: sample.len(),
            ..Estimate::default()
        };
        let attempts: Vec<_> = sample.into_par_iter().map(attempt).collect();
        for (visits, status) in attempts {
            estimate.visits += visits;
            match status {
                Some(ProofStatus::Held { .. }) => estimate.held += 1,
                Some(ProofStatus::Broken { .. }) => estimate.broken += 1,
                Some(ProofStatus::Open(_)) | None => {}
            }
        }
        estimate
    }

    /// Forgets what it must to stay within `bytes` for another `visits` visits. It returns false if
    /// it cannot.
    pub fn keep_within(&self, bytes: usize, visits: u64) -> bool {
        const GUESSES_A_VISIT: usize = 10;
        let capacity = bytes / Memory::BYTES_AN_ENTRY;
        let most = capacity.saturating_sub(GUESSES_A_VISIT * visits as usize);
        // Freeing a quarter more than is needed puts off the next time.
        self.memory.len() <= most || self.memory.shrink_to(most / 4 * 3)
    }

    pub fn save(&self, output: &mut impl Write) -> io::Result<()> {
        self.memory.write(output)
    }

    pub fn resume(&self, input: &mut impl BufRead) -> io::Result<()> {
        self.memory.read(input)
    }
}
