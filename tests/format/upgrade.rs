//! The upgrade from format 1, in place on either database, with a row in every table.

use std::collections::BTreeMap;

use sqlx::{AnyConnection, AssertSqlSafe, Column, Connection, Executor, Row, migrate::Migrator};

use super::{
    first,
    restored::{Sample, assert_has, connect, migrations, people, row_counts},
};
use crate::{standin::Postgres, timing::eventually};

/// The tables of format 1, each after those that it refers to.
const TABLES: &str = "
    players servers matches turns challenges offers owed heartbeats ratings standing_bands ledger
    pastes puzzlers puzzle_tries";
/// The upgrade moves the rows of these elsewhere.
const DROPPED_TABLES: [&str; 2] = ["offers", "owed"];

/// What was on its way when the old version stopped: a board, an offer, a result, and the
/// computer's turn.
const UNFINISHED: &str = "
    INSERT INTO turns VALUES (4, 1, 'e2-e3A', 43200000, 1798188939900);
    INSERT INTO owed (match_id, shard_key, notice, offer_id, owed_since, lease_until)
    VALUES (3, 286102294921, 'played', NULL, 0, 0),
           (3, 286102294921, 'offered', 1, 0, 0),
           (2, 286102294921, 'aborted by black', NULL, 0, 0),
           (4, 286102294921, 'computer', NULL, 0, 0)";

/// The number of rows in each table that both formats have.
async fn counts(url: &str) -> BTreeMap<&'static str, i64> {
    let kept = TABLES
        .split_whitespace()
        .filter(|table| !DROPPED_TABLES.contains(table));
    row_counts(url, kept).await
}

async fn copy_table(table: &str, from: &mut AnyConnection, to: &mut AnyConnection) {
    let first = from
        .fetch_one(AssertSqlSafe(format!("SELECT * FROM {table}")))
        .await
        .unwrap();
    let quoted: Vec<_> = first
        .columns()
        .iter()
        .map(|column| format!("quote({})", column.name()))
        .collect();
    let as_literals = format!("SELECT {} FROM {table}", quoted.join(" || ', ' || "));

    for row in from.fetch_all(AssertSqlSafe(as_literals)).await.unwrap() {
        // SQLite writes a text with line breaks as a call that PostgreSQL lacks.
        let values = row
            .get::<String, _>(0)
            .replace("unistr('", "(U&'")
            .replace("\\u000a", "\\000a");
        let insert = format!("INSERT INTO {table} VALUES ({values})");
        to.execute(AssertSqlSafe(insert)).await.unwrap();
    }
}

/// Makes PostgreSQL go on numbering each table's rows from where SQLite was.
async fn copy_sequences(from: &mut AnyConnection, to: &mut AnyConnection) {
    let sequences = from
        .fetch_all("SELECT name, seq FROM sqlite_sequence")
        .await
        .unwrap();
    for row in sequences {
        sqlx::query("SELECT setval(pg_get_serial_sequence($1, 'id'), $2)")
            .bind(row.get::<String, _>(0))
            .bind(row.get::<i64, _>(1))
            .execute(&mut *to)
            .await
            .unwrap();
    }
}

/// Gives `postgres` the schema of format 1 and the file's rows, as that version's `copy-to` did.
async fn copy_as_it_is(file: &str, postgres: &str) {
    let mut from = connect(file).await;
    let mut to = connect(postgres).await;
    let all = migrations("postgres").await;
    let format_1 = Migrator::with_migrations(all.iter().take(1).cloned().collect());
    format_1.run(&mut to).await.unwrap();

    for table in TABLES.split_whitespace() {
        copy_table(table, &mut from, &mut to).await;
    }
    copy_sequences(&mut from, &mut to).await;
    from.close().await.unwrap();
    to.close().await.unwrap();
}

/// The sample with its unfinished work, still in format 1, on the database that the tests run on.
async fn unfinished_sample() -> Sample {
    let mut sample = first::sample().await;
    let url = sample.setup.database_url();
    let mut file = connect(&url).await;
    file.execute(UNFINISHED).await.unwrap();
    file.close().await.unwrap();

    if let Some(postgres) = Postgres::from_env().await {
        copy_as_it_is(&url, &postgres.url).await;
        sample.switch_to(postgres);
    }
    sample
}

/// Upgrades the database by opening it for an export, and asserts that every row is kept.
async fn upgrade(sample: &Sample) {
    let setup = &sample.setup;
    let before = counts(&setup.database_url()).await;
    assert!(before.values().all(|&rows| rows > 0), "{before:?}");
    let doctor = setup.run(&["doctor"]).await;
    assert_has(
        &String::from_utf8(doctor.stdout).unwrap(),
        &["has format 1"],
    );

    let export = setup.run(&["export"]).await;
    assert!(export.status.success(), "{export:?}");
    assert_eq!(counts(&setup.database_url()).await, before);
    if !sample.is_on_postgres() {
        assert_has(
            &String::from_utf8(export.stderr).unwrap(),
            &["before-upgrade-1"],
        );
        let copy = setup.folder().join("fanorona.db.before-upgrade-1");
        assert_eq!(counts(&format!("sqlite:{}", copy.display())).await, before);
    }
}

#[tokio::test]
async fn every_row_is_kept_and_what_was_on_its_way_arrives() {
    let sample = unfinished_sample().await;
    upgrade(&sample).await;
    let old = sample.launch([2, 4, 5]).await;
    let [ann, bo, cy] = people();

    let board = old.arrival(2, "**Ann** played `e2-e3A`").await;
    let offer = old.arrival(2, "offers a draw").await;
    assert!(offer.is_after(board.mark()));
    old.arrival(4, "**Cy** called the game off").await;
    assert!(old.arrival(5, "**Lolo 🤖** played").await.pings_only(&cy));
    let accepted = old.discord.press(&bo, &offer, "Accept").await;
    assert_has(&accepted.text(), &["accepted the draw"]);
    assert_has(&old.ask(&ann, 1, "challenge").await, &["Anyone may accept"]);

    // The worker counts the old games' openings, and ranks the old players.
    let mut database = connect(&old.bot.setup().database_url()).await;
    eventually("the upgrade's jobs to be done", async || {
        let job = database.fetch_optional("SELECT 1 FROM jobs WHERE match_id IS NULL");
        job.await.unwrap().is_none()
    })
    .await;
    assert_has(&old.ask_in_words(&cy, 6, "explore").await, &["`d2-e3A` 1×"]);
    assert_has(
        &old.ask_in_words(&cy, 6, "leaderboard").await,
        &["` 1.` **Ann**"],
    );
}
