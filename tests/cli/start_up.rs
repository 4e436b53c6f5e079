//! Starting with no arguments, and with settings that cannot work.

use std::fs;

use tokio::net::TcpSocket;

use super::{assert_in_order, fails, offline, piped};
use crate::standin::{APPLICATION, Discord, Failure, SERVER, Setup, TOKEN, TOKEN_PREFIX, User};

/// `serve` must fail with these causes, and must not repeat the secret, which is `hunter2`.
async fn fails_and_keeps_the_secret(setup: &Setup, causes: &[&str]) {
    let error = fails(setup, &["serve"], causes).await;
    assert!(!error.contains("hunter2"), "{error}");
}

#[tokio::test]
async fn without_a_token_it_says_how_to_get_one_and_opens_the_console() {
    let screen = piped(&offline().await, &[], b"/learn\n").await;
    assert_in_order(
        &screen,
        &[
            "DISCORD_TOKEN is not set",
            "discord.com/developers",
            "/press LABEL",
            "Lesson 1",
        ],
    );
}

#[tokio::test]
async fn with_a_token_in_the_env_file_it_serves() {
    let discord = Discord::start().await;
    let setup = Setup::new(&discord).await.without_env("DISCORD_TOKEN");
    let env_file = setup.folder().join(".env");
    fs::write(env_file, format!("DISCORD_TOKEN={TOKEN}\n")).unwrap();
    let _bot = setup
        .command()
        .stderr(std::process::Stdio::null())
        .spawn()
        .unwrap();
    discord
        .until("a shard to connect", || discord.connected_shards().pop())
        .await;
}

#[tokio::test]
async fn the_log_has_the_invite_link_and_no_token() {
    let discord = Discord::start().await;
    let setup = Setup::new(&discord)
        .await
        .without_env("DISCORD_TOKEN")
        .with_env("FANORONA_LOG", "debug");
    fs::write(setup.folder().join("token"), format!("{TOKEN}\n")).unwrap();
    let mut bot = setup
        .with_env("DISCORD_TOKEN_FILE", "token")
        .with_env("RUST_LOG", "trace")
        .launch()
        .await;
    discord
        .slash(&User::new("Ann"), discord.channel(SERVER), "help")
        .await;
    bot.signal(rustix::process::Signal::INT);
    assert!(bot.exited().await.success());

    let log = bot.log();
    assert_in_order(&log, &[&format!("client_id={APPLICATION}"), "stopped"]);
    assert!(!log.contains(TOKEN) && !log.contains(TOKEN_PREFIX), "{log}");
}

#[tokio::test]
async fn only_the_start_that_creates_the_database_says_so() {
    const CREATED: &str = "created a new, empty database";
    let discord = Discord::start().await;
    for setup in [Setup::sqlite(&discord), Setup::new(&discord).await] {
        discord.fail("GET /oauth2/", Failure::UNAUTHORIZED, 1);
        fails(&setup, &["serve"], &["rejected the token"]).await;

        let mut bot = setup.launch().await;
        let url = setup.database_url();
        let (_, name) = url.rsplit_once('/').unwrap();
        assert_in_order(&bot.log(), &["WARN", CREATED, name, "starting"]);
        bot.restart().await;
        assert_eq!(bot.log().matches(CREATED).count(), 1);
    }
}

#[tokio::test]
async fn a_missing_or_rejected_token_gets_one_line_that_does_not_repeat_it() {
    let discord = Discord::start().await;
    let setup = Setup::sqlite(&discord).without_env("DISCORD_TOKEN");
    fails(&setup, &["serve"], &["DISCORD_TOKEN is not set"]).await;
    for (name, value, cause) in [
        ("DISCORD_TOKEN", "wrong.hunter2.token", "rejected the token"),
        ("DISCORD_TOKEN", "hunter2 é", "copy it again"),
        ("DISCORD_TOKEN_FILE", "hunter2", "DISCORD_TOKEN_FILE"),
    ] {
        fails_and_keeps_the_secret(&setup.with_env(name, value), &[cause]).await;
    }
    assert_eq!(
        discord.take_faults().len(),
        1,
        "a rejected token is tried once"
    );

    let env_file = setup.folder().join(".env");
    fs::write(&env_file, "# The bot\nDISCORD_TOKEN hunter2").unwrap();
    fails_and_keeps_the_secret(&setup, &["a line of .env is not NAME=value"]).await;

    let utf16 = b"\xff\xfeA\0=\0";
    fs::write(&env_file, utf16).unwrap();
    fails(&setup, &["serve"], &["save it as UTF-8"]).await;
}

#[tokio::test]
async fn a_setting_that_needed_a_shell_is_refused_and_makes_nothing() {
    let setup = Setup::sqlite(&Discord::start().await);
    for (name, value, cause) in [
        ("FANORONA_DATA", "\"/hunter2\"", "quotes"),
        ("FANORONA_DATA", "'hunter2'", "quotes"),
        ("FANORONA_DATA", "~/hunter2", "~"),
        (
            "DATABASE_URL",
            "\"postgres://bot:hunter2@/games\"",
            "quotes",
        ),
        ("DATABASE_URL", "sqlite:~/hunter2.db", "~"),
        ("DATABASE_URL", "sqlite://~/hunter2.db", "~"),
        ("FANORONA_SHARDS", "\"0/2\"", "quotes"),
        ("FANORONA_LISTEN", "'127.0.0.1:0'", "quotes"),
        ("FANORONA_LOG", "\"info\"", "quotes"),
        ("FANORONA_TABLEBASE_STONES", "\"0\"", "quotes"),
    ] {
        fails_and_keeps_the_secret(&setup.with_env(name, value), &[name, cause]).await;
    }
    let from_file = setup
        .without_env("DISCORD_TOKEN")
        .with_env("DISCORD_TOKEN_FILE", "~/token");
    fails(&from_file, &["serve"], &["DISCORD_TOKEN_FILE", "~"]).await;
    fails(&setup, &["play", "--data=~/games"], &["--data", "~"]).await;
    assert_eq!(
        fs::read_dir(setup.folder()).unwrap().count(),
        1,
        "only .env is there"
    );
}

#[tokio::test]
async fn a_folder_named_env_is_passed_over() {
    let setup = offline().await;
    fs::remove_file(setup.folder().join(".env")).unwrap();
    fs::create_dir(setup.folder().join(".env")).unwrap();
    assert_in_order(&piped(&setup, &["turns"], b"").await, &["e2-e3A"]);
}

#[tokio::test]
async fn a_backup_names_the_file_or_folder_that_is_missing() {
    let setup = offline().await.with_env("FANORONA_LOG", "INFO");
    fails(
        &setup,
        &["backup", "saved.db"],
        &["there is no file", "fanorona.db", "--data"],
    )
    .await;
    piped(&setup, &["play"], b"").await;
    let setup = setup.with_env("DATABASE_URL", "sqlite:console.db");
    fails(
        &setup,
        &["backup", "old/saved.db"],
        &["there is no folder old"],
    )
    .await;
}

#[tokio::test]
async fn an_unreachable_database_gets_one_line_without_its_password() {
    let setup = Setup::sqlite(&Discord::start().await);
    // The socket is bound and not listening, so the port is ours and refuses connections.
    let socket = TcpSocket::new_v4().unwrap();
    socket.bind("127.0.0.1:0".parse().unwrap()).unwrap();
    let address = socket.local_addr().unwrap().to_string();
    for (url, cause) in [
        (
            format!("postgres://bot:hunter2@{address}/games"),
            address.as_str(),
        ),
        (
            format!("postgres://bot@{address}/games?password=hunter2"),
            &address,
        ),
        (
            format!("mysql://bot:hunter2@{address}/games"),
            "DATABASE_URL",
        ),
    ] {
        let setup = setup.with_env("DATABASE_URL", &url);
        let error = fails(&setup, &["serve"], &[cause]).await;
        let help = piped(&setup, &["--help"], b"").await;
        for output in [error, help] {
            assert!(!output.contains("hunter2"), "{output}");
            assert!(!output.contains(TOKEN), "{output}");
        }
    }
}

#[tokio::test]
async fn an_unwritable_folder_gets_one_line() {
    // Nobody can write below a file, not even root.
    let setup = Setup::sqlite(&Discord::start().await).with_env("FANORONA_DATA", ".env/data");
    for command in ["serve", "play"] {
        fails(
            &setup,
            &[command],
            &["cannot write to the data folder .env/data"],
        )
        .await;
    }
}
