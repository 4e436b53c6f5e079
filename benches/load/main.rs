//! Drives the real binary through the stand-in for Discord, with durable commits, and exits with an
//! error on a missed target. It runs on PostgreSQL if `FANORONA_TEST_POSTGRES` names a server, and
//! else on SQLite.
//!
//! `cargo bench --bench load -- [turn] [rate] [scale] [seeks] [pairing] [memory] [limits] [pads] [page]`
//! runs those parts, or all of them. If `FANORONA_BENCH_BASELINE` names another build of the binary,
//! `turn` and `rate` run that beside this one, and hold this one to it.

mod figures;
mod limits;
mod memory;
mod pads;
mod page;
mod pairing;
mod process;
mod rate;
mod scale;
mod seed;
mod seeks;
mod stage;
#[path = "../../tests/standin/mod.rs"]
mod standin;
mod strangers;
mod table;
#[path = "../../tests/timing.rs"]
#[expect(dead_code, clippy::unwrap_used, reason = "it is the tests' own")]
mod timing;
mod traffic;
mod turn;

use std::process::ExitCode;

use anyhow::{Result, bail};

use figures::Report;

const PARTS: [&str; 9] = [
    "turn", "rate", "scale", "seeks", "pairing", "memory", "limits", "pads", "page",
];

// There is one thread, as the stand-in and the players share the machine with the bot.
#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<ExitCode> {
    sqlx::any::install_default_drivers();
    let mut parts: Vec<_> = std::env::args()
        .skip(1)
        .filter(|argument| argument != "--bench")
        .collect();
    if let Some(unknown) = parts.iter().find(|part| !PARTS.contains(&part.as_str())) {
        bail!(
            "there is no part {unknown:?}; there are {}",
            PARTS.join(", ")
        );
    }
    if parts.is_empty() {
        parts = PARTS.map(String::from).into();
    }

    let mut report = Report::default();
    for part in parts {
        println!("{part}");
        match part.as_str() {
            "turn" => turn::run(&mut report).await?,
            "rate" => rate::run(&mut report).await?,
            "scale" => scale::run(&mut report).await?,
            "seeks" => seeks::run(&mut report).await?,
            "pairing" => pairing::run(&mut report)?,
            "pads" => pads::run(&mut report).await?,
            "page" => page::run(&mut report).await?,
            "limits" => limits::run(&mut report).await?,
            _ => memory::run(&mut report).await?,
        }
    }
    Ok(report.exit_code())
}
