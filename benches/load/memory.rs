//! Resident memory over a long run, without the engine's tables.

use anyhow::Result;
use futures_util::{StreamExt, TryStreamExt, stream};

use crate::{
    baseline_stage,
    figures::Report,
    process, stage,
    standin::{Discord, Setup},
    table::{AT_ONCE, LIVE_GAMES, Table},
};

const TURNS: usize = 100_000;
const READINGS: usize = 10;
const MOST_MEGABYTES: f64 = 100.0;
/// The databases' caches have filled by this reading.
const SETTLED: usize = 2;
/// A leak of 40 bytes a turn would exceed it.
const MOST_GROWTH_MEGABYTES: f64 = 3.0;

pub async fn run(report: &mut Report) -> Result<()> {
    let (peak, growth) = measure(stage().await).await?;
    if let Some(stage) = baseline_stage().await {
        let (baseline, _) = measure(stage).await?;
        report.check(
            &format!("peak: {peak:.1} MB against the baseline's {baseline:.1}"),
            "no higher",
            peak <= baseline,
        );
    }
    report.check(
        &format!("peak: {peak:.1} MB"),
        &format!("under {MOST_MEGABYTES} MB"),
        peak < MOST_MEGABYTES,
    );
    report.check(
        &format!(
            "from turn {} to turn {TURNS}: {growth:+.1} MB",
            SETTLED * TURNS / READINGS
        ),
        &format!("flat, within {MOST_GROWTH_MEGABYTES} MB"),
        growth <= MOST_GROWTH_MEGABYTES,
    );
    Ok(())
}

/// The peak, and the growth once it has settled.
async fn measure((discord, setup): (Discord, Setup)) -> Result<(f64, f64)> {
    let bot = setup.launch().await;
    let mut tables = Table::open_many(&discord, LIVE_GAMES).await?;
    let mut readings = Vec::new();
    for _ in 0..READINGS {
        for _ in 0..TURNS / READINGS / LIVE_GAMES {
            let round = stream::iter(&mut tables).map(|table| table.play_turns(1));
            round.buffer_unordered(AT_ONCE).try_collect::<()>().await?;
        }
        readings.push(process::resident_megabytes(&bot)?);
    }
    println!("  MB after each {} turns: {readings:.1?}", TURNS / READINGS);
    Ok((
        process::peak_megabytes(&bot)?,
        readings[READINGS - 1] - readings[SETTLED - 1],
    ))
}
