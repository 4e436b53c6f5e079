//! The bot identifies no more often, and no faster, than Discord allows.

use std::time::Duration;

use crate::{
    faults::support::{Database, Rig, eventually, options, pause},
    standin::{Discord, Failure, Options, Setup, Shard},
};

const DAY: Duration = Duration::from_hours(24);

#[tokio::test]
async fn a_rejected_token_exits_before_it_identifies() {
    let discord = Discord::start_with(options()).await;
    discord.fail("GET /oauth2/", Failure::UNAUTHORIZED, usize::MAX);
    let mut bot = Setup::sqlite(&discord).spawn();
    assert!(!bot.exited().await.success());
    assert!(bot.log().contains("rejected the token"));
    assert_eq!(discord.requests("").len(), 1);
    assert_eq!(discord.identifies().len(), 0);
}

#[tokio::test]
async fn a_crash_loop_cannot_spend_the_days_identifies() {
    let discord = Discord::start_with(options()).await;
    let setup = Setup::sqlite(&discord);
    discord.set_session_starts(202, DAY);
    for _ in 0..3 {
        setup.launch().await.kill().await;
    }
    for _ in 0..3 {
        let mut bot = setup.spawn();
        eventually("the wait", async || {
            bot.log().contains("few IDENTIFYs are left")
        })
        .await;
        assert!(
            bot.terminate().await.success(),
            "SIGTERM ends a bot that has no shard"
        );
    }
    assert_eq!(discord.identifies().len(), 3);

    discord.set_session_starts(20, Duration::from_secs(1));
    let asked = discord.requests("GET /gateway/bot").len();
    let _bot = setup.spawn();
    discord
        .until("two more looks", || {
            discord.requests("GET /gateway/bot").get(asked + 2).cloned()
        })
        .await;
    assert_eq!(discord.identifies().len(), 3, "the reserve is never spent");
    discord.set_session_starts(1000, DAY);
    discord
        .until("the next day's IDENTIFY", || {
            discord.identifies().get(3).copied()
        })
        .await;
}

#[tokio::test]
async fn a_running_bot_stops_before_its_identifies_run_out() {
    let mut rig = Rig::start().await;
    rig.readiness_becomes(200).await;
    rig.discord.set_session_starts(9, DAY);
    rig.discord.expire_sessions();
    assert!(!rig.bot.exited().await.success());
    assert!(rig.bot.log().contains("IDENTIFYs are left today; stopping"));
}

#[tokio::test]
async fn a_range_starts_its_own_shards_and_no_more() {
    let discord = Discord::start_with(options()).await;
    let setup = Setup::sqlite(&discord)
        .with_env("FANORONA_SHARDS", "0-1/4")
        .with_env("FANORONA_LISTEN", "127.0.0.1:0");
    let rig = Rig {
        bot: setup.spawn(),
        db: Database::of(&setup),
        setup,
        discord,
    };
    rig.logged("connected").await;
    assert_eq!(
        rig.get("/readyz").await.0,
        503,
        "the second shard starts five seconds later"
    );
    rig.readiness_becomes(200).await;
    pause(6000).await;
    assert_eq!(
        rig.discord.connected_shards(),
        [0, 1].map(|index| Shard { index, count: 4 })
    );
}

#[tokio::test]
async fn shards_identify_as_fast_as_max_concurrency_lets_them() {
    let discord = Discord::start_with(Options {
        shards: 3,
        ..options()
    })
    .await;
    discord.set_max_concurrency(2);
    let _bot = Setup::sqlite(&discord).spawn();
    let identifies = discord
        .until("every shard", || {
            Some(discord.identifies()).filter(|all| all.len() == 3)
        })
        .await;
    let at = |index| {
        identifies
            .iter()
            .find(|(_, shard)| shard.index == index)
            .unwrap()
            .0
    };
    let first_in_bucket = at(0).min(at(2));
    let second_in_bucket = at(0).max(at(2));
    assert!(at(1) < second_in_bucket);
    assert!(
        second_in_bucket - first_in_bucket > Duration::from_secs(4),
        "shards 0 and 2 share a bucket"
    );
}
