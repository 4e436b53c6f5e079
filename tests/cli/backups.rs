//! `doctor`, `backup` and `restore` on files that are sound, damaged or someone else's.

use std::fs;

use sqlx::{Connection, SqliteConnection};

use super::{assert_in_order, fails, prints};
use crate::standin::{Discord, Setup};

/// A database that the first release wrote.
pub const RELEASED: &[u8] = include_bytes!("../format/v1/fanorona.db");
/// SQLite's page size, in bytes.
const PAGE: usize = 4096;

pub async fn with_database(bytes: &[u8]) -> Setup {
    let setup = Setup::sqlite(&Discord::start().await);
    fs::write(setup.folder().join("fanorona.db"), bytes).unwrap();
    setup
}

pub fn bytes(setup: &Setup, name: &str) -> Vec<u8> {
    fs::read(setup.folder().join(name)).unwrap()
}

pub async fn connect(setup: &Setup, name: &str) -> SqliteConnection {
    let url = format!("sqlite:{}?mode=rwc", setup.folder().join(name).display());
    SqliteConnection::connect(&url).await.unwrap()
}

/// The output of `export`, which may also write to standard error that it upgraded the database.
pub async fn export(setup: &Setup) -> String {
    String::from_utf8(setup.run(&["export"]).await.stdout).unwrap()
}

pub async fn edit(setup: &Setup, name: &str, statement: &'static str) {
    let mut file = connect(setup, name).await;
    sqlx::raw_sql(statement).execute(&mut file).await.unwrap();
    file.close().await.unwrap();
}

async fn last_game_number(setup: &Setup, name: &str) -> i64 {
    let mut file = connect(setup, name).await;
    let query = sqlx::query_scalar("SELECT seq FROM sqlite_sequence WHERE name = 'matches'");
    let number = query.fetch_one(&mut file).await.unwrap();
    file.close().await.unwrap();
    number
}

#[tokio::test]
async fn a_bad_file_fails_doctor_and_is_neither_backed_up_nor_restored() {
    let setup = with_database(RELEASED).await;
    edit(&setup, "other.db", "CREATE TABLE recipes (name TEXT)").await;
    let mut zeroed = RELEASED.to_vec();
    zeroed[20 * PAGE..24 * PAGE].fill(0);
    for (content, cause) in [
        (&zeroed[..], "damaged"),
        (&RELEASED[..10 * PAGE], "damaged"),
        (&RELEASED[..RELEASED.len() - 1], "damaged"),
        (&[7; PAGE], "not a database"),
        (&[], "no Fanorona data"),
        (&bytes(&setup, "other.db"), "no Fanorona data"),
    ] {
        let bad = with_database(content).await;
        let output = bad.run(&["doctor"]).await;
        assert!(!output.status.success());
        assert_in_order(
            &String::from_utf8_lossy(&output.stdout),
            &["FAILED  database", cause, "fanorona restore"],
        );

        fails(&bad, &["backup", "saved.db"], &[cause]).await;
        assert!(!bad.folder().join("saved.db").exists());
        assert!(bytes(&bad, "fanorona.db") == content);

        let bad_file = bad.folder().join("fanorona.db");
        fails(&setup, &["restore", bad_file.to_str().unwrap()], &[cause]).await;
    }
    assert!(bytes(&setup, "fanorona.db") == RELEASED);
}

#[tokio::test]
async fn doctor_and_backup_leave_a_released_database_as_it_is() {
    let setup = with_database(RELEASED).await;
    prints(&setup, &["doctor"]).await;
    prints(&setup, &["backup", "saved.db"]).await;
    assert!(bytes(&setup, "fanorona.db") == RELEASED);
}

#[tokio::test]
async fn restore_waits_for_the_bot_and_keeps_the_old_file_and_its_numbers() {
    let setup = with_database(RELEASED).await;
    prints(&setup, &["backup", "saved.db"]).await;
    let mut bot = setup.launch().await;
    edit(
        &setup,
        "fanorona.db",
        "UPDATE sqlite_sequence SET seq = 77 WHERE name = 'matches'",
    )
    .await;
    fails(&setup, &["restore", "saved.db"], &["stop the bot"]).await;
    bot.kill().await;
    assert!(!bytes(&setup, "fanorona.db-wal").is_empty());

    assert_in_order(
        &prints(&setup, &["restore", "saved.db"]).await,
        &["Restored", "fanorona.db.replaced-1"],
    );
    assert_eq!(last_game_number(&setup, "fanorona.db.replaced-1").await, 77);
    assert_in_order(&export(&setup).await, &["Ann", "Bo"]);
    assert_eq!(last_game_number(&setup, "fanorona.db").await, 77);
}

#[tokio::test]
async fn restore_replaces_a_damaged_or_missing_file() {
    let setup = with_database(&[7; PAGE]).await;
    fs::write(setup.folder().join("fanorona.db-wal"), "a log").unwrap();
    fs::write(setup.folder().join("saved.db"), RELEASED).unwrap();
    assert_in_order(
        &prints(&setup, &["restore", "saved.db"]).await,
        &[
            "replaced-1",
            "may be used again",
            "/forget-me",
            "they are back",
        ],
    );
    assert_eq!(bytes(&setup, "fanorona.db.replaced-1"), [7; PAGE]);
    assert_eq!(bytes(&setup, "fanorona.db.replaced-1-wal"), b"a log");
    assert_in_order(
        &prints(&setup, &["restore", "saved.db"]).await,
        &["replaced-2"],
    );

    let elsewhere = setup.with_env("FANORONA_DATA", "new/machine");
    prints(&elsewhere, &["restore", "saved.db"]).await;
    assert_in_order(&export(&elsewhere).await, &["Ann", "Bo"]);
}

#[tokio::test]
async fn restore_names_what_it_cannot_do() {
    let setup = with_database(RELEASED).await;
    let restore_saved = ["restore", "saved.db"];
    fails(&setup, &restore_saved, &["there is no file saved.db"]).await;
    let restore_itself = ["restore", "fanorona.db"];
    fails(&setup, &restore_itself, &["the database itself"]).await;

    assert!(setup.run(&["export"]).await.status.success());
    prints(&setup, &["backup", "saved.db"]).await;
    let postgres = setup.with_env("DATABASE_URL", "postgres:///games");
    fails(&postgres, &restore_saved, &["pg_restore"]).await;

    let later_migration = "INSERT INTO _sqlx_migrations VALUES (999, 'later', 0, 1, x'00', 0)";
    edit(&setup, "saved.db", later_migration).await;
    fails(&setup, &restore_saved, &["newer version"]).await;
}
