//! Fast games between strangers who play on pads that stay open, under Discord's limits.

use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use fanorona_bot::rules::{ByColor, Color};
use futures_util::future::try_join_all;
use tokio::time::{sleep, timeout};

use crate::{
    figures::{Report, Times},
    stage::Stage,
    standin::{Discord, Message},
    strangers::Strangers,
};

/// This variable sets another number of turns a second, to find what a small machine can carry.
const RATE_VARIABLE: &str = "FANORONA_BENCH_TURNS";
const TURNS_A_SECOND: u32 = 200;
/// The time from one turn of a game to the next.
const PACE: Duration = Duration::from_secs(3);
const PLAY_LENGTH: Duration = Duration::from_secs(30);
const MOST_REQUESTS_A_TURN: f64 = 0.5;
const LONGEST_REDRAW: Duration = Duration::from_secs(1);
/// A pad that is not redrawn by then has been given up.
const PATIENCE: Duration = Duration::from_secs(10);
/// Discord's number for the style of a green button.
const GREEN: u64 = 3;

pub async fn run(report: &mut Report) -> Result<()> {
    let rate = match std::env::var(RATE_VARIABLE) {
        Ok(rate) => rate.parse()?,
        Err(_) => TURNS_A_SECOND,
    };
    let Stage { discord, setup } = Stage::with_limits().await;
    let _bot = setup.launch().await;
    let games = Strangers::pair(&discord, (PACE * rate).as_secs() as usize, "15+10").await?;
    let mut pads = Vec::new();
    for batch in games.chunks(crate::table::AT_ONCE) {
        pads.extend(try_join_all(batch.iter().map(|game| open_pads(&discord, game))).await?);
    }

    let requests_before = discord.counted_requests();
    let end = Instant::now() + PLAY_LENGTH;
    let playing = games.iter().zip(pads).zip(0..);
    let playing = playing.map(|((game, pads), seed)| play(&discord, game, pads, seed, end));
    let mut times = Times::default();
    for time in try_join_all(playing).await?.into_iter().flatten() {
        times.push(time);
    }

    let played = times.len() as f64 / PLAY_LENGTH.as_secs_f64();
    let figure = format!(
        "{} games, {played:.0} turns a second: the opponent's pad after a median of {:.1?}, 99th {:.1?}",
        games.len(),
        times.median(),
        times.percentile(99),
    );
    let keeps_up =
        played >= 0.95 * f64::from(TURNS_A_SECOND) && times.percentile(99) <= LONGEST_REDRAW;
    report.check(
        &figure,
        &format!("{TURNS_A_SECOND} a second, within {LONGEST_REDRAW:?}"),
        keeps_up,
    );

    let a_turn = (discord.counted_requests() - requests_before) as f64 / times.len() as f64;
    report.check(
        &format!("{a_turn:.2} counted requests a turn"),
        &format!("at most {MOST_REQUESTS_A_TURN}"),
        a_turn <= MOST_REQUESTS_A_TURN,
    );
    crate::limits::check_refusals(report, &discord);
    Ok(())
}

async fn open_pads(discord: &Discord, game: &Strangers) -> Result<ByColor<Message>> {
    let open = async |color: Color| {
        let (user, place) = &game.sides[color];
        let board = discord
            .standing(*place)
            .pop()
            .context("a game has a board")?;
        anyhow::Ok(discord.press(user, &board, "Move").await)
    };
    let (white, black) = tokio::try_join!(open(Color::White), open(Color::Black))?;
    Ok(ByColor { white, black })
}

/// Taps at random. Gives for each turn the time from its last tap until the opponent's pad changed.
async fn play(
    discord: &Discord,
    game: &Strangers,
    mut pads: ByColor<Message>,
    seed: u64,
    end: Instant,
) -> Result<Vec<Duration>> {
    let mut random = fastrand::Rng::with_seed(seed);
    let mut times = Vec::new();
    let mut side = Color::White;
    let mut due = Instant::now() + PACE.mul_f64(random.f64());
    while due.max(Instant::now()) < end {
        sleep(due.saturating_duration_since(Instant::now())).await;
        due += PACE.mul_f64(0.75 + random.f64() / 2.0);

        let (user, _) = &game.sides[side];
        let played_at = loop {
            let mut keys = pads[side].buttons();
            keys.retain(|key| key.custom_id.starts_with("pad:") && key.label != "Back");
            let Some(key) = random.choice(keys) else {
                // The game is over.
                return Ok(times);
            };
            let pending = discord.press_id(user, &pads[side], &key.custom_id).send();
            pads[side] = pending.reply().await;
            if key.style == GREEN && !pads[side].content.contains(crate::table::BUSY) {
                break pending.sent;
            }
        };

        side = !side;
        let Ok(pad) = timeout(PATIENCE, discord.edited(&pads[side])).await else {
            times.push(PATIENCE);
            return Ok(times);
        };
        times.push(pad.changed - played_at);
        pads[side] = pad;
    }
    Ok(times)
}
