use std::{process::ExitCode, time::Duration};

#[derive(Default)]
pub struct Times(Vec<Duration>);

impl Times {
    pub fn push(&mut self, time: Duration) {
        self.0
            .insert(self.0.partition_point(|&other| other <= time), time);
    }

    pub const fn len(&self) -> usize {
        self.0.len()
    }

    /// By nearest rank. With no times it is endless, so that it meets no target.
    pub fn percentile(&self, percent: usize) -> Duration {
        let rank = (self.len() * percent).div_ceil(100);
        rank.checked_sub(1)
            .map_or(Duration::MAX, |index| self.0[index])
    }

    pub fn median(&self) -> Duration {
        self.percentile(50)
    }
}

#[derive(Default)]
pub struct Report {
    misses: usize,
}

impl Report {
    pub fn check(&mut self, figure: &str, target: &str, met: bool) {
        println!(
            "  {figure}. Target: {target}: {}",
            if met { "met" } else { "MISSED" }
        );
        self.misses += usize::from(!met);
    }

    pub const fn exit_code(&self) -> ExitCode {
        if self.misses == 0 {
            ExitCode::SUCCESS
        } else {
            ExitCode::FAILURE
        }
    }
}
