//! Someone who is erased is in none of SQLite's files, and a restore does not bring them back.

use std::fs;

use sqlx::{Connection, Executor};

use super::{
    assert_in_order,
    backups::{RELEASED, connect, edit, export, with_database},
    prints,
};
use crate::{
    standin::{Discord, SERVER, Setup, User, UserId},
    timing::eventually,
};

/// A database that the second release wrote.
const SECOND_RELEASE: &[u8] = include_bytes!("../format/v2/fanorona.db");
/// Bo's Discord id in both samples.
const BO: UserId = UserId(1_400_000_000_000_000_002);

/// Whether the database or its log holds the name, in any case.
fn is_on_disk(setup: &Setup, name: &str) -> bool {
    ["fanorona.db", "fanorona.db-wal"].iter().any(|file| {
        let bytes = fs::read(setup.folder().join(file)).unwrap_or_default();
        let mut pieces = bytes.windows(name.len());
        pieces.any(|piece| piece.eq_ignore_ascii_case(name.as_bytes()))
    })
}

async fn enroll(discord: &Discord, user: &User) {
    let command = discord.slash(user, discord.channel(SERVER), "settings");
    command.with("pings", false).await;
}

async fn forget(discord: &Discord, user: &User) {
    let place = discord.channel(SERVER);
    let question = discord.slash(user, place, "forget-me").await;
    let answer = discord.press(user, &question, "Confirm").await;
    assert_in_order(&answer.text(), &["no longer know who you are"]);
}

async fn number(setup: &Setup, query: &'static str) -> i64 {
    let mut file = connect(setup, "fanorona.db").await;
    let number = sqlx::query_scalar(query).fetch_one(&mut file).await;
    file.close().await.unwrap();
    number.unwrap()
}

#[tokio::test]
async fn forget_me_leaves_the_name_in_no_file() {
    let discord = Discord::start().await;
    let setup = Setup::sqlite(&discord);
    let _bot = setup.launch().await;
    let zo = User::new("Zoelina");
    enroll(&discord, &zo).await;
    assert!(is_on_disk(&setup, "Zoelina"));

    forget(&discord, &zo).await;
    assert!(!is_on_disk(&setup, "Zoelina"));
}

#[tokio::test]
async fn a_long_reader_holds_up_no_erasure_and_the_name_goes_when_it_ends() {
    let discord = Discord::start().await;
    let setup = Setup::sqlite(&discord);
    let _bot = setup.launch().await;
    let zo = User::new("Zoelina");
    enroll(&discord, &zo).await;
    let mut reader = connect(&setup, "fanorona.db").await;
    let reading = "BEGIN; SELECT COUNT(*) FROM players";
    reader.execute(reading).await.unwrap();

    forget(&discord, &zo).await;
    assert!(is_on_disk(&setup, "Zoelina"));
    reader.execute("COMMIT").await.unwrap();
    eventually("the name to go", async || !is_on_disk(&setup, "Zoelina")).await;
}

/// Bo has a rating and a live game, whose clock ran out long before the restore.
async fn restore_after_bo_is_erased(sample: &[u8]) {
    const FORMAT: &str = "SELECT MAX(version) FROM _sqlx_migrations";
    const PARTS: &str =
        "SELECT COUNT(*) FROM sqlite_schema LEFT JOIN pragma_table_info(sqlite_schema.name)";
    let discord = Discord::start().await;
    let setup = Setup::sqlite(&discord);
    fs::write(setup.folder().join("fanorona.db"), sample).unwrap();
    let rename = "UPDATE players SET name = 'Bodovola', account = 'bodovola' WHERE name = 'Bo'";
    edit(&setup, "fanorona.db", rename).await;
    let format = number(&setup, FORMAT).await;
    let parts = number(&setup, PARTS).await;
    prints(&setup, &["backup", "saved.db"]).await;
    let run_out = "UPDATE matches SET deadline = 1 WHERE deadline IS NOT NULL";
    edit(&setup, "saved.db", run_out).await;

    let mut bot = setup.launch().await;
    let bo = User {
        id: BO,
        ..User::new("Bodovola")
    };
    forget(&discord, &bo).await;
    bot.kill().await;

    let report = prints(&setup, &["restore", "saved.db"]).await;
    assert_in_order(&report, &["stay erased: 1"]);
    assert!(!is_on_disk(&setup, "Bodovola"));
    assert_eq!(number(&setup, FORMAT).await, format);
    assert_eq!(number(&setup, PARTS).await, parts);
    for nothing in [
        "SELECT COUNT(*) FROM players WHERE user_id = 1400000000000000002",
        "SELECT COUNT(*) FROM ratings JOIN players ON id = player_id WHERE user_id IS NULL",
        "SELECT COUNT(*) FROM matches JOIN players p ON p.id IN (white_id, black_id)
         WHERE user_id IS NULL AND termination IS NULL",
        "SELECT SUM(players) - (SELECT COUNT(standing) FROM ratings) FROM standing_bands",
        "SELECT COUNT(*) FROM pragma_foreign_key_check",
    ] {
        assert_eq!(number(&setup, nothing).await, 0, "{nothing}");
    }
    assert_in_order(&export(&setup).await, &["1-0", "[White \"Cy\"]"]);
}

#[tokio::test]
async fn a_restore_of_the_first_release_keeps_people_erased_and_its_format() {
    restore_after_bo_is_erased(RELEASED).await;
}

#[tokio::test]
async fn a_restore_of_the_second_release_keeps_people_erased_and_its_format() {
    restore_after_bo_is_erased(SECOND_RELEASE).await;
}

#[tokio::test]
async fn an_erasure_outlasts_a_restore_from_before_the_person_came() {
    let discord = Discord::start().await;
    let setup = Setup::sqlite(&discord);
    let mut bot = setup.launch().await;
    let zo = User::new("Zoelina");
    prints(&setup, &["backup", "early.db"]).await;
    enroll(&discord, &zo).await;
    enroll(&discord, &User::new("Hanitra")).await;
    prints(&setup, &["backup", "late.db"]).await;
    forget(&discord, &zo).await;
    bot.kill().await;

    prints(&setup, &["restore", "early.db"]).await;
    prints(&setup, &["restore", "late.db"]).await;
    assert!(!is_on_disk(&setup, "Zoelina"));
    assert!(is_on_disk(&setup, "Hanitra"));
}

#[tokio::test]
async fn nobody_is_erased_from_the_backup_of_another_database() {
    let setup = with_database(SECOND_RELEASE).await;
    let erase_all = "UPDATE players SET user_id = NULL, name = NULL, account = NULL";
    edit(&setup, "fanorona.db", erase_all).await;
    fs::write(setup.folder().join("saved.db"), RELEASED).unwrap();

    let report = prints(&setup, &["restore", "saved.db"]).await;
    assert_in_order(&report, &["Nothing here tells"]);
    assert_in_order(&export(&setup).await, &["Ann", "Bo", "Cy"]);
}
