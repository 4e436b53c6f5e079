//! Many live games, with turns that arrive at random moments whether or not the bot keeps up.

use std::{
    collections::VecDeque,
    fmt,
    time::{Duration, Instant},
};

use anyhow::Result;
use futures_util::{StreamExt, TryStreamExt, stream};
use tokio::{task::JoinSet, time::sleep_until};

use crate::{
    baseline_stage,
    figures::{Report, Times},
    floor::Floor,
    process, stage,
    standin::Discord,
    table::{AT_ONCE, Answer, LIVE_GAMES, Table},
};

const TURNS_PER_SECOND: u32 = 200;
const SLOWEST_99TH: Duration = Duration::from_millis(100);
const LENGTH: Duration = Duration::from_secs(30);
const STEP_LENGTH: Duration = Duration::from_secs(6);
/// How often the floor is timed during the load.
const FLOOR_GAP: Duration = Duration::from_millis(50);
/// So many turns in flight keep the bot busy, and are fewer than it takes in hand.
const SATURATING: usize = 128;
/// What share of the turns a second at saturation must be left at twice the load. The rest is noise.
const LEAST_KEPT: f64 = 0.95;
/// Each game has a head start of up to this many turns, so that some are always ending.
const LONGEST_HEAD_START: usize = 30;

pub async fn run(report: &mut Report) -> Result<()> {
    let (discord, setup) = stage().await;
    let (bot, mut tables) = (setup.launch().await, seated(&discord).await?);
    let mut floor = Floor::new(&discord, &setup).await?;

    let before = process::processor_time(&bot)?;
    let (steady, floor_times) = tokio::try_join!(
        offer(&mut tables, TURNS_PER_SECOND, LENGTH),
        time(&mut floor)
    )?;
    let each =
        process::processor_time(&bot)?.saturating_sub(before) / steady.times.len().max(1) as u32;
    let target = format!("99th percentile under {SLOWEST_99TH:?}, none busy or late");
    report.check(
        &steady.to_string(),
        &target,
        steady.kept_up() && steady.times.percentile(99) < SLOWEST_99TH,
    );
    let [median, high, slowest] = [50, 99, 100].map(|percent| floor_times.percentile(percent));
    println!(
        "  the floor meanwhile, whose stalls are the machine's: median {median:.1?}, 99th {high:.1?}, slowest {slowest:.1?}"
    );
    println!("  the bot's processor time for a turn: {each:.2?}");

    let most = saturate(&mut tables).await?;
    println!("  saturates at {most:.0} turns a second");
    let beyond = offer(&mut tables, 2 * most as u32, STEP_LENGTH).await?;
    let has_held = beyond.played_per_second() >= LEAST_KEPT * most && beyond.late == 0;
    report.check(
        &beyond.to_string(),
        &format!("at least {LEAST_KEPT} times as many played, and none late"),
        has_held,
    );
    println!("  peak memory: {:.0} MB", process::peak_megabytes(&bot)?);

    let after = offer(&mut tables, TURNS_PER_SECOND, STEP_LENGTH).await?;
    report.check(
        &format!("afterwards, {after}"),
        "none busy or late",
        after.kept_up(),
    );
    let refused = discord.take_faults();
    report.check(
        &format!("requests that the stand-in refused: {}", refused.len()),
        "none",
        refused.is_empty(),
    );

    if let Some((discord, baseline)) = baseline_stage().await {
        let (_bot, mut tables) = (baseline.launch().await, seated(&discord).await?);
        let (theirs, least) = (
            saturate(&mut tables).await?,
            if setup.is_postgres() { 2.0 } else { 1.4 },
        );
        let figure = format!(
            "the baseline saturates at {theirs:.0}, so this build at {:.2} times that",
            most / theirs
        );
        report.check(
            &figure,
            &format!("at least {least} times the first release"),
            most >= least * theirs,
        );
        println!(
            "  the baseline at twice its load: {}",
            offer(&mut tables, 2 * theirs as u32, STEP_LENGTH).await?
        );
    }
    Ok(())
}

async fn seated(discord: &Discord) -> Result<VecDeque<Table>> {
    let mut tables = Table::open_many(discord, LIVE_GAMES).await?;
    let head_starts = tables.iter_mut().zip((0..=LONGEST_HEAD_START).cycle());
    let head_starts = stream::iter(head_starts).map(|(table, turns)| table.play_turns(turns));
    head_starts
        .buffer_unordered(AT_ONCE)
        .try_collect::<()>()
        .await?;
    Ok(tables.into())
}

async fn time(floor: &mut Floor) -> Result<Times> {
    let (mut times, began) = (Times::default(), Instant::now());
    while began.elapsed() < LENGTH {
        tokio::time::sleep(FLOOR_GAP).await;
        times.push(floor.commit().await? + floor.upload().await?);
    }
    Ok(times)
}

/// The turns a second when each is sent as soon as an earlier one has been played.
async fn saturate(idle: &mut VecDeque<Table>) -> Result<f64> {
    let (mut tally, mut playing, began) = (Tally::default(), JoinSet::new(), Instant::now());
    loop {
        while playing.len() < SATURATING && began.elapsed() < STEP_LENGTH {
            let Some(table) = idle.pop_front() else { break };
            playing.spawn(take_turn(table, Instant::now()));
        }
        let Some(joined) = playing.join_next().await else {
            return Ok(tally.played_per_second());
        };
        let (table, due, answer) = joined??;
        tally.count(due, &answer);
        idle.push_back(table);
    }
}

#[derive(Default)]
struct Tally {
    rate: u32,
    /// Of the turns that were played, from when each was due to be sent.
    times: Times,
    busy: usize,
    /// Interactions that had no response inside Discord's three seconds.
    late: usize,
    /// Turns that could not be offered, as every table was waiting for the bot.
    unsent: usize,
    first_and_last_board: Option<(Instant, Instant)>,
}

impl Tally {
    fn count(&mut self, due: Instant, answer: &Answer) {
        self.late += usize::from(!answer.in_time);
        let Some(board) = &answer.message else {
            return self.busy += 1;
        };
        self.times
            .push(board.changed.saturating_duration_since(due));
        let (first, last) = self
            .first_and_last_board
            .unwrap_or((board.changed, board.changed));
        self.first_and_last_board = Some((first.min(board.changed), last.max(board.changed)));
    }

    const fn kept_up(&self) -> bool {
        self.busy + self.late + self.unsent == 0
    }

    fn played_per_second(&self) -> f64 {
        self.first_and_last_board.map_or(0.0, |(first, last)| {
            self.times.len() as f64 / (last - first).as_secs_f64()
        })
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            rate,
            times,
            busy,
            late,
            unsent,
            ..
        } = self;
        let [median, high, slowest] = [50, 99, 100].map(|percent| times.percentile(percent));
        write!(
            f,
            "{rate} a second offered, {:.0} played: ",
            self.played_per_second()
        )?;
        write!(
            f,
            "median {median:.1?}, 99th {high:.1?}, slowest {slowest:.1?}; "
        )?;
        write!(f, "{busy} busy, {late} late, {unsent} unsent")
    }
}

/// Offers turns as a Poisson stream, each at the table that has been idle longest.
async fn offer(idle: &mut VecDeque<Table>, rate: u32, length: Duration) -> Result<Tally> {
    let (mut tally, mut random) = (
        Tally {
            rate,
            ..Tally::default()
        },
        fastrand::Rng::with_seed(rate.into()),
    );
    let (mut playing, began) = (JoinSet::new(), Instant::now());
    let mut due = began;
    while due < began + length || !playing.is_empty() {
        tokio::select! {
            biased;
            Some(joined) = playing.join_next() => {
                let (table, due, answer) = joined??;
                tally.count(due, &answer);
                idle.push_back(table);
            }
            () = sleep_until(due.into()), if due < began + length => {
                match idle.pop_front() {
                    Some(table) => drop(playing.spawn(take_turn(table, due))),
                    None => tally.unsent += 1,
                }
                due += Duration::from_secs_f64(-(1.0 - random.f64()).ln() / f64::from(rate));
            }
        }
    }
    Ok(tally)
}

async fn take_turn(mut table: Table, due: Instant) -> Result<(Table, Instant, Answer)> {
    let answer = table.play().await?;
    table.carry_on().await?;
    Ok((table, due, answer))
}
