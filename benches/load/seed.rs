//! Fills a database with finished games. `seed.sql` says what they are like.

use std::time::{Instant, SystemTime, UNIX_EPOCH};

use anyhow::{Result, ensure};
use fanorona_bot::{
    internals::model::{Month, OPENING_LENGTH, PositionKey, Timestamp},
    rules::{Game, Variant},
};
use sqlx::{AnyConnection, AssertSqlSafe, Connection, Executor};

use crate::{
    standin::{Discord, ServerId, Setup, User, UserId},
    table::random_turn,
};

/// Players 2 and up, who give the timed commands. Player 1 is the busiest.
pub const ASKERS: u64 = 50;
pub const LARGEST_SERVER: ServerId = ServerId(FIRST_ID + 1);
/// Discord's id of a player, server or channel is its number and this.
const FIRST_ID: u64 = 1_000_000_000_000_000_000;
const GAMES_PER_PLAYER: u64 = 10;
const SCRIPTS: i64 = 64;

pub fn player(number: u64) -> User {
    User {
        id: UserId(FIRST_ID + number),
        ..User::new(&format!("Player {number}"))
    }
}

pub async fn fill(discord: &Discord, setup: &Setup, games: u64) -> Result<()> {
    let (began, players) = (Instant::now(), games / GAMES_PER_PLAYER);
    ensure!(
        setup.launch().await.terminate().await.success(),
        "the bot could not make its schema"
    );
    let mut database = AnyConnection::connect(&setup.database_url()).await?;
    let (before, after) = if setup.is_postgres() {
        // Autovacuum would have done as much while the games were played.
        (
            "SET work_mem = '256MB'",
            ["VACUUM ANALYZE", "CHECKPOINT"].as_slice(),
        )
    } else {
        (
            "PRAGMA cache_size = -1000000; PRAGMA temp_store = MEMORY; PRAGMA journal_mode = OFF",
            [].as_slice(),
        )
    };
    database.execute(before).await?;
    store_scripts(&mut database).await?;
    let values = [
        ("{games}", games.to_string()),
        ("{players}", players.to_string()),
        ("{askers}", ASKERS.to_string()),
        ("{first_id}", FIRST_ID.to_string()),
        ("{opening}", OPENING_LENGTH.to_string()),
        (
            "{month}",
            Month::of(Timestamp(
                SystemTime::now().duration_since(UNIX_EPOCH)?.as_millis() as i64,
            ))
            .0
            .to_string(),
        ),
        ("{scripts}", SCRIPTS.to_string()),
        ("{start}", Variant::Standard.start().to_string()),
    ];
    let sql = values
        .iter()
        .fold(include_str!("seed.sql").to_owned(), |sql, (name, value)| {
            sql.replace(name, value)
        });
    database.execute(AssertSqlSafe(sql)).await?;
    for &statement in after {
        database.execute(statement).await?;
    }
    for guild in sqlx::query_scalar::<_, i64>("SELECT guild_id FROM servers")
        .fetch_all(&mut database)
        .await?
    {
        discord.join_server(ServerId(guild as u64));
    }
    println!(
        "  seeded {games} games of {players} players in {:.0?}",
        began.elapsed()
    );
    Ok(database.close().await?)
}

/// Random games, played to the end, for the seeded ones to repeat.
async fn store_scripts(database: &mut AnyConnection) -> Result<()> {
    let (mut random, mut endings, mut turns) =
        (fastrand::Rng::with_seed(1), Vec::new(), Vec::new());
    for script in 0..SCRIPTS {
        let mut game = Game::new(Variant::Standard.start());
        let outcome = loop {
            match game.outcome() {
                Some(outcome) => break outcome,
                None => game.try_play(random_turn(&game, &mut random)?)?,
            }
        };
        let winner = outcome
            .winner
            .map_or("NULL".into(), |color| format!("'{color:?}'").to_lowercase());
        endings.push(format!(
            "({script}, {}, {winner}, '{}')",
            game.turns().len(),
            outcome.termination.name()
        ));
        let keys = game
            .positions()
            .iter()
            .map(|&position| PositionKey::of(position).0);
        let played = game.turns().iter().zip(keys).zip(1..);
        turns.extend(
            played.map(|((turn, key), number)| format!("({script}, {number}, '{turn}', {key})")),
        );
    }
    let sql = format!(
        "CREATE TEMPORARY TABLE scripts (script BIGINT PRIMARY KEY, length BIGINT, winner TEXT, termination TEXT);
         CREATE TEMPORARY TABLE script_turns (script BIGINT, number BIGINT, notation TEXT, position_key BIGINT,
                                              PRIMARY KEY (script, number));
         INSERT INTO scripts VALUES {}; INSERT INTO script_turns VALUES {}",
        endings.join(", "),
        turns.join(", "),
    );
    database.execute(AssertSqlSafe(sql)).await?;
    Ok(())
}
