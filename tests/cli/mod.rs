//! The `fanorona` command line.

mod backups;
mod console;
mod erasure;
mod positions;
mod private_files;
mod records;
mod start_up;
mod verification;

use std::{process::Stdio, time::Duration};

use tokio::io::AsyncWriteExt;

use crate::standin::{Discord, Setup};

/// A setup with an empty data folder and no token.
async fn offline() -> Setup {
    Setup::sqlite(&Discord::start().await).without_env("DISCORD_TOKEN")
}

/// Runs the command with this input and returns its output. It must succeed, and write no errors.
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

/// Runs a command that must fail with one line of error, which holds `causes` in order, and print
/// nothing else. Returns the line.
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
    let mut rest = text;
    for piece in pieces {
        let Some((_, after)) = rest.split_once(piece) else {
            panic!("{piece:?} is not in what is left:\n{rest}");
        };
        rest = after;
    }
}
