//! One turn at a time against the floor, taken in rotation so that a slow moment slows both alike.

use std::time::Duration;

use anyhow::Result;
use tokio::time::sleep;

use crate::{
    figures::{Report, Times},
    floor::Floor,
    stage,
    table::Table,
};

const MOST_TIMES_THE_FLOOR: f64 = 3.0;
const TABLES: usize = 20;
const WARM_UP_TURNS: usize = 10;
const ROUNDS: usize = 25;
/// Lets the bot note a delivery before the next thing is timed.
const PAUSE: Duration = Duration::from_millis(10);

pub async fn run(report: &mut Report) -> Result<()> {
    let (discord, setup) = stage().await;
    let _bot = setup.launch().await;
    let (mut floor, mut tables) = (Floor::new(&discord, &setup).await?, Table::open_many(&discord, TABLES).await?);
    for table in &mut tables {
        table.play_turns(WARM_UP_TURNS).await?;
    }
    let [mut commits, mut uploads, mut turns] = <[Times; 3]>::default();
    for _ in 0..ROUNDS {
        for table in &mut tables {
            sleep(PAUSE).await;
            commits.push(floor.commit().await?);
            sleep(PAUSE).await;
            uploads.push(floor.upload().await?);
            sleep(PAUSE).await;
            turns.push(table.play().await?.took()?);
            table.carry_on().await?;
        }
    }
    let (commit, upload, turn) = (commits.median(), uploads.median(), turns.median());
    println!("  floor: {:.2?}, of a commit in {commit:.2?} and an upload in {upload:.2?}", commit + upload);
    let ratio = turn.div_duration_f64(commit + upload);
    report.check(
        &format!("median of {} turns: {turn:.2?}, {ratio:.2} times the floor", turns.len()),
        &format!("at most {MOST_TIMES_THE_FLOOR} times"),
        ratio <= MOST_TIMES_THE_FLOOR,
    );
    Ok(())
}
