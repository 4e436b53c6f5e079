//! The bot outlasts a gateway that drops, closes or sends what it should not.

mod connecting;
mod heartbeats;
mod identifies;

use std::time::{Duration, Instant};

use futures_util::future::join_all;
use serde_json::json;

use crate::{
    faults::support::{Database, Rig, eventually, options, pause},
    standin::{Discord, Failure, SERVER, Setup, TOKEN},
};

/// Launches the bot against a stand-in that `prepare` has changed, and waits until it is ready.
async fn ready_rig(prepare: impl FnOnce(&Discord)) -> Rig {
    let discord = Discord::start_with(options()).await;
    prepare(&discord);
    let setup = Setup::new(&discord).await.with_env("FANORONA_LOG", "debug");
    let rig = Rig::launch(discord, Database::of(&setup), setup).await;
    rig.readiness_becomes(200).await;
    rig
}

async fn wait_for_resumes(discord: &Discord, count: usize) {
    eventually("a resume", async || discord.resumes() >= count).await;
}

async fn wait_for_identifies(discord: &Discord, count: usize) {
    eventually("an IDENTIFY", async || discord.identifies().len() >= count).await;
}

#[tokio::test]
async fn a_dropped_connection_is_resumed_with_what_was_missed() {
    let rig = Rig::start().await;
    let discord = &rig.discord;
    let mut table = rig.table().await;
    let drops: [fn(&Discord); 4] = [
        Discord::drop_gateway,
        |discord| discord.close_gateway(4000),
        Discord::ask_to_reconnect,
        |discord| discord.invalidate_sessions(true),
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

    assert_eq!(discord.identifies().len(), 1);
    assert_eq!(discord.resumes(), 4);
    assert_eq!(
        discord.connections(),
        ["gateway", "resume", "resume", "resume", "resume"]
    );
    assert_eq!(rig.bot.log().matches("disconnected").count(), 4);
    assert_eq!(
        discord.close_codes(),
        [4000, 4000],
        "the bot closes only the last two sockets, and keeps the session"
    );
    rig.db.check([&table]).await;
}

#[tokio::test]
async fn a_session_that_is_over_is_replaced_without_a_try_to_resume() {
    let endings: [fn(&Discord); 4] = [
        |discord| discord.invalidate_sessions(false),
        |discord| discord.close_gateway(4003),
        |discord| discord.close_gateway(4007),
        |discord| discord.close_gateway(4009),
    ];
    join_all(endings.map(async |end_session| {
        let rig = ready_rig(|_| {}).await;
        end_session(&rig.discord);
        wait_for_identifies(&rig.discord, 2).await;
        rig.readiness_becomes(200).await;
        assert_eq!(rig.discord.connections(), ["gateway", "gateway"]);
        assert_eq!(rig.discord.resumes(), 0);
    }))
    .await;
}

#[tokio::test]
async fn a_stop_ends_the_session_and_the_token_was_never_logged() {
    let mut rig = ready_rig(|_| {}).await;
    rig.discord.drop_gateway();
    wait_for_resumes(&rig.discord, 1).await;

    assert!(rig.bot.terminate().await.success());
    eventually("the close", async || rig.discord.open_sockets() == 0).await;
    assert_eq!(rig.discord.close_codes(), [1000]);
    assert!(!rig.bot.log().contains(TOKEN));
}

/// The player has less time left than the bot is away for, and is still to move afterwards.
async fn no_time_is_lost_by(lose: impl AsyncFnOnce(&Discord)) {
    let rig = Rig::start_with(options(), |setup| {
        setup.with_env("TOKIO_WORKER_THREADS", "1")
    })
    .await;
    let mut table = rig.table().await;
    // The bot asks this before it identifies, so the delay keeps a new session away.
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
    assert_eq!(discord.open_sockets(), 1);
    assert_eq!(discord.resumes(), 0);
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

#[tokio::test]
async fn a_packet_of_an_unknown_form_is_ignored() {
    let rig = ready_rig(|_| {}).await;
    for packet in ["no JSON", r#"{"op":99,"d":null}"#, r#"{"op":0}"#] {
        rig.discord.send_on_gateway(packet);
    }
    rig.table().await;
    assert_eq!(rig.discord.connections(), ["gateway"]);
}

#[tokio::test]
async fn a_large_packet_is_read_and_one_over_the_limit_is_skipped_by_a_new_session() {
    const MIB: usize = 1 << 20;
    let rig = ready_rig(|_| {}).await;
    let server = json!({"id": SERVER.to_string(), "description": "x".repeat(8 * MIB)});
    rig.discord.dispatch(Some(SERVER), "GUILD_CREATE", &server);
    rig.table().await;
    assert_eq!(rig.discord.connections(), ["gateway"]);
    assert!(!rig.bot.log().contains("cannot be read"));

    rig.discord.send_on_gateway(&"x".repeat(65 * MIB));
    wait_for_identifies(&rig.discord, 2).await;
    assert_eq!(rig.discord.resumes(), 0);
}
