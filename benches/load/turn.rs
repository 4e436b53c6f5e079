//! One turn at a time against the floor, taken in rotation so that a slow moment slows both alike.

use std::time::Duration;

use anyhow::Result;
use tokio::time::sleep;

use crate::{
    baseline_stage,
    figures::{Report, Times},
    floor::Floor,
    stage,
    table::Table,
};

const MOST_TIMES_THE_FLOOR: f64 = 2.3;
const TABLES: usize = 20;
const WARM_UP_TURNS: usize = 10;
const ROUNDS: usize = 25;
/// Lets the bot note a delivery before the next thing is timed.
const PAUSE: Duration = Duration::from_millis(10);

pub async fn run(report: &mut Report) -> Result<()> {
    let (discord, setup) = stage().await;
    let _bot = setup.launch().await;
    let (mut floor, mut tables) = (
        Floor::new(&discord, &setup).await?,
        Table::open_many(&discord, TABLES).await?,
    );
    let (mut _baseline, mut baseline_tables) = (None, Vec::new());
    if let Some((discord, setup)) = baseline_stage().await {
        _baseline = Some(setup.launch().await);
        baseline_tables = Table::open_many(&discord, TABLES).await?;
    }
    for table in tables.iter_mut().chain(&mut baseline_tables) {
        table.play_turns(WARM_UP_TURNS).await?;
    }
    let [mut commits, mut uploads, mut turns, mut baseline_turns] = <[Times; 4]>::default();
    for _ in 0..ROUNDS {
        for (index, table) in tables.iter_mut().enumerate() {
            sleep(PAUSE).await;
            commits.push(floor.commit().await?);
            sleep(PAUSE).await;
            uploads.push(floor.upload().await?);
            let others = baseline_tables
                .get_mut(index)
                .map(|table| (table, &mut baseline_turns));
            for (table, times) in [(table, &mut turns)].into_iter().chain(others) {
                sleep(PAUSE).await;
                times.push(table.play().await?.took()?);
                table.carry_on().await?;
            }
        }
    }
    let (commit, upload, turn) = (commits.median(), uploads.median(), turns.median());
    println!(
        "  floor: {:.2?}, of a commit in {commit:.2?} and an upload in {upload:.2?}",
        commit + upload
    );
    if !baseline_tables.is_empty() {
        let turn = baseline_turns.median();
        println!(
            "  baseline: {turn:.2?}, {:.2} times the floor",
            turn.div_duration_f64(commit + upload)
        );
    }
    let ratio = turn.div_duration_f64(commit + upload);
    report.check(
        &format!(
            "median of {} turns: {turn:.2?}, {ratio:.2} times the floor",
            turns.len()
        ),
        &format!("at most {MOST_TIMES_THE_FLOOR} times"),
        ratio <= MOST_TIMES_THE_FLOOR,
    );
    Ok(())
}
