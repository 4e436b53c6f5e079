//! The `fanorona` command line.

mod backups;
mod console;
mod positions;
mod records;
mod start_up;

use std::{process::Stdio, time::Duration};

use tokio::io::AsyncWriteExt;

use crate::standin::{Discord, Setup};

/// An empty data folder, and no token.
async fn offline() -> Setup {
    Setup::sqlite(&Discord::start().await).without_env("DISCORD_TOKEN")
}

/// The standard output of a run that must succeed, and say nothing else.
async fn piped(setup: &Setup, arguments: &[&str], input: &[u8]) -> String {
    let mut command = setup.command();
    command
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input).await.unwrap();
    let output = tokio::time::timeout(Duration::from_mins(2), child.wait_with_output())
        .await
        .unwrap()
        .unwrap();
    assert!(
        output.status.success() && output.stderr.is_empty(),
        "{arguments:?}: {output:?}"
    );
    String::from_utf8(output.stdout).unwrap()
}

async fn prints(setup: &Setup, arguments: &[&str]) -> String {
    piped(setup, arguments, b"").await
}

/// The run must fail with one line, which holds each of `causes`, and nothing else. Returns the line.
async fn fails(setup: &Setup, arguments: &[&str], causes: &[&str]) -> String {
    let output = setup.run(arguments).await;
    let error = String::from_utf8_lossy(&output.stderr).into_owned();
    assert!(
        output.status.code() == Some(1) && output.stdout.is_empty(),
        "{arguments:?}: {output:?}"
    );
    assert!(
        error.starts_with("fanorona: ") && error.lines().count() == 1,
        "{error}"
    );
    assert_in_order(&error, causes);
    error
}

#[track_caller]
fn assert_in_order(text: &str, pieces: &[&str]) {
    pieces.iter().fold(text, |rest, piece| {
        rest.split_once(piece)
            .unwrap_or_else(|| panic!("{piece:?} is not in what is left:\n{rest}"))
            .1
    });
}
