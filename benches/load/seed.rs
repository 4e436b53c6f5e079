//! Fills a database with finished games. `seed.sql` says what they are like.

use std::time::{Instant, SystemTime, UNIX_EPOCH};

use anyhow::{Result, ensure};
use fanorona_bot::{
    internals::model::{Month, OPENING_LENGTH, PositionKey, Timestamp},
    rules::{Color, Game, Variant},
};
use sqlx::{AnyConnection, AssertSqlSafe, Connection, Executor};

use crate::{
    stage::Stage,
    standin::{ServerId, User, UserId},
    table::random_turn,
};

/// This many players, from number 2 up, give the timed commands. Player 1 is the busiest.
pub const ASKERS: u64 = 50;
pub const LARGEST_SERVER: ServerId = ServerId(FIRST_ID + 1);
/// Discord's id of a player, server or channel is its number plus this.
const FIRST_ID: u64 = 1_000_000_000_000_000_000;
const GAMES_PER_PLAYER: u64 = 10;
const SCRIPTS: i64 = 64;

pub fn player(number: u64) -> User {
    User {
        id: UserId(FIRST_ID + number),
        ..User::new(&format!("Player {number}"))
    }
}

pub async fn fill(stage: &Stage, games: u64) -> Result<()> {
    let began = Instant::now();
    let setup = &stage.setup;
    let status = setup.launch().await.terminate().await;
    ensure!(status.success(), "the bot could not make its schema");

    let mut database = AnyConnection::connect(&setup.database_url()).await?;
    let for_speed = if setup.is_postgres() {
        "SET work_mem = '256MB'"
    } else {
        "PRAGMA cache_size = -1000000; PRAGMA temp_store = MEMORY; PRAGMA journal_mode = OFF"
    };
    database.execute(for_speed).await?;
    store_scripts(&mut database).await?;
    database.execute(AssertSqlSafe(seeding_sql(games)?)).await?;
    if setup.is_postgres() {
        // Autovacuum would have done as much while the games were played.
        database.execute("VACUUM ANALYZE").await?;
        database.execute("CHECKPOINT").await?;
    }

    let guilds = sqlx::query_scalar::<_, i64>("SELECT guild_id FROM servers");
    for guild in guilds.fetch_all(&mut database).await? {
        stage.discord.join_server(ServerId(guild as u64));
    }
    println!("  seeded {games} games in {:.0?}", began.elapsed());
    Ok(database.close().await?)
}

fn seeding_sql(games: u64) -> Result<String> {
    let now = Timestamp(0) + SystemTime::now().duration_since(UNIX_EPOCH)?;
    Ok(include_str!("seed.sql")
        .replace("{games}", &games.to_string())
        .replace("{players}", &(games / GAMES_PER_PLAYER).to_string())
        .replace("{askers}", &ASKERS.to_string())
        .replace("{first_id}", &FIRST_ID.to_string())
        .replace("{opening}", &OPENING_LENGTH.to_string())
        .replace("{month}", &Month::of(now).0.to_string())
        .replace("{scripts}", &SCRIPTS.to_string())
        .replace("{start}", &Variant::Standard.start().to_string()))
}

/// Stores random games, played to the end, for the seeded ones to repeat.
async fn store_scripts(database: &mut AnyConnection) -> Result<()> {
    let mut random = fastrand::Rng::with_seed(1);
    let mut endings = Vec::new();
    let mut turns = Vec::new();
    for script in 0..SCRIPTS {
        let mut game = Game::new(Variant::Standard.start());
        let outcome = loop {
            match game.outcome() {
                Some(outcome) => break outcome,
                None => game.try_play(random_turn(&game, &mut random)?)?,
            }
        };
        let length = game.turns().len();
        let winner = match outcome.winner {
            Some(Color::White) => "'white'",
            Some(Color::Black) => "'black'",
            None => "NULL",
        };
        let termination = outcome.termination.name();
        endings.push(format!("({script}, {length}, {winner}, '{termination}')"));

        for (index, turn) in game.turns().iter().enumerate() {
            let number = index + 1;
            let key = PositionKey::of(game.positions()[index]).0;
            turns.push(format!("({script}, {number}, '{turn}', {key})"));
        }
    }
    let sql = format!(
        "CREATE TEMPORARY TABLE scripts (
             script BIGINT PRIMARY KEY, length BIGINT, winner TEXT, termination TEXT
         );
         CREATE TEMPORARY TABLE script_turns (
             script BIGINT, number BIGINT, notation TEXT, position_key BIGINT,
             PRIMARY KEY (script, number)
         );
         INSERT INTO scripts VALUES {};
         INSERT INTO script_turns VALUES {}",
        endings.join(", "),
        turns.join(", "),
    );
    database.execute(AssertSqlSafe(sql)).await?;
    Ok(())
}
