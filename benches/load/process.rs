//! What Linux says about the bot's process.

use std::{fs, time::Duration};

use anyhow::{Context, Result};

use crate::standin::Bot;

/// The unit of processor time in `/proc`.
const TICK: Duration = Duration::from_millis(10);
/// In `/proc/PID/stat`, this many fields come before the times in user and in kernel mode.
const FIELDS_BEFORE_TIMES: usize = 13;

pub fn resident_megabytes(bot: &Bot) -> Result<f64> {
    megabytes(bot, "VmRSS:")
}

pub fn peak_megabytes(bot: &Bot) -> Result<f64> {
    megabytes(bot, "VmHWM:")
}

fn megabytes(bot: &Bot, field: &str) -> Result<f64> {
    let status = fs::read_to_string(format!("/proc/{}/status", bot.pid()))?;
    let mut from_field = status.split_whitespace().skip_while(|&word| word != field);
    let value = from_field
        .nth(1)
        .with_context(|| format!("no {field} in the bot's status"))?;
    let kibibytes: f64 = value.parse()?;
    Ok(kibibytes * 1024.0 / 1e6)
}

/// The time that all its threads have spent in user and kernel mode.
pub fn processor_time(bot: &Bot) -> Result<Duration> {
    let stat = fs::read_to_string(format!("/proc/{}/stat", bot.pid()))?;
    let mut ticks = 0;
    for field in stat.split_whitespace().skip(FIELDS_BEFORE_TIMES).take(2) {
        ticks += field.parse::<u32>()?;
    }
    Ok(TICK * ticks)
}
