//! What format 2 stored and issued keeps working. Later versions must pass this unchanged.
//!
//! The files in `v2` were made by that version. Ann beat Bo in channel 1. They play a series in channel 2, where Bo has a
//! premove. Cy has blocked Di, who has a seek and a private game, and runs a tournament in channel 6. Ann and Cy play
//! between channels 7 and 8, and one of their boards is still to be posted. Ed was banned, and then erased.

use std::{
    fs,
    path::Path,
    time::{SystemTime, UNIX_EPOCH},
};

use fanorona_bot::rules::record;
use sqlx::{AssertSqlSafe, Connection, SqliteConnection};

use super::{Restored, assert_has, people, person, upgrade::connect};
use crate::standin::{ChannelId, Discord, Mark, Place, Postgres, SERVER, Setup};

const TABLES: &str = "players servers matches turns heartbeats ratings standing_bands ledger pastes puzzlers \
                      puzzle_tries puzzle_ratings nicknames challenges showings boards outbox jobs learners seeks \
                      blocks abandonments explorations opening_turns opening_counts season_scores season_ranks bans \
                      rulings traces news tournaments entrants fixtures byes";

fn sample(name: &str) -> Vec<u8> {
    fs::read(
        Path::new(env!("CARGO_MANIFEST_DIR"))
            .join("tests/format/v2")
            .join(name),
    )
    .unwrap()
}

fn text(name: &str) -> String {
    String::from_utf8(sample(name)).unwrap()
}

async fn counts(url: &str) -> Vec<(&'static str, i64)> {
    let (mut database, mut counts) = (connect(url).await, Vec::new());
    for table in TABLES.split_whitespace() {
        let count = sqlx::query_scalar(AssertSqlSafe(format!("SELECT COUNT(*) FROM {table}")));
        counts.push((table, count.fetch_one(&mut database).await.unwrap()));
    }
    database.close().await.unwrap();
    counts
}

/// Renews what expires, and finds the tournament's thread. No migration has touched the file, so its schema is fixed.
async fn prepare(url: &str) -> Place {
    let now = SystemTime::now()
        .duration_since(UNIX_EPOCH)
        .unwrap()
        .as_millis() as i64;
    let mut file = SqliteConnection::connect(url).await.unwrap();
    for statement in [
        "UPDATE challenges SET created_at = $1",
        "UPDATE pastes SET created_at = $1",
        "UPDATE explorations SET changed_at = $1",
        "UPDATE outbox SET created_at = $1, lease_until = 0",
        "UPDATE seeks SET expires_at = expires_at - created_at + $1, created_at = $1",
    ] {
        sqlx::query(statement)
            .bind(now)
            .execute(&mut file)
            .await
            .unwrap();
    }
    let thread =
        sqlx::query_scalar("SELECT channel_id FROM showings JOIN fixtures USING (match_id)");
    let thread: i64 = thread.fetch_one(&mut file).await.unwrap();
    file.close().await.unwrap();
    Place {
        server: Some(SERVER),
        channel: ChannelId(thread as u64),
    }
}

/// With `FANORONA_TEST_POSTGRES`, the file is copied into PostgreSQL and served from there. Gives the thread too.
async fn restore() -> (Restored, Place) {
    let discord = Discord::start().await;
    let mut setup = Setup::sqlite(&discord);
    fs::write(setup.folder().join("fanorona.db"), sample("fanorona.db")).unwrap();
    let thread = discord.open(prepare(&setup.database_url()).await);
    let before = counts(&setup.database_url()).await;
    assert!(before.iter().all(|&(_, rows)| rows > 0), "{before:?}");
    let postgres = Postgres::from_env().await;
    if let Some(postgres) = &postgres {
        assert!(
            setup
                .run(&["copy-to", &postgres.url])
                .await
                .status
                .success()
        );
        setup = setup.with_env("DATABASE_URL", &postgres.url);
    }
    let exported = record::read_bytes(&setup.run(&["export"]).await.stdout).unwrap();
    assert_eq!(exported, record::read_str(&text("games.txt")).unwrap());
    assert_eq!(counts(&setup.database_url()).await, before);
    for number in 1..=9 {
        super::channel(&discord, number);
    }
    (
        Restored {
            bot: setup.launch().await,
            discord,
            _postgres: postgres,
        },
        thread,
    )
}

#[test]
fn the_released_migrations_are_unedited() {
    let all = [
        sqlx::migrate!("migrations/sqlite"),
        sqlx::migrate!("migrations/postgres"),
    ];
    let checksums = all.map(|all| {
        let released = all
            .iter()
            .take(9)
            .flat_map(|migration| migration.checksum.to_vec());
        crc32fast::hash(&released.collect::<Vec<_>>())
    });
    assert_eq!(checksums, [0xf593_b871, 0xf46f_db46]);
}

#[tokio::test]
async fn standings_sanctions_and_studies_are_whole() {
    let ((old, _), [ann, _, cy]) = (restore().await, people());
    assert_has(
        &old.say(&ann, 1, "leaderboard").await,
        &["1662", "Bo", "1338"],
    );
    assert_has(
        &old.say(&ann, 1, "moderate log").await,
        &["banned **Former player**"],
    );
    assert_has(
        &old.say(&person("Ed", 5), 5, "challenge").await,
        &["banned you"],
    );
    assert_has(&old.say(&cy, 1, "settings").await, &["blocked: 1"]);
    assert_has(&old.say(&cy, 1, "learn").await, &["Lesson 2 of"]);
    assert_has(&old.say(&cy, 1, "explore").await, &["`e2-e3A` 1×"]);
    assert!(
        !old.say(&cy, 1, "profile")
            .await
            .contains("no puzzle rating yet")
    );
}

#[tokio::test]
async fn what_was_under_way_goes_on() {
    let ((old, thread), [ann, bo, _]) = (restore().await, people());
    let discord = &old.discord;
    let arrives = async |place, text: &str| {
        discord
            .message_after(place, Mark::START, |told| told.content.contains(text))
            .await
    };
    let owed = || {
        discord
            .all_messages()
            .into_iter()
            .find(|told| told.content.contains("played `d2-e3A`"))
    };
    discord.until("the board that was owed", owed).await;

    discord
        .slash(&ann, old.channel(2), "move")
        .with("turn", "e2-e3A")
        .await;
    arrives(old.channel(2), "**Bo** played `f4-e5W-e4A`").await;
    for (place, told_in, next) in [
        (old.channel(2), 2, "Game 2 of 2"),
        (thread, 6, "Round 2 of"),
    ] {
        let question = discord.slash(&ann, place, "resign").await;
        discord.press(&ann, &question, "Confirm").await;
        arrives(old.channel(told_in), next).await;
    }
    discord
        .slash(&bo, old.channel(5), "seek")
        .with("time", "3d")
        .await;
    arrives(old.channel(4), "3 days a turn").await;
}

#[tokio::test]
async fn every_button_is_understood() {
    let ((old, _), [ann, bo, cy]) = (restore().await, people());
    let people = [ann, bo, cy, person("Di", 4)];
    let nonsense = old.press_id(&people[0], 1, "no such button").await.text();
    for row in text("buttons.tsv").lines().skip(1) {
        let [name, channel, label, id] = row.split('\t').collect::<Vec<_>>().try_into().unwrap();
        let user = people.iter().find(|user| user.name == name).unwrap();
        assert_ne!(
            old.press_id(user, channel.parse().unwrap(), id)
                .await
                .text(),
            nonsense,
            "{label}: {id}"
        );
    }
}
