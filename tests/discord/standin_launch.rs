//! How the stand-in starts and stops a process. A shell script named `serve` plays the bot.

use std::{fs, os::unix::process::ExitStatusExt};

use rustix::process::Signal;

use crate::standin::{Discord, Setup};

#[tokio::test]
async fn a_process_gets_the_set_ups_environment_and_no_other() {
    let discord = Discord::start().await;
    let setup = Setup::new(&discord)
        .await
        .with_program("/bin/sh")
        .with_env("EXTRA", "more");
    fs::write(
        setup.folder().join("serve"),
        "echo $DISCORD_API_URL $EXTRA $CARGO_PKG_NAME $DATABASE_URL >&2",
    )
    .unwrap();
    let mut bot = setup.spawn();
    assert!(bot.exited().await.success());
    let database = if setup.is_postgres() {
        setup.database_url()
    } else {
        String::new()
    };
    assert_eq!(
        bot.log().trim(),
        format!("{} more {database}", discord.url()).trim()
    );
}

#[tokio::test]
async fn a_process_can_be_terminated_or_killed() {
    let setup = Setup::sqlite(&Discord::start().await).with_program("/bin/sh");
    fs::write(setup.folder().join("serve"), "exec sleep 60").unwrap();
    let mut first = setup.spawn();
    let mut second = setup.spawn();
    assert_eq!(
        first.terminate().await.signal(),
        Some(Signal::TERM.as_raw())
    );
    second.kill().await;
    assert_eq!(second.exited().await.signal(), Some(Signal::KILL.as_raw()));
}
