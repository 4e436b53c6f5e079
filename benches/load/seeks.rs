//! `/seek` among many open seeks, all on the same terms and so all to be weighed.

use std::time::{Duration, SystemTime, UNIX_EPOCH};

use anyhow::Result;
use sqlx::{AnyConnection, AssertSqlSafe, Connection, Executor};

use crate::{
    figures::{Report, Times},
    stage::Stage,
    standin::{Discord, SERVER, Setup, User},
    table::check_contains,
};

const OPEN_SEEKS: usize = 10_000;
const ASKERS: usize = 100;
const SLOWEST: Duration = Duration::from_millis(50);
/// Lets the bot finish with the other side's board before the next thing is timed.
const PAUSE: Duration = Duration::from_millis(60);

pub async fn run(report: &mut Report) -> Result<()> {
    let Stage { discord, setup } = Stage::new().await;
    let _bot = setup.launch().await;
    fill(&discord, &setup).await?;
    for (name, time, expected) in [
        ("paired, to its first board", "1d", "Game "),
        ("waiting, to its list", "3d", "Looking"),
    ] {
        let mut times = Times::default();
        for number in 0..ASKERS {
            tokio::time::sleep(PAUSE).await;
            let asker = User::new(&format!("Asker {number}"));
            let place = discord.channel(SERVER);
            let pending = discord
                .slash(&asker, place, "seek")
                .with("time", time)
                .send();
            let answer = pending.reply().await;
            check_contains(&answer.content, expected)?;
            times.push(answer.changed - pending.sent);
            if answer.button("Cancel").is_some() {
                discord.press(&asker, &answer, "Cancel").await;
            }
        }
        let median = times.median();
        let high = times.percentile(99);
        report.check(
            &format!("{name}: median {median:.1?}, 99th {high:.1?}"),
            &format!("under {SLOWEST:?}"),
            high < SLOWEST,
        );
    }
    Ok(())
}

/// Stores the open seeks. They get no jobs, or they would pair off among themselves.
async fn fill(discord: &Discord, setup: &Setup) -> Result<()> {
    let now = SystemTime::now().duration_since(UNIX_EPOCH)?.as_millis();
    let mut players = Vec::new();
    let mut seeks = Vec::new();
    for id in 1..=OPEN_SEEKS + ASKERS {
        let seeker = User::new("Seeker");
        let channel = discord.dm(&seeker).channel;
        // A large prime scatters the ratings from 1000 to 2000.
        let rating = 1000 + id * 7919 % 1000;
        players.push(format!("({}, 'Seeker', 'seeker')", seeker.id));
        seeks.push(format!(
            "(1, {id}, {channel}, 0, 'direct', 0, 'en', 'standard', '1d', 1, {rating}, {}, {})",
            now - 60_000,
            now + 86_400_000
        ));
    }
    let mut database = AnyConnection::connect(&setup.database_url()).await?;
    let sql = format!(
        "INSERT INTO players (user_id, name, account) VALUES {};
         INSERT INTO seeks (
             stamp, player_id, channel_id, shard_key, venue, may_open_thread, locale, variant,
             time_control, rated, rating, created_at, expires_at
         ) VALUES {}",
        players.join(", "),
        seeks.join(", "),
    );
    database.execute(AssertSqlSafe(sql)).await?;
    if setup.is_postgres() {
        // Autovacuum would have done as much while the seeks came.
        database.execute("ANALYZE").await?;
    }
    Ok(database.close().await?)
}
