//! Times one turn at a time. The two builds take turns, so that a slow moment slows both alike.

use std::time::Duration;

use anyhow::Result;

use crate::{
    figures::{Report, Times},
    stage::Stage,
    standin::Bot,
    table::Table,
};

const MOST_TIMES_THE_BASELINE: f64 = 1.25;
const TABLES: usize = 20;
const WARM_UP_TURNS: usize = 10;
const TIMED_TURNS: usize = 500;
/// Lets the bot note a delivery before the next turn is timed.
const PAUSE: Duration = Duration::from_millis(10);

pub async fn run(report: &mut Report) -> Result<()> {
    let mut ours = TimedBot::start(Stage::new().await).await?;
    let mut baseline = match Stage::for_baseline().await {
        Some(stage) => Some(TimedBot::start(stage).await?),
        None => None,
    };
    for turn in 0..TIMED_TURNS {
        ours.time_a_turn(turn % TABLES).await?;
        if let Some(baseline) = &mut baseline {
            baseline.time_a_turn(turn % TABLES).await?;
        }
    }

    let median = ours.times.median();
    println!("  median of {TIMED_TURNS} turns: {median:.2?}");
    if let Some(baseline) = baseline {
        let theirs = baseline.times.median();
        let ratio = median.div_duration_f64(theirs);
        report.check(
            &format!("{ratio:.2} times the baseline's {theirs:.2?}"),
            &format!("at most {MOST_TIMES_THE_BASELINE} times"),
            ratio <= MOST_TIMES_THE_BASELINE,
        );
    }
    Ok(())
}

struct TimedBot {
    tables: Vec<Table>,
    times: Times,
    _bot: Bot,
    _stage: Stage,
}

impl TimedBot {
    async fn start(stage: Stage) -> Result<Self> {
        let bot = stage.setup.launch().await;
        let mut tables = Table::open_many(&stage.discord, TABLES).await?;
        for table in &mut tables {
            table.play_turns(WARM_UP_TURNS).await?;
        }
        Ok(Self {
            tables,
            times: Times::default(),
            _bot: bot,
            _stage: stage,
        })
    }

    async fn time_a_turn(&mut self, table: usize) -> Result<()> {
        tokio::time::sleep(PAUSE).await;
        let table = &mut self.tables[table];
        self.times.push(table.play().await?.took()?);
        table.carry_on().await
    }
}
