//! Measured times, and the report that holds them to their targets.

use std::{process::ExitCode, time::Duration};

#[derive(Default)]
pub struct Times {
    sorted: Vec<Duration>,
}

impl Times {
    pub fn push(&mut self, time: Duration) {
        let index = self.sorted.partition_point(|&other| other <= time);
        self.sorted.insert(index, time);
    }

    pub const fn len(&self) -> usize {
        self.sorted.len()
    }

    /// The percentile by nearest rank. With no times it is endless, so that it meets no target.
    pub fn percentile(&self, percent: usize) -> Duration {
        match (self.len() * percent).div_ceil(100) {
            0 => Duration::MAX,
            rank => self.sorted[rank - 1],
        }
    }

    pub fn median(&self) -> Duration {
        self.percentile(50)
    }

    pub fn slowest(&self) -> Duration {
        self.percentile(100)
    }
}

#[derive(Default)]
pub struct Report {
    has_missed: bool,
}

impl Report {
    pub fn check(&mut self, figure: &str, target: &str, is_met: bool) {
        if is_met {
            println!("  {figure}. Target: {target}: met");
        } else {
            println!("  {figure}. Target: {target}: MISSED");
            self.has_missed = true;
        }
    }

    pub const fn exit_code(&self) -> ExitCode {
        if self.has_missed {
            ExitCode::FAILURE
        } else {
            ExitCode::SUCCESS
        }
    }
}
