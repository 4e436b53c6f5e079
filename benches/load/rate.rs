//! Many live games under a steady load, at saturation, and beyond it.

use std::time::Duration;

use anyhow::Result;

use crate::{figures::Report, process, stage::Stage, traffic::Traffic};

const TURNS_PER_SECOND: u32 = 200;
const SLOWEST_99TH: Duration = Duration::from_millis(100);
const STEADY_LENGTH: Duration = Duration::from_secs(30);
const STEP_LENGTH: Duration = Duration::from_secs(6);
/// Each build is saturated this many times, in turns, so that a slow moment slows both alike.
const SATURATIONS: usize = 3;
const LEAST_TIMES_THE_BASELINE: f64 = 0.8;
/// This share of the rate at saturation must be left at twice the load. The rest is noise.
const LEAST_KEPT: f64 = 0.95;

pub async fn run(report: &mut Report) -> Result<()> {
    let stage = Stage::new().await;
    let bot = stage.setup.launch().await;
    let mut traffic = Traffic::start(&stage.discord).await?;

    let before = process::processor_time(&bot)?;
    let steady = traffic.offer(TURNS_PER_SECOND, STEADY_LENGTH).await?;
    let spent = process::processor_time(&bot)?.saturating_sub(before);
    report.check(
        &format!("{TURNS_PER_SECOND} a second offered, {steady}"),
        &format!("99th percentile under {SLOWEST_99TH:?}, none busy or late"),
        steady.kept_up() && steady.times.percentile(99) < SLOWEST_99TH,
    );
    let per_turn = spent / steady.times.len().max(1) as u32;
    println!("  the bot's processor time for a turn: {per_turn:.2?}");

    let saturation = compare_saturation(report, &mut traffic).await?;
    let overload = 2 * saturation as u32;
    let beyond = traffic.offer(overload, STEP_LENGTH).await?;
    report.check(
        &format!("{overload} a second offered, {beyond}"),
        &format!("at least {LEAST_KEPT} times as many played as at saturation, and none late"),
        beyond.played_per_second() >= LEAST_KEPT * saturation && beyond.late == 0,
    );
    println!("  peak memory: {:.0} MB", process::peak_megabytes(&bot)?);

    let after = traffic.offer(TURNS_PER_SECOND, STEP_LENGTH).await?;
    report.check(
        &format!("afterwards {TURNS_PER_SECOND} a second offered, {after}"),
        "none busy or late",
        after.kept_up(),
    );
    let refused = stage.discord.take_faults();
    report.check(
        &format!("requests that the stand-in refused: {}", refused.len()),
        "none",
        refused.is_empty(),
    );
    Ok(())
}

/// Returns the turns a second at which this build saturates.
async fn compare_saturation(report: &mut Report, traffic: &mut Traffic) -> Result<f64> {
    let Some(stage) = Stage::for_baseline().await else {
        let ours = traffic.saturate(STEP_LENGTH).await?;
        println!("  saturates at {ours:.0} turns a second");
        return Ok(ours);
    };
    let _baseline = stage.setup.launch().await;
    let mut baseline_traffic = Traffic::start(&stage.discord).await?;
    // This build has already played the steady load, and the cost of a turn grows with a game.
    baseline_traffic
        .offer(TURNS_PER_SECOND, STEADY_LENGTH)
        .await?;

    let mut ours = 0.0;
    let mut theirs = 0.0;
    for _ in 0..SATURATIONS {
        theirs += baseline_traffic.saturate(STEP_LENGTH).await? / SATURATIONS as f64;
        ours += traffic.saturate(STEP_LENGTH).await? / SATURATIONS as f64;
    }
    let ratio = ours / theirs;
    report.check(
        &format!("saturates at {ours:.0} a second, {ratio:.2} times the baseline's {theirs:.0}"),
        &format!("at least {LEAST_TIMES_THE_BASELINE} times"),
        ratio >= LEAST_TIMES_THE_BASELINE,
    );
    Ok(ours)
}
