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

    push_to_the_limit(report, &mut traffic).await?;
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

/// Saturates this build and then offers it twice that rate, each in turns with the baseline.
async fn push_to_the_limit(report: &mut Report, traffic: &mut Traffic) -> Result<()> {
    let Some(stage) = Stage::for_baseline().await else {
        let saturation = traffic.saturate(STEP_LENGTH).await?;
        println!("  saturates at {saturation:.0} turns a second");
        overload(report, traffic, saturation).await?;
        return Ok(());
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
    compare_rates(report, "at saturation", ours, theirs);

    let theirs_overloaded = baseline_traffic
        .offer(2 * theirs as u32, STEP_LENGTH)
        .await?;
    let ours_overloaded = overload(report, traffic, ours).await?;
    compare_rates(
        report,
        "at twice that",
        ours_overloaded,
        theirs_overloaded.played_per_second(),
    );
    Ok(())
}

/// Returns the turns a second that are played when twice the rate of `saturation` is offered. That
/// is fewer than at saturation once answers must be deferred, as each then costs more requests.
async fn overload(report: &mut Report, traffic: &mut Traffic, saturation: f64) -> Result<f64> {
    let offered = 2 * saturation as u32;
    let tally = traffic.offer(offered, STEP_LENGTH).await?;
    report.check(
        &format!("{offered} a second offered, {tally}"),
        "none late",
        tally.late == 0,
    );
    Ok(tally.played_per_second())
}

fn compare_rates(report: &mut Report, when: &str, ours: f64, theirs: f64) {
    let ratio = ours / theirs;
    report.check(
        &format!("{when}: {ours:.0} turns a second, {ratio:.2} times the baseline's {theirs:.0}"),
        &format!("at least {LEAST_TIMES_THE_BASELINE} times"),
        ratio >= LEAST_TIMES_THE_BASELINE,
    );
}
