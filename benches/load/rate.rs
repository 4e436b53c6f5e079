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
    figures::{Report, Times},
    process, stage,
    table::{AT_ONCE, Answer, LIVE_GAMES, Table},
};

const TURNS_PER_SECOND: u32 = 200;
const SLOWEST_99TH: Duration = Duration::from_millis(100);
const LENGTH: Duration = Duration::from_mins(1);
const STEP: u32 = 100;
const STEP_LENGTH: Duration = Duration::from_secs(8);
/// Each game has a head start of up to this many turns, so that some are always ending.
const LONGEST_HEAD_START: usize = 30;

pub async fn run(report: &mut Report) -> Result<()> {
    let (discord, setup) = stage().await;
    let bot = setup.launch().await;
    let mut tables = Table::open_many(&discord, LIVE_GAMES).await?;
    let head_starts = tables.iter_mut().zip((0..=LONGEST_HEAD_START).cycle());
    let head_starts = stream::iter(head_starts).map(|(table, turns)| table.play_turns(turns));
    head_starts.buffer_unordered(AT_ONCE).try_collect::<()>().await?;
    let mut tables = VecDeque::from(tables);

    let before = process::processor_time(&bot)?;
    let steady = offer(&mut tables, TURNS_PER_SECOND, LENGTH).await?;
    let each = process::processor_time(&bot)?.saturating_sub(before) / steady.times.len().max(1) as u32;
    let target = format!("99th percentile under {SLOWEST_99TH:?}, none busy or late");
    report.check(&steady.to_string(), &target, steady.kept_up() && steady.times.percentile(99) < SLOWEST_99TH);
    println!("  the bot's processor time for a turn: {each:.2?}");

    let mut last = steady;
    while last.kept_up() {
        last = offer(&mut tables, last.rate + STEP, STEP_LENGTH).await?;
        println!("  {last}");
    }
    println!("  saturates at {:.0} turns a second", last.played_per_second());
    let beyond = offer(&mut tables, 2 * last.rate, STEP_LENGTH).await?;
    report.check(&beyond.to_string(), "says that it is busy, and none late", beyond.busy > 0 && beyond.late == 0);
    println!("  peak memory: {:.0} MB", process::peak_megabytes(&bot)?);

    let after = offer(&mut tables, TURNS_PER_SECOND, STEP_LENGTH).await?;
    report.check(&format!("afterwards, {after}"), "none busy or late", after.kept_up());
    let refused = discord.take_faults();
    report.check(&format!("requests that the stand-in refused: {}", refused.len()), "none", refused.is_empty());
    Ok(())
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
        let Some(board) = &answer.message else { return self.busy += 1 };
        self.times.push(board.changed.saturating_duration_since(due));
        let (first, last) = self.first_and_last_board.unwrap_or((board.changed, board.changed));
        self.first_and_last_board = Some((first.min(board.changed), last.max(board.changed)));
    }

    const fn kept_up(&self) -> bool {
        self.busy + self.late + self.unsent == 0
    }

    fn played_per_second(&self) -> f64 {
        self.first_and_last_board.map_or(0.0, |(first, last)| self.times.len() as f64 / (last - first).as_secs_f64())
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { rate, times, busy, late, unsent, .. } = self;
        let [median, high, slowest] = [50, 99, 100].map(|percent| times.percentile(percent));
        write!(f, "{rate} a second offered, {:.0} played: ", self.played_per_second())?;
        write!(f, "median {median:.1?}, 99th {high:.1?}, slowest {slowest:.1?}; ")?;
        write!(f, "{busy} busy, {late} late, {unsent} unsent")
    }
}

/// Offers turns as a Poisson stream, each at the table that has been idle longest.
async fn offer(idle: &mut VecDeque<Table>, rate: u32, length: Duration) -> Result<Tally> {
    let (mut tally, mut random) = (Tally { rate, ..Tally::default() }, fastrand::Rng::with_seed(rate.into()));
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
