//! Play under Discord's rate limits, with its latency.

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use futures_util::future::join_all;
use sqlx::{AnyConnection, AssertSqlSafe, Connection, Executor};
use tokio::time::sleep;

use crate::{
    figures::Report,
    stage::Stage,
    standin::{Discord, Mark, Message, Place, SERVER, User},
    strangers::Strangers,
};

/// With this variable set, all counts are a tenth. That tries the part out, and proves no target.
const SMALL_VARIABLE: &str = "FANORONA_BENCH_SMALL";
const BLITZ_GAMES: usize = 300;
/// The time from one turn of a game to the next.
const PACE: Duration = Duration::from_secs(3);
const PLAY_LENGTH: Duration = Duration::from_secs(20);
const NEWS_SERVERS: usize = 2000;
const BOARDS_IN_ROUND: usize = 20;
const MOST_TIMES_ALONE: f64 = 1.5;
/// At the pace above, these make 19 turns a second.
const STEADY_GAMES: usize = 57;
const PATIENCE: Duration = Duration::from_mins(1);

pub async fn run(report: &mut Report) -> Result<()> {
    let is_small = std::env::var_os(SMALL_VARIABLE).is_some();
    let scaled = |count: usize| if is_small { count / 10 } else { count };
    blitz(report, scaled(BLITZ_GAMES)).await?;
    round_beside_news(report, scaled(BOARDS_IN_ROUND), scaled(NEWS_SERVERS)).await?;
    tidying(report, scaled(STEADY_GAMES)).await
}

async fn blitz(report: &mut Report, count: usize) -> Result<()> {
    let Stage { discord, setup } = Stage::with_limits().await;
    let _bot = setup.launch().await;
    let games = Strangers::pair(&discord, count, "5+3").await?;
    let play = Strangers::play_all(&discord, &games, PACE, PLAY_LENGTH).await?;
    let figure = format!(
        "{count} blitz games between strangers: {} turns, {} busy; \
         the opponent's board after a median of {:.1?}, 99th {:.1?}",
        play.times.len(),
        play.busy,
        play.times.median(),
        play.times.percentile(99),
    );
    report.check(&figure, "none busy", play.busy == 0);
    check_refusals(report, &discord);
    Ok(())
}

async fn round_beside_news(report: &mut Report, boards: usize, servers: usize) -> Result<()> {
    let stage = Stage::with_limits().await;
    let discord = &stage.discord;
    let news_channels: Vec<_> = (0..servers)
        .map(|_| discord.channel(discord.server()))
        .collect();
    let _bot = stage.setup.launch().await;
    let organiser = User::moderator("Mo");
    let first = fill_tournament(discord, &organiser, boards).await;
    let alone = time_round(discord, &organiser, first, boards).await;

    let second = fill_tournament(discord, &organiser, boards).await;
    make_news_due(&stage, &news_channels).await?;
    let began = Instant::now();
    let has_news = |place: &Place| !discord.posted(*place).is_empty();
    while !news_channels.iter().any(has_news) {
        ensure!(began.elapsed() < PATIENCE, "no news were posted");
        sleep(Duration::from_millis(100)).await;
    }
    let beside = time_round(discord, &organiser, second, boards).await;
    for &place in &news_channels {
        discord.board_after(place, Mark::START).await;
    }

    let figure = format!(
        "a round's {boards} boards: {alone:.1?} alone, {beside:.1?} beside the daily post to \
         {servers} servers, which took {:.0?}",
        began.elapsed(),
    );
    report.check(
        &figure,
        &format!("at most {MOST_TIMES_ALONE} times as long"),
        beside <= alone.mul_f64(MOST_TIMES_ALONE),
    );
    check_refusals(report, discord);
    Ok(())
}

/// Creates a tournament in a new channel, and has new players join it.
async fn fill_tournament(discord: &Discord, organiser: &User, boards: usize) -> Place {
    let place = discord.channel(SERVER);
    discord
        .slash(organiser, place, "tournament create")
        .with("name", format!("Open {}", place.channel))
        .await;
    let is_poster = |message: &Message| message.button("Join").is_some();
    let poster = discord.message_after(place, Mark::START, is_poster).await;
    let join = async |number| {
        let player = User::new(&format!("Player {number}"));
        discord.press(&player, &poster, "Join").await;
    };
    join_all((0..2 * boards).map(join)).await;
    place
}

/// Starts the tournament, and gives the time until each game of its first round has its board.
async fn time_round(discord: &Discord, organiser: &User, place: Place, boards: usize) -> Duration {
    let began = Instant::now();
    discord.slash(organiser, place, "tournament start").await;
    let all_threads = || Some(discord.threads(place)).filter(|threads| threads.len() == boards);
    for thread in discord.until("the round's threads", all_threads).await {
        discord.board_after(thread.place, Mark::START).await;
    }
    began.elapsed()
}

/// Stores what midnight finds: servers with a news channel, whose jobs are all due.
async fn make_news_due(stage: &Stage, channels: &[Place]) -> Result<()> {
    let mut rows = Vec::new();
    for place in channels {
        if let Some(guild) = place.server {
            rows.push(format!("({guild}, {})", place.channel));
        }
    }
    let sql = format!(
        r#"CREATE TEMPORARY TABLE chosen (guild_id BIGINT, channel_id BIGINT);
           INSERT INTO chosen VALUES {};
           INSERT INTO servers
             (guild_id, shard_key, theme, time_control, always_threads, channels, had_bot)
           SELECT guild_id, guild_id >> 22, 'light', '3d', 0, '', 1 FROM chosen;
           INSERT INTO news (server_id, channel_id, locale)
           SELECT id, channel_id, 'en' FROM servers JOIN chosen USING (guild_id);
           INSERT INTO jobs (subject, job, due_at, shard_key, server_id)
           SELECT 'news ' || id, '{{"news":' || id || '}}', 0, shard_key, id
           FROM servers JOIN chosen USING (guild_id)"#,
        rows.join(", "),
    );
    let mut database = AnyConnection::connect(&stage.setup.database_url()).await?;
    database.execute(AssertSqlSafe(sql)).await?;
    Ok(database.close().await?)
}

/// Each turn takes a post and two deletions, so that the deletions fall behind.
async fn tidying(report: &mut Report, count: usize) -> Result<()> {
    let Stage { discord, setup } = Stage::with_limits().await;
    let _bot = setup.launch().await;
    let games = Strangers::pair(&discord, count, "5+3").await?;
    let play = Strangers::play_all(&discord, &games, PACE, PLAY_LENGTH).await?;

    let old_boards_in = |place| {
        let standing = discord.standing(place);
        let boards = standing.iter().filter(|message| message.png().is_some());
        boards.count().saturating_sub(1)
    };
    let old_boards = || -> usize {
        let sides = games.iter().map(|game| &game.sides);
        sides
            .map(|sides| old_boards_in(sides.white.1) + old_boards_in(sides.black.1))
            .sum()
    };
    let behind = old_boards();
    let began = Instant::now();
    while old_boards() > 0 && began.elapsed() < PATIENCE {
        sleep(Duration::from_millis(250)).await;
    }

    let left = old_boards();
    let figure = format!(
        "{:.0} turns a second, the opponent's board after a median of {:.1?}: \
         {behind} old boards stood at the end, and {left} after {:.0?}",
        play.times.len() as f64 / PLAY_LENGTH.as_secs_f64(),
        play.times.median(),
        began.elapsed(),
    );
    report.check(&figure, "none left", left == 0);
    check_refusals(report, &discord);
    Ok(())
}

pub fn check_refusals(report: &mut Report, discord: &Discord) {
    let faults = discord.take_faults().len();
    let invalid = discord.invalid_requests();
    report.check(
        &format!(
            "requests that the stand-in refused: {faults}; answers of 401, 403 or 429: {invalid}"
        ),
        "none",
        faults + invalid == 0,
    );
}
