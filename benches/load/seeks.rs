//! `/seek` among many open seeks, all on the same terms and so all to be weighed.

use std::time::{Duration, SystemTime, UNIX_EPOCH};

use anyhow::{Result, ensure};
use sqlx::{AnyConnection, AssertSqlSafe, Connection, Executor};

use crate::{
    figures::{Report, Times},
    stage,
    standin::{Discord, SERVER, Setup, User},
};

const OPEN_SEEKS: usize = 10_000;
const ASKERS: usize = 100;
const SLOWEST: Duration = Duration::from_millis(50);
/// Lets the bot finish with the other side's board before the next thing is timed.
const PAUSE: Duration = Duration::from_millis(60);

pub async fn run(report: &mut Report) -> Result<()> {
    let (discord, setup) = stage().await;
    let _bot = setup.launch().await;
    fill(&discord, &setup).await?;
    for (name, time, expected) in [
        ("paired, to its first board", "1d", "Game "),
        ("waiting, to its list", "3d", "Looking"),
    ] {
        let mut times = Times::default();
        for number in 0..ASKERS {
            tokio::time::sleep(PAUSE).await;
            let (asker, place) = (
                User::new(&format!("Asker {number}")),
                discord.channel(SERVER),
            );
            let pending = discord
                .slash(&asker, place, "seek")
                .with("time", time)
                .send();
            let answer = pending.reply().await;
            ensure!(
                answer.content.contains(expected),
                "the answer {:?} lacks {expected:?}",
                answer.content
            );
            times.push(answer.changed - pending.sent);
            if answer.button("Cancel").is_some() {
                discord.press(&asker, &answer, "Cancel").await;
            }
        }
        let (median, high) = (times.median(), times.percentile(99));
        report.check(
            &format!("{name}: median {median:.1?}, 99th {high:.1?}"),
            &format!("under {SLOWEST:?}"),
            high < SLOWEST,
        );
    }
    Ok(())
}

/// They have no jobs, or they would pair off among themselves.
async fn fill(discord: &Discord, setup: &Setup) -> Result<()> {
    let now = SystemTime::now().duration_since(UNIX_EPOCH)?.as_millis();
    let (mut players, mut seeks) = (Vec::new(), Vec::new());
    for id in 1..=OPEN_SEEKS + ASKERS {
        let seeker = User::new("Seeker");
        let (channel, rating) = (discord.dm(&seeker).channel, 1000 + id * 7919 % 1000);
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
         INSERT INTO seeks (stamp, player_id, channel_id, shard_key, venue, may_open_thread, locale, variant,
                            time_control, rated, rating, created_at, expires_at) VALUES {}; {}",
        players.join(", "),
        seeks.join(", "),
        // Autovacuum would have done as much while they came.
        if setup.is_postgres() { "ANALYZE" } else { "" },
    );
    database.execute(AssertSqlSafe(sql)).await?;
    Ok(database.close().await?)
}
