//! Commands that work on the stored data.

use std::{
    io::{BufWriter, IsTerminal, Write, stderr, stdout},
    path::Path,
};

use anyhow::{Context, Result, anyhow, ensure};

use super::{
    database::{check_exists, open_existing_store, open_store, remedy},
    records,
    settings::Settings,
};
use crate::{
    engine::{Searchers, Tables},
    host::{Failure, Host, Refusal, system_time},
    model::{MatchId, UserId},
    store::{self, DAYS_COPIES_ARE_KEPT, Location, Restoration, Store},
};

pub async fn export(settings: &Settings, console: bool) -> Result<()> {
    let store = open_existing_store(&database_to_export(settings, console)?).await?;
    let mut out = BufWriter::new(stdout());
    let mut last_written = None;
    loop {
        let batch = store.read().await?.matches_after(last_written).await?;
        if batch.is_empty() {
            break;
        }
        for state in batch {
            if state.is_damaged {
                eprintln!(
                    "game {} is damaged; its record stops where it cannot be read",
                    state.id
                );
            }
            let is_first = last_written.is_none();
            records::write(&mut out, &state.record(), is_first)?;
            last_written = Some(state.id);
        }
    }

    store.close().await;
    out.flush()?;
    Ok(())
}

fn database_to_export(settings: &Settings, console: bool) -> Result<Location> {
    if console {
        settings.console_database()
    } else if settings.has_only_the_console_played() {
        if stderr().is_terminal() {
            eprintln!("The bot has no database here, so these are the games of `fanorona play`.");
        }
        settings.console_database()
    } else {
        settings.database()
    }
}

pub async fn back_up(settings: &Settings, file: &Path) -> Result<()> {
    ensure!(
        !file.exists(),
        "{} exists already, and a backup never overwrites",
        file.display()
    );
    let location = settings.database()?;
    check_exists(&location)?;

    let failure = format!("cannot back up {location} to {}", file.display());
    let folder = match file.parent() {
        Some(folder) if folder != Path::new("") => folder,
        _ => Path::new("."),
    };
    ensure!(
        folder.is_dir(),
        "{failure}: there is no folder {}",
        folder.display()
    );

    store::back_up(&location, file)
        .await
        .map_err(|error| anyhow!("{failure}: {error}{}", remedy(&error)))?;
    println!("Wrote {}", file.display());
    Ok(())
}

pub async fn restore(settings: &Settings, file: &Path) -> Result<()> {
    ensure!(file.is_file(), "there is no file {}", file.display());
    let location = settings.database()?;
    settings.prepare_data()?;

    let failure = || format!("cannot restore {}", file.display());
    let mut restoration = Restoration::begin(&location, file)
        .await
        .with_context(failure)?;
    restoration
        .erase_again(system_time()(), forget_all)
        .await
        .with_context(failure)?;
    let report = restore_report(&restoration);
    restoration.finish().with_context(failure)?;

    println!("Restored {} to {location}", file.display());
    for line in report {
        println!("{line}");
    }
    Ok(())
}

async fn forget_all(store: &Store, users: &[UserId]) -> Result<(), Failure> {
    let host = host_without_tables(store);
    for &user in users {
        host.people().forget(user).await?;
    }
    Ok(())
}

fn restore_report(restoration: &Restoration) -> Vec<String> {
    let mut lines = Vec::new();
    if let Some(replaced) = &restoration.replaced {
        lines.push(format!(
            "The file that it replaces is kept for {DAYS_COPIES_ARE_KEPT} days as {}",
            replaced.display()
        ));
        if !restoration.kept_counters {
            lines.push(
                "That file cannot be read, so the numbers of games since the backup \
                 may be used again."
                    .to_owned(),
            );
        }
    }
    match &restoration.erased_since {
        Some(erased) if erased.is_empty() => {}
        Some(erased) => lines.push(format!(
            "People who have used /forget-me since the backup, and stay erased: {}",
            erased.len()
        )),
        None => lines.push(
            "Nothing here tells who has used /forget-me since the backup, so they are back. \
             Ask your players to use it again."
                .to_owned(),
        ),
    }
    lines
}

pub async fn copy_to(settings: &Settings, url: &str) -> Result<()> {
    let target: Location = url.parse()?;
    ensure!(
        target.is_postgres(),
        "copy-to takes a postgres:// URL; to copy to a file, use backup"
    );

    let from = open_existing_store(&settings.database()?).await?;
    let to = open_store(&target).await?;
    let rows = from.copy_to(&to).await?;
    from.close().await;
    println!("Copied {rows} rows to {target} and verified them. Set DATABASE_URL to use it.");
    println!("Then delete the SQLite file and its copies, which /forget-me will no longer reach.");
    Ok(())
}

pub async fn hide(settings: &Settings, user: UserId, hidden: bool) -> Result<()> {
    let store = open_existing_store(&settings.database()?).await?;
    let host = host_without_tables(&store);
    let is_known = host.people().set_hidden(user, hidden).await?;
    ensure!(is_known, "no player has the user id {user}");
    store.close().await;

    if hidden {
        println!("User {user} is kept off the global leaderboard.");
    } else {
        println!("User {user} is no longer kept off the global leaderboard.");
    }
    Ok(())
}

pub async fn void(settings: &Settings, game: &str) -> Result<()> {
    let game =
        MatchId::from_typed(game).ok_or_else(|| anyhow!("{game:?} is not a game's number"))?;
    let store = open_existing_store(&settings.database()?).await?;
    let host = host_without_tables(&store);
    let voided = host.moderation().void_globally(game).await;
    voided.map_err(|failure| why_not_voided(game, failure))?;
    store.close().await;

    println!("Game {game} is void in the global pool, and the ratings have been worked out again.");
    Ok(())
}

fn why_not_voided(game: MatchId, failure: Failure) -> anyhow::Error {
    match failure {
        Failure::Refused(Refusal::NoSuchGame) => anyhow!("there is no game {game}"),
        Failure::Refused(Refusal::GameStillLive) => {
            anyhow!("game {game} is still being played; void it once it ends")
        }
        Failure::Refused(_) => {
            anyhow!("game {game} does not count globally: it was unrated, or is void already")
        }
        fault => fault.into(),
    }
}

/// A host for the commands that change stored data and never search.
pub fn host_without_tables(store: &Store) -> Host {
    let searchers = Searchers::new(1, Tables::default());
    Host::new(store.clone(), searchers, system_time())
}
