//! Commands that work on the stored data.

use std::{
    io::{BufWriter, IsTerminal, Write, stderr, stdout},
    path::Path,
};

use anyhow::{Result, anyhow, ensure};

use super::settings::{Settings, check_exists, cure, open_existing_store, open_store};
use crate::{
    engine::{Searchers, Tables},
    host::{Failure, Host, Refusal, system_time},
    model::{MatchId, UserId},
    store::{self, Location},
};

pub async fn export(settings: &Settings, console: bool) -> Result<()> {
    let location = if console {
        settings.console_database()
    } else if settings.has_only_the_console_played() {
        if stderr().is_terminal() {
            eprintln!("The bot has no database here, so these are the games of `fanorona play`.");
        }
        settings.console_database()
    } else {
        settings.database()
    };
    let store = open_existing_store(&location?).await?;
    let (mut out, mut last) = (BufWriter::new(stdout()), None);
    loop {
        let batch = store.read().await?.matches_after(last).await?;
        if batch.is_empty() {
            store.close().await;
            return Ok(out.flush()?);
        }
        for state in batch {
            if state.is_damaged {
                eprintln!(
                    "game {} is damaged; its record stops where it cannot be read",
                    state.id
                );
            }
            super::records::write(&mut out, &state.record(), last.is_none())?;
            last = Some(state.id);
        }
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
    let folder = file
        .parent()
        .filter(|folder| folder != &Path::new(""))
        .unwrap_or(Path::new("."));
    ensure!(
        folder.is_dir(),
        "{failure}: there is no folder {}",
        folder.display()
    );
    store::back_up(&location, file)
        .await
        .map_err(|error| anyhow!("{failure}: {error}{}", cure(&error)))?;
    println!("Wrote {}", file.display());
    Ok(())
}

pub async fn restore(settings: &Settings, file: &Path) -> Result<()> {
    ensure!(file.is_file(), "there is no file {}", file.display());
    let location = settings.database()?;
    settings.prepare_data()?;
    let restored = store::restore(&location, file).await;
    let restored =
        restored.map_err(|error| anyhow!("cannot restore {}: {error}", file.display()))?;
    println!("Restored {} to {location}", file.display());
    if let Some(replaced) = restored.replaced {
        println!(
            "The file that it replaces is kept as {}",
            replaced.display()
        );
        if !restored.kept_counters {
            println!(
                "That file cannot be read, so the numbers of games since the backup may be used again."
            );
        }
    }
    Ok(())
}

pub async fn copy_to(settings: &Settings, url: &str) -> Result<()> {
    let target: Location = url.parse()?;
    ensure!(
        target.is_postgres(),
        "copy-to takes a postgres:// URL; to copy to a file, use backup"
    );
    let (from, to) = (
        open_existing_store(&settings.database()?).await?,
        open_store(&target).await?,
    );
    let rows = from.copy_to(&to).await?;
    from.close().await;
    println!("Copied {rows} rows to {target} and verified them. Set DATABASE_URL to use it.");
    Ok(())
}

pub async fn hide(settings: &Settings, user: UserId, hidden: bool) -> Result<()> {
    let store = open_existing_store(&settings.database()?).await?;
    let host = Host::new(
        store.clone(),
        Searchers::new(1, Tables::default()),
        system_time(),
    );
    ensure!(
        host.people().set_hidden(user, hidden).await?,
        "no player has the user id {user}"
    );
    store.close().await;
    println!(
        "User {user} is {} the global leaderboard.",
        if hidden {
            "kept off"
        } else {
            "no longer kept off"
        }
    );
    Ok(())
}

pub async fn void(settings: &Settings, game: &str) -> Result<()> {
    let game =
        MatchId::from_typed(game).ok_or_else(|| anyhow!("{game:?} is not a game's number"))?;
    let store = open_existing_store(&settings.database()?).await?;
    let host = Host::new(
        store.clone(),
        Searchers::new(1, Tables::default()),
        system_time(),
    );
    let changed = host
        .moderation()
        .void_globally(game)
        .await
        .map_err(|failure| match failure {
            Failure::Refused(Refusal::NoSuchGame) => anyhow!("there is no game {game}"),
            Failure::Refused(Refusal::GameStillLive) => {
                anyhow!("game {game} is still being played; void it once it ends")
            }
            Failure::Refused(_) => {
                anyhow!("game {game} does not count globally: it was unrated, or is void already")
            }
            fault => fault.into(),
        })?;
    store.close().await;
    println!(
        "Game {game} is void in the global pool. The ratings of {changed} players were worked out again."
    );
    Ok(())
}
