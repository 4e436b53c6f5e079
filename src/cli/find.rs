//! `find`, which gives the operator the ids that `hide` and `void` take.

use std::io::{BufWriter, Write, stdout};

use anyhow::{Result, ensure};

use super::{database::open_existing_store, operator::host_without_tables, settings::Settings};
use crate::{host::FoundPlayer, model::GameResult};

const MOST_PLAYERS: usize = 20;

pub async fn find(settings: &Settings, name: &str) -> Result<()> {
    ensure!(!name.trim().is_empty(), "give a name, or a part of one");
    let store = open_existing_store(&settings.database()?).await?;
    let host = host_without_tables(&store);
    let users = host.moderation().users_named(name).await?;
    ensure!(!users.is_empty(), "no player has a name like {name:?}");

    let mut out = BufWriter::new(stdout());
    for &user in users.iter().take(MOST_PLAYERS) {
        if let Some(found) = host.moderation().look_up(user).await? {
            write_player(&mut out, &found)?;
        }
    }
    if users.len() > MOST_PLAYERS {
        let more = users.len() - MOST_PLAYERS;
        writeln!(out, "Players left out: {more}. Give more of the name.")?;
    }
    store.close().await;
    Ok(out.flush()?)
}

/// Names are quoted, which also keeps their control characters from the terminal.
fn write_player(out: &mut impl Write, FoundPlayer { player, games }: &FoundPlayer) -> Result<()> {
    let Some(identity) = &player.identity else {
        return Ok(());
    };
    let mark = if player.hidden { ", hidden" } else { "" };
    writeln!(
        out,
        "user {}  {:?}, account {:?}{mark}; games in the global pool: {}",
        identity.user,
        identity.name,
        identity.account,
        games.len()
    )?;
    for game in games {
        let result = match game.result {
            GameResult::Win => "beat",
            GameResult::Draw => "drew with",
            GameResult::Loss => "lost to",
        };
        let opponent = match &game.opponent {
            Some(name) => format!("{name:?}"),
            None => "a former player".to_owned(),
        };
        let date = game.played_at.date().unwrap_or_default();
        writeln!(
            out,
            "  game {}  {date}  {}  {result} {opponent}",
            game.id, game.variant
        )?;
    }
    Ok(())
}
