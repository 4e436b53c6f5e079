//! Resident memory over a long run, without the engine's tables.

use anyhow::Result;
use futures_util::{StreamExt, TryStreamExt, stream};

use crate::{
    figures::Report,
    process,
    stage::Stage,
    table::{AT_ONCE, LIVE_GAMES, Table},
};

const READINGS: usize = 10;
const TURNS_PER_READING: usize = 10_000;
const MOST_MEGABYTES: f64 = 100.0;
/// The databases' caches have filled after this many readings.
const READINGS_TO_SETTLE: usize = 2;
/// A leak of 40 bytes a turn would exceed this.
const MOST_GROWTH_MEGABYTES: f64 = 3.0;

pub async fn run(report: &mut Report) -> Result<()> {
    let stage = Stage::new().await;
    let bot = stage.setup.launch().await;
    let mut tables = Table::open_many(&stage.discord, LIVE_GAMES).await?;
    let mut readings = Vec::new();
    for _ in 0..READINGS {
        for _ in 0..TURNS_PER_READING / LIVE_GAMES {
            let round = stream::iter(&mut tables).map(|table| table.play_turns(1));
            round.buffer_unordered(AT_ONCE).try_collect::<()>().await?;
        }
        readings.push(process::resident_megabytes(&bot)?);
    }
    println!("  MB after each {TURNS_PER_READING} turns: {readings:.1?}");

    let peak = process::peak_megabytes(&bot)?;
    report.check(
        &format!("peak: {peak:.1} MB"),
        &format!("under {MOST_MEGABYTES} MB"),
        peak < MOST_MEGABYTES,
    );
    let settled_at = READINGS_TO_SETTLE * TURNS_PER_READING;
    let growth = readings[READINGS - 1] - readings[READINGS_TO_SETTLE - 1];
    report.check(
        &format!("from turn {settled_at} on: {growth:+.1} MB"),
        &format!("flat, within {MOST_GROWTH_MEGABYTES} MB"),
        growth <= MOST_GROWTH_MEGABYTES,
    );
    Ok(())
}
