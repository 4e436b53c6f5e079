//! The gateway at fault.

use std::time::{Duration, Instant};

use futures_util::future::join_all;
use serde_json::json;

use crate::{
    faults::support::{Database, Rig, eventually, options, pause},
    standin::{Discord, Failure, Options, SERVER, Setup, Shard},
};

const DAY: Duration = Duration::from_hours(24);

#[tokio::test]
async fn a_dropped_connection_is_resumed_with_what_was_missed() {
    let rig = Rig::start().await;
    let (discord, mut table) = (&rig.discord, rig.table().await);
    let drops: [fn(&Discord); 3] = [
        Discord::drop_gateway,
        |discord| discord.close_gateway(4000),
        Discord::ask_to_reconnect,
    ];
    for (earlier, drop) in drops.into_iter().enumerate() {
        drop(discord);
        assert!(!table.typing(table.turn()).send().delivered);
        table.see(table.turn()).await;
        eventually("the resume", async || {
            rig.bot.log().matches(" connected").count() == earlier + 2
        })
        .await;
        rig.readiness_becomes(200).await;
    }
    assert_eq!((discord.identifies().len(), discord.resumes()), (1, 3));
    assert_eq!(
        discord.connections(),
        ["gateway", "resume", "resume", "resume"]
    );
    assert_eq!(rig.bot.log().matches("disconnected").count(), 3);
    rig.db.check([&table]).await;
}

/// The player has less time left than the bot is away for, and is still to move afterwards.
async fn no_time_is_lost_by(lose: impl AsyncFnOnce(&Discord)) {
    let rig = Rig::start_with(options(), |setup| {
        setup.with_env("TOKIO_WORKER_THREADS", "1")
    })
    .await;
    let mut table = rig.table().await;
    // A new session is no quicker than this look at the day's IDENTIFYs.
    rig.discord.fail(
        "GET /gateway/bot",
        Failure::Delay(Duration::from_secs(4)),
        1,
    );
    let deadline = rig.db.leave_time(&table, 3500).await;
    tokio::join!(lose(&rig.discord), rig.readiness_becomes(503));
    assert_eq!(rig.get("/healthz").await.0, 200);
    rig.readiness_becomes(200).await;
    table.play().await;
    rig.db.check([&table]).await;
    assert!(rig.db.number("SELECT MAX(played_at) FROM turns").await > deadline);
}

#[tokio::test]
async fn no_time_is_lost_while_a_shard_is_away() {
    tokio::join!(
        no_time_is_lost_by(async |discord| discord.expire_sessions()),
        no_time_is_lost_by(async |discord| discord.close_gateway(4009)),
        no_time_is_lost_by(async |discord| discord.close_gateway(4003)),
        no_time_is_lost_by(async |discord| {
            let began = Instant::now();
            discord.reject_sessions(Some(4000));
            discord.drop_gateway();
            pause(5000).await;
            discord.reject_sessions(None);
            assert!(
                discord.rejections() as u64 <= 2 + began.elapsed().as_secs(),
                "resumes do not back off"
            );
        }),
    );
}

#[tokio::test]
async fn each_fatal_close_exits_with_its_cause() {
    let causes = [
        (4004, "rejected the token"),
        (4010, "4010"),
        (4011, "4011"),
        (4012, "4012"),
        (4013, "4013"),
        (4014, "4014"),
    ];
    for at_start in [true, false] {
        join_all(causes.map(async |(code, cause)| {
            let discord = Discord::start_with(options()).await;
            discord.reject_sessions(at_start.then_some(code));
            // With one thread, a shard that never yields would keep the process from ending.
            let mut bot = Setup::sqlite(&discord)
                .with_env("TOKIO_WORKER_THREADS", "1")
                .spawn();
            if !at_start {
                eventually("the connection", async || bot.log().contains(" connected")).await;
                discord.close_gateway(code);
            }
            assert_eq!(bot.exited().await.code(), Some(1));
            assert!(bot.log().lines().last().unwrap().contains(cause), "{code}");
            assert_eq!(discord.identifies().len(), 1);
        }))
        .await;
    }
}

#[tokio::test]
async fn a_rejected_token_exits_before_it_identifies() {
    let discord = Discord::start_with(options()).await;
    discord.fail("GET /oauth2/", Failure::UNAUTHORIZED, usize::MAX);
    let mut bot = Setup::sqlite(&discord).spawn();
    assert!(!bot.exited().await.success() && bot.log().contains("rejected the token"));
    assert_eq!(
        (discord.requests("").len(), discord.identifies().len()),
        (1, 0)
    );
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
    let (asked, _bot) = (discord.requests("GET /gateway/bot").len(), setup.spawn());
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
    assert!(at(1) < at(0).max(at(2)));
    assert!(
        at(0).max(at(2)) - at(0).min(at(2)) > Duration::from_secs(4),
        "shards 0 and 2 share a bucket"
    );
}

/// An address of Discord's own is refused by the same check, while `DISCORD_API_URL` is set.
#[tokio::test]
async fn a_resume_url_that_may_not_be_used_gives_way_to_the_gateway() {
    let discord = Discord::start_with(options()).await;
    discord.set_resume_url("no address");
    let setup = Setup::new(&discord).await;
    let rig = Rig::launch(discord, Database::of(&setup), setup).await;
    rig.readiness_becomes(200).await;
    rig.discord.drop_gateway();
    rig.discord
        .until("the resume", || (rig.discord.resumes() == 2).then_some(()))
        .await;
    rig.table().await;
    assert_eq!(
        (rig.discord.identifies().len(), rig.discord.connections()),
        (1, vec!["gateway".to_owned(); 3])
    );
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_close_4003_leaks_no_socket() {
    let discord = Discord::start_with(options()).await;
    let bot = Setup::sqlite(&discord)
        .with_env("TOKIO_WORKER_THREADS", "1")
        .launch()
        .await;
    let sockets = || {
        let files = std::fs::read_dir(format!("/proc/{}/fd", bot.pid()))
            .unwrap()
            .flatten();
        let targets = files.filter_map(|file| std::fs::read_link(file.path()).ok());
        targets
            .filter(|target| target.to_string_lossy().starts_with("socket:"))
            .count()
    };
    let before = sockets();
    for identifies in 2..=4 {
        discord.close_gateway(4003);
        discord
            .until("a new session", || {
                (discord.identifies().len() == identifies).then_some(())
            })
            .await;
    }
    assert!(sockets() <= before);
    assert_eq!((discord.open_sockets(), discord.resumes()), (1, 0));
}

#[tokio::test]
async fn an_event_that_cannot_be_read_is_reported() {
    let rig = Rig::start().await;
    rig.discord.dispatch(
        Some(SERVER),
        "INTERACTION_CREATE",
        &json!({"id": "1", "type": 2}),
    );
    rig.logged("an event in a form that cannot be read").await;
    rig.table().await;
}
