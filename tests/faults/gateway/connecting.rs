//! What the bot does when it cannot open a connection, or may not use an address.

use std::time::{Duration, Instant};

use tokio::net::TcpListener;

use super::{ready_rig, wait_for_resumes};
use crate::{
    faults::support::{eventually, options},
    standin::{Discord, Options, Setup},
};

/// A port of our own that takes connections and never speaks, with its `ws://` address.
async fn silent_port() -> (TcpListener, String) {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = format!("ws://{}", listener.local_addr().unwrap());
    (listener, url)
}

/// An address of Discord's own is refused by the same check, while `DISCORD_API_URL` is set.
#[tokio::test]
async fn a_resume_url_that_may_not_be_used_gives_way_to_the_gateway() {
    let rig = ready_rig(|discord| discord.set_resume_url("no address")).await;
    rig.discord.drop_gateway();
    wait_for_resumes(&rig.discord, 1).await;
    rig.table().await;

    assert_eq!(rig.discord.identifies().len(), 1);
    assert_eq!(rig.discord.connections(), ["gateway", "gateway"]);
}

#[tokio::test]
async fn a_resume_url_that_never_answers_gives_way_to_the_gateway() {
    let (_listener, url) = silent_port().await;
    let rig = ready_rig(|discord| discord.set_resume_url(&url)).await;
    rig.discord.drop_gateway();
    wait_for_resumes(&rig.discord, 1).await;

    assert_eq!(rig.discord.identifies().len(), 1);
    assert_eq!(rig.discord.connections(), ["gateway", "gateway"]);
}

#[tokio::test]
async fn a_connection_without_a_hello_is_given_up() {
    let rig = ready_rig(|discord| discord.withhold_hellos(1)).await;
    assert!(rig.bot.log().contains("no HELLO came"));
    assert_eq!(rig.discord.connections(), ["gateway", "gateway"]);
    assert_eq!(rig.discord.open_sockets(), 1);
}

#[tokio::test]
async fn a_close_before_ready_is_logged_with_its_code() {
    let discord = Discord::start_with(options()).await;
    discord.reject_sessions(Some(4000));
    let bot = Setup::sqlite(&discord)
        .with_env("FANORONA_LOG", "warn")
        .spawn();

    eventually("the warning", async || {
        let log = bot.log();
        log.lines()
            .any(|line| line.contains("the gateway failed") && line.contains("close_code=4000"))
    })
    .await;
    assert!(discord.connected_shards().is_empty());
}

#[tokio::test]
async fn failed_connections_back_off_and_a_stop_does_not_wait_for_them() {
    let (listener, url) = silent_port().await;
    let discord = Discord::start_with(options()).await;
    discord.set_gateway_url(&url);
    let began = Instant::now();
    let mut bot = Setup::sqlite(&discord).spawn();

    // The first three are cut at once, and the fourth is left waiting for its answer.
    let mut last_connection = None;
    for _ in 0..4 {
        drop(last_connection);
        let accepted = tokio::time::timeout(options().patience, listener.accept()).await;
        last_connection = Some(accepted.unwrap().unwrap());
    }
    assert!(began.elapsed() >= Duration::from_secs(1 + 2 + 4));

    let stopping = Instant::now();
    assert!(bot.terminate().await.success());
    assert!(stopping.elapsed() < Duration::from_secs(10));
}

/// The gateway's client trusts only the public authorities. That it gets as far as the stand-in's
/// certificate shows that TLS is set up, with a crypto provider.
#[tokio::test]
async fn a_secure_gateway_must_have_a_trusted_certificate() {
    let discord = Discord::start_with(Options {
        tls: true,
        ..options()
    })
    .await;
    let secure = discord.url().replace("https://", "wss://");
    discord.set_gateway_url(&format!("{secure}/gateway"));
    let mut bot = Setup::sqlite(&discord).spawn();

    eventually("the refusal", async || bot.log().contains("UnknownIssuer")).await;
    assert!(discord.connections().is_empty());
    assert!(bot.terminate().await.success());
}
