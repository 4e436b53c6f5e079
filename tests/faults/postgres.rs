//! The faults that only a database server can have: a network that is slow, broken or silent, and
//! defaults that do not suit us.

use sqlx::Row;

use crate::{
    faults::{
        database::{NOT_PLAYED, a_turn_is_refused},
        support::{
            DEFERRED, Database, Link, Relay, Rig, assert_says, eventually, options, pause_until,
            said,
        },
    },
    standin::{Discord, Setup},
};

/// A bot that reaches PostgreSQL through the relay. The test's own connections go round it.
async fn relayed() -> (Rig, Relay) {
    let discord = Discord::start_with(options()).await;
    let setup = Setup::new(&discord).await;
    let relay = Relay::before(&setup.database_url()).await;
    let relayed = setup.with_env("DATABASE_URL", &relay.url);
    let rig = Rig::launch(discord, Database::of(&setup), relayed).await;
    (rig, relay)
}

#[tokio::test]
#[ignore = "needs FANORONA_TEST_POSTGRES"]
async fn a_slow_postgres_defers_the_turn_and_plays_it() {
    let (rig, relay) = relayed().await;
    let mut table = rig.table().await;
    relay.set(Link::Slow(800));
    let pending = table.typing(table.turn()).send();
    assert_eq!(pending.first_response().await.callback, DEFERRED);
    table.see(table.turn()).await;
    relay.set(Link::Up);
    rig.db.check([&table]).await;
}

#[tokio::test]
#[ignore = "needs FANORONA_TEST_POSTGRES"]
async fn a_turn_that_arrives_during_a_short_restart_of_postgres_is_kept_and_played() {
    let (rig, relay) = relayed().await;
    let mut table = rig.table().await;
    let deadline = rig.db.leave_time(&table, 800).await;
    relay.set(Link::Down);
    let turn = table.send();
    pause_until(deadline + 200).await;
    relay.set(Link::Up);
    table.see(turn).await;
    rig.db.check([&table]).await;
}

#[tokio::test]
#[ignore = "needs FANORONA_TEST_POSTGRES"]
async fn a_long_restart_of_postgres_costs_no_time() {
    let (rig, relay) = relayed().await;
    let mut table = rig.table().await;
    let deadline = rig.db.leave_time(&table, 4000).await;
    relay.set(Link::Down);
    let (.., (_, metrics)) = tokio::join!(
        a_turn_is_refused(&table),
        rig.readiness_becomes(503),
        pause_until(deadline + 1500),
        rig.get("/metrics")
    );
    assert!(metrics.contains("fanorona_connected_shards 1"));
    assert!(!metrics.contains("live_matches"));

    relay.set(Link::Up);
    rig.readiness_becomes(200).await;
    table.play().await;
    rig.db.check([&table]).await;
    assert!(rig.db.number("SELECT MAX(played_at) FROM turns").await > deadline);
}

#[tokio::test]
#[ignore = "needs FANORONA_TEST_POSTGRES"]
async fn a_turn_whose_commit_is_cut_off_is_played_once() {
    let (rig, relay) = relayed().await;
    let mut table = rig.table().await;
    relay.set(Link::CutAtCommit { arrives: false });
    table.play().await;
    rig.db.check([&table]).await;

    relay.set(Link::CutAtCommit { arrives: true });
    assert_says(&table.typing(table.turn()).await, "You played");
    table.see(table.turn()).await;
    rig.db.check([&table]).await;
}

/// Every connection falls silent at a turn's commit, so the bot must ask on a new one what became
/// of it. Afterwards turns and flags work again.
async fn silent_connections_are_replaced(commit_arrives: bool) {
    let (rig, relay) = relayed().await;
    let (mut table, flagged) = tokio::join!(rig.table(), rig.table());
    relay.set(Link::SilentAtCommit {
        arrives: commit_arrives,
    });
    if commit_arrives {
        assert_says(&table.typing(table.turn()).await, "You played");
        table.see(table.turn()).await;
    } else {
        a_turn_is_refused(&table).await;
    }
    assert_eq!(rig.db.turns(&table).await.len(), table.game.turns().len());

    eventually("a turn to get through", async || {
        let reply = table.typing(table.turn()).await;
        !reply.content.contains(NOT_PLAYED)
    })
    .await;
    table.see(table.turn()).await;
    rig.db.leave_time(&flagged, -60_000).await;
    flagged.result().await;
    rig.db.check([&table, &flagged]).await;
}

#[tokio::test]
#[ignore = "needs FANORONA_TEST_POSTGRES"]
async fn a_turn_is_played_if_postgres_falls_silent_after_its_commit() {
    silent_connections_are_replaced(true).await;
}

#[tokio::test]
#[ignore = "needs FANORONA_TEST_POSTGRES"]
async fn a_turn_is_refused_if_postgres_falls_silent_before_its_commit() {
    silent_connections_are_replaced(false).await;
}

/// Each row is given the settings of the transaction that writes it.
const NOTE_SETTINGS: &str = "
    settings TEXT DEFAULT current_setting('transaction_isolation')
                          || ', ' || current_setting('synchronous_commit')";

#[tokio::test]
#[ignore = "needs FANORONA_TEST_POSTGRES"]
async fn the_databases_own_defaults_weaken_no_upgrade_and_no_turn() {
    let discord = Discord::start_with(options()).await;
    let setup = Setup::new(&discord).await;
    let db = Database::of(&setup);
    let url: url::Url = setup.database_url().parse().unwrap();
    let name = url.path().trim_start_matches('/');
    db.rows(&format!(
        "ALTER DATABASE {name} SET default_transaction_isolation = 'repeatable read';
         ALTER DATABASE {name} SET synchronous_commit = off;
         CREATE TABLE _sqlx_migrations (
             version BIGINT, description TEXT, success BOOLEAN, checksum BYTEA,
             execution_time BIGINT, {NOTE_SETTINGS})"
    ))
    .await;
    said(&setup.run(&["export"]).await, true);
    db.rows(&format!(
        "ALTER TABLE turns ADD {NOTE_SETTINGS};
         ALTER TABLE players ADD {NOTE_SETTINGS};
         CREATE TABLE control ({NOTE_SETTINGS});
         INSERT INTO control DEFAULT VALUES"
    ))
    .await;

    let rig = Rig::launch(discord, db, setup).await;
    rig.table().await;
    for (table, expected) in [
        ("control", "repeatable read, off"),
        ("_sqlx_migrations", "read committed, on"),
        ("players", "read committed, on"),
        ("turns", "read committed, on"),
    ] {
        let query = format!("SELECT DISTINCT settings FROM {table}");
        let rows = rig.db.rows(&query).await;
        let found: Vec<String> = rows.iter().map(|row| row.get(0)).collect();
        assert_eq!(found, [expected], "{table}");
    }
}
