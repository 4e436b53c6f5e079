//! What Linux says about the bot's process.

use std::{fs, time::Duration};

use anyhow::{Context, Result};

use crate::standin::Bot;

pub fn resident_megabytes(bot: &Bot) -> Result<f64> {
    megabytes(bot, "VmRSS:")
}

pub fn peak_megabytes(bot: &Bot) -> Result<f64> {
    megabytes(bot, "VmHWM:")
}

fn megabytes(bot: &Bot, field: &str) -> Result<f64> {
    let status = fs::read_to_string(format!("/proc/{}/status", bot.pid()))?;
    let kibibytes = status
        .split_whitespace()
        .skip_while(|&word| word != field)
        .nth(1);
    Ok(kibibytes
        .with_context(|| format!("no {field} in the bot's status"))?
        .parse::<f64>()?
        * 1024.0
        / 1e6)
}

/// In user and kernel mode, on all threads.
pub fn processor_time(bot: &Bot) -> Result<Duration> {
    const TICK: Duration = Duration::from_millis(10);
    let stat = fs::read_to_string(format!("/proc/{}/stat", bot.pid()))?;
    let ticks: Result<u32, _> = stat
        .split_whitespace()
        .skip(13)
        .take(2)
        .map(str::parse::<u32>)
        .sum();
    Ok(TICK * ticks?)
}
