//! Sends turns from many tables at once, and counts what comes of them.

use std::{
    collections::VecDeque,
    fmt,
    time::{Duration, Instant},
};

use anyhow::Result;
use futures_util::{StreamExt, TryStreamExt, stream};
use tokio::{task::JoinSet, time::sleep_until};

use crate::{
    figures::Times,
    standin::Discord,
    table::{AT_ONCE, Answer, LIVE_GAMES, Table},
};

/// This many turns in flight keep the bot busy, and are fewer than it takes in hand.
const SATURATING: usize = 128;
/// Each game has a head start of up to this many turns, so that some are always ending.
const LONGEST_HEAD_START: usize = 30;

pub struct Traffic {
    /// The tables that are not waiting for the bot, the one that has been idle longest first.
    idle: VecDeque<Table>,
    playing: JoinSet<Result<PlayedTurn>>,
}

struct PlayedTurn {
    table: Table,
    due: Instant,
    answer: Answer,
}

impl Traffic {
    pub async fn start(discord: &Discord) -> Result<Self> {
        let mut tables = Table::open_many(discord, LIVE_GAMES).await?;
        let head_starts = (0..=LONGEST_HEAD_START).cycle();
        stream::iter(tables.iter_mut().zip(head_starts))
            .map(|(table, turns)| table.play_turns(turns))
            .buffer_unordered(AT_ONCE)
            .try_collect::<()>()
            .await?;
        Ok(Self {
            idle: tables.into(),
            playing: JoinSet::new(),
        })
    }

    /// The turns a second when each is sent as soon as an earlier one has been played.
    pub async fn saturate(&mut self, length: Duration) -> Result<f64> {
        let mut tally = Tally::default();
        let end = Instant::now() + length;
        loop {
            while self.playing.len() < SATURATING && Instant::now() < end {
                if !self.send_turn(Instant::now()) {
                    break;
                }
            }
            let Some(joined) = self.playing.join_next().await else {
                return Ok(tally.played_per_second());
            };
            self.count(joined??, &mut tally);
        }
    }

    /// Offers turns as a Poisson stream, whether or not the bot keeps up.
    pub async fn offer(&mut self, per_second: u32, length: Duration) -> Result<Tally> {
        let mut tally = Tally::default();
        let mut random = fastrand::Rng::with_seed(per_second.into());
        let mut due = Instant::now();
        let end = due + length;
        while due < end || !self.playing.is_empty() {
            tokio::select! {
                biased;
                Some(joined) = self.playing.join_next() => self.count(joined??, &mut tally),
                () = sleep_until(due.into()), if due < end => {
                    if !self.send_turn(due) {
                        tally.unsent += 1;
                    }
                    let gap = -(1.0 - random.f64()).ln() / f64::from(per_second);
                    due += Duration::from_secs_f64(gap);
                }
            }
        }
        Ok(tally)
    }

    /// Returns whether a table was idle.
    fn send_turn(&mut self, due: Instant) -> bool {
        let Some(mut table) = self.idle.pop_front() else {
            return false;
        };
        self.playing.spawn(async move {
            let answer = table.play().await?;
            table.carry_on().await?;
            Ok(PlayedTurn { table, due, answer })
        });
        true
    }

    fn count(&mut self, played: PlayedTurn, tally: &mut Tally) {
        tally.count(played.due, &played.answer);
        self.idle.push_back(played.table);
    }
}

#[derive(Default)]
pub struct Tally {
    /// The time of each turn that was played, from when it was due to be sent.
    pub times: Times,
    busy: usize,
    /// Interactions that had no response inside Discord's three seconds.
    pub late: usize,
    /// Turns that could not be offered, as every table was waiting for the bot.
    unsent: usize,
    first_and_last_board: Option<(Instant, Instant)>,
}

impl Tally {
    fn count(&mut self, due: Instant, answer: &Answer) {
        if !answer.in_time {
            self.late += 1;
        }
        let Some(board) = &answer.message else {
            self.busy += 1;
            return;
        };
        let shown = board.changed;
        self.times.push(shown.saturating_duration_since(due));
        let (first, last) = self.first_and_last_board.unwrap_or((shown, shown));
        self.first_and_last_board = Some((first.min(shown), last.max(shown)));
    }

    pub const fn kept_up(&self) -> bool {
        self.busy == 0 && self.late == 0 && self.unsent == 0
    }

    pub fn played_per_second(&self) -> f64 {
        match self.first_and_last_board {
            Some((first, last)) => self.times.len() as f64 / (last - first).as_secs_f64(),
            None => 0.0,
        }
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{:.0} played: median {:.1?}, 99th {:.1?}, slowest {:.1?}; {} busy, {} late, {} unsent",
            self.played_per_second(),
            self.times.median(),
            self.times.percentile(99),
            self.times.slowest(),
            self.busy,
            self.late,
            self.unsent,
        )
    }
}
