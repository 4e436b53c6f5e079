//! The upgrade from format 1, in place on either database, with a row in every table.

use std::{borrow::Cow, collections::BTreeMap};

use sqlx::{AnyConnection, AssertSqlSafe, Column, Connection, Executor, Row, migrate::Migrator};

use super::{Restored, assert_has, people, renew_what_expires};
use crate::standin::{Discord, Mark, Postgres, Setup};

/// After those that they refer to.
const TABLES: &str = "players servers matches turns challenges offers owed heartbeats ratings standing_bands ledger \
                      pastes puzzlers puzzle_tries";
/// What was on its way when the old version stopped: a board, an offer, a result, and the computer's turn.
const UNFINISHED: &str = "
    INSERT INTO turns VALUES (4, 1, 'e2-e3A', 43200000, 1798188939900);
    INSERT INTO owed (match_id, shard_key, notice, offer_id, owed_since, lease_until)
    VALUES (3, 286102294921, 'played', NULL, 0, 0), (3, 286102294921, 'offered', 1, 0, 0),
           (2, 286102294921, 'aborted by black', NULL, 0, 0), (4, 286102294921, 'computer', NULL, 0, 0)";

pub(super) async fn connect(url: &str) -> AnyConnection {
    sqlx::any::install_default_drivers();
    AnyConnection::connect(url).await.unwrap()
}

/// The number of rows in each table that both formats have.
async fn counts(url: &str) -> BTreeMap<&'static str, i64> {
    let (mut database, mut counts) = (connect(url).await, BTreeMap::new());
    for table in TABLES
        .split_whitespace()
        .filter(|table| !["offers", "owed"].contains(table))
    {
        let count = sqlx::query_scalar(AssertSqlSafe(format!("SELECT COUNT(*) FROM {table}")));
        counts.insert(table, count.fetch_one(&mut database).await.unwrap());
    }
    database.close().await.unwrap();
    counts
}

/// Gives `postgres` the schema of format 1 and the file's rows, as that version's `copy-to` did.
async fn copy_as_it_is(file: &str, postgres: &str) {
    let (mut from, mut to) = (connect(file).await, connect(postgres).await);
    let all = sqlx::migrate!("migrations/postgres");
    Migrator {
        migrations: Cow::Owned(all.migrations[..1].to_vec()),
        ..all
    }
    .run(&mut to)
    .await
    .unwrap();
    for table in TABLES.split_whitespace() {
        let first = from
            .fetch_one(AssertSqlSafe(format!("SELECT * FROM {table}")))
            .await
            .unwrap();
        let quoted: Vec<_> = first
            .columns()
            .iter()
            .map(|column| format!("quote({})", column.name()))
            .collect();
        let rows = format!("SELECT {} FROM {table}", quoted.join(" || ', ' || "));
        for row in from.fetch_all(AssertSqlSafe(rows)).await.unwrap() {
            // SQLite writes a text with line breaks as a call that PostgreSQL lacks.
            let values = row
                .get::<String, _>(0)
                .replace("unistr('", "(U&'")
                .replace("\\u000a", "\\000a");
            to.execute(AssertSqlSafe(format!(
                "INSERT INTO {table} VALUES ({values})"
            )))
            .await
            .unwrap();
        }
    }
    for row in from
        .fetch_all("SELECT name, seq FROM sqlite_sequence")
        .await
        .unwrap()
    {
        let counter = sqlx::query("SELECT setval(pg_get_serial_sequence($1, 'id'), $2)");
        counter
            .bind(row.get::<String, _>(0))
            .bind(row.get::<i64, _>(1))
            .execute(&mut to)
            .await
            .unwrap();
    }
    from.close().await.unwrap();
    to.close().await.unwrap();
}

#[tokio::test]
async fn every_row_is_kept_and_what_was_on_its_way_arrives() {
    let discord = Discord::start().await;
    let mut setup = Setup::sqlite(&discord);
    std::fs::write(
        setup.folder().join("fanorona.db"),
        include_bytes!("v1/fanorona.db"),
    )
    .unwrap();
    renew_what_expires(&setup.database_url()).await;
    let mut file = connect(&setup.database_url()).await;
    file.execute(UNFINISHED).await.unwrap();
    file.close().await.unwrap();
    let postgres = Postgres::from_env().await;
    if let Some(postgres) = &postgres {
        copy_as_it_is(&setup.database_url(), &postgres.url).await;
        setup = setup.with_env("DATABASE_URL", &postgres.url);
    }
    let before = counts(&setup.database_url()).await;
    assert!(before.values().all(|&rows| rows > 0), "{before:?}");

    assert_has(
        &String::from_utf8(setup.run(&["doctor"]).await.stdout).unwrap(),
        &["has format 1"],
    );
    let upgrade = setup.run(&["export"]).await;
    assert!(upgrade.status.success(), "{upgrade:?}");
    assert_eq!(counts(&setup.database_url()).await, before);
    if postgres.is_none() {
        let copy = setup.folder().join("fanorona.db.before-upgrade-1");
        assert_has(
            &String::from_utf8(upgrade.stderr).unwrap(),
            &["before-upgrade-1"],
        );
        assert_eq!(counts(&format!("sqlite:{}", copy.display())).await, before);
    }

    let places = [2, 4, 5].map(|number| super::channel(&discord, number));
    let (old, [ann, bo, cy]) = (
        Restored {
            bot: setup.launch().await,
            discord,
            _postgres: postgres,
        },
        people(),
    );
    let arrives = async |place, text: &str| {
        old.discord
            .message_after(place, Mark::START, |told| told.content.contains(text))
            .await
    };
    let board = arrives(places[0], "**Ann** played `e2-e3A`").await;
    let offer = arrives(places[0], "offers a draw").await;
    assert!(offer.is_after(board.mark()));
    arrives(places[1], "**Cy** called the game off").await;
    assert!(
        arrives(places[2], "**Computer 1** played")
            .await
            .pings_only(&cy)
    );
    assert_has(
        &old.discord.press(&bo, &offer, "Accept").await.text(),
        &["accepted the draw"],
    );
    assert_has(&old.say(&ann, 1, "challenge").await, &["Anyone may accept"]);

    // The worker counts the old games' openings, and ranks the old players.
    let mut database = connect(&setup.database_url()).await;
    while database
        .fetch_optional("SELECT 1 FROM jobs WHERE match_id IS NULL")
        .await
        .unwrap()
        .is_some()
    {
        tokio::time::sleep(std::time::Duration::from_millis(50)).await;
    }
    assert_has(&old.say(&cy, 6, "explore").await, &["`d2-e3A` 1×"]);
    assert_has(&old.say(&cy, 6, "leaderboard").await, &["` 1.` **Ann**"]);
}
