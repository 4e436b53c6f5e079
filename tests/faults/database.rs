//! The database at fault. The stand-in fails any test in which a first response takes over three seconds.

use fanorona_bot::rules::record;
use futures_util::future::join_all;

use crate::{
    faults::support::{Database, Link, Relay, Rig, Table, eventually, now, options, pause, said},
    standin::{Discord, Setup, User},
};

async fn relayed() -> (Rig, Relay) {
    let discord = Discord::start_with(options()).await;
    let setup = Setup::new(&discord).await;
    let relay = Relay::before(&setup.database_url()).await;
    (
        Rig::launch(
            discord,
            Database::of(&setup),
            setup.with_env("DATABASE_URL", &relay.url),
        )
        .await,
        relay,
    )
}

async fn a_turn_is_refused(table: &Table) {
    let reply = table.typing(table.turn()).await;
    assert!(
        reply.is_private() && reply.content.contains("no turn was played"),
        "{}",
        reply.content
    );
}

#[tokio::test]
async fn a_short_lock_defers_the_turn_and_a_long_one_refuses_it() {
    let rig = Rig::start().await;
    let (mut table, other) = tokio::join!(rig.table(), rig.table());
    let lock = rig.db.lock().await;
    assert_eq!(
        table
            .typing(table.turn())
            .send()
            .first_response()
            .await
            .callback,
        5
    );
    drop(lock);
    assert!(table.see(table.turn()).await.pings_only(table.mover()));
    rig.db.settled_for(&table).await;

    let lock = rig.db.lock().await;
    rig.discord.delete_channel(other.place);
    tokio::join!(
        a_turn_is_refused(&table),
        rig.discord
            .suggest(table.mover(), table.place, "move", "turn", "")
    );
    rig.logged("a change of server or channel could not be stored")
        .await;
    drop(lock);
    table.play().await;
    eventually("the deletion to be stored", async || {
        rig.db.count("showings WHERE presence = 'lost'").await == 1
    })
    .await;
    rig.db.check([&table, &other]).await;
}

#[tokio::test]
async fn a_turn_made_in_time_beats_a_flag_that_falls_during_a_lock() {
    let rig = Rig::start().await;
    let mut table = rig.table().await;
    rig.db.leave_time(&table, 2000).await;
    let (lock, turn) = (rig.db.lock().await, table.send());
    pause(2500).await;
    drop(lock);
    table.see(turn).await;
    assert_eq!(rig.db.termination(&table).await, None);
}

#[tokio::test]
async fn nobody_elses_request_lets_the_flag_past_a_turn_made_in_time() {
    let rig = Rig::start().await;
    let mut tables = join_all((0..6).map(|_| rig.table())).await;
    rig.db
        .set_clocks(&format!("deadline = {}, remind_at = NULL", now() + 2000))
        .await;
    let lock = rig.db.lock().await;
    let mut turns = Vec::new();
    for table in &tables {
        rig.discord
            .slash(table.waiter(), table.place, "draw")
            .send();
        turns.push(table.send());
    }
    pause(2100).await;
    for table in &tables {
        rig.discord
            .slash(table.waiter(), table.place, "draw")
            .send();
    }
    pause(400).await;
    drop(lock);
    for (table, turn) in tables.iter_mut().zip(turns) {
        table.see(turn).await;
    }
    rig.db.check(&tables).await;
    assert_eq!(
        rig.db.count("matches WHERE termination = 'timeout'").await,
        0
    );
}

#[tokio::test]
async fn damage_stays_in_its_game_is_named_and_a_moderator_ends_it() {
    let rig = Rig::start().await;
    let (damaged, sound) = (rig.table().await, rig.table().await);
    rig.db
        .rows(&format!(
            "UPDATE turns SET notation = 'z9-z9' WHERE match_id = {} AND number = 2",
            damaged.id
        ))
        .await;
    let (discord, player) = (&rig.discord, &damaged.players[0]);
    let export = rig.setup.run(&["export"]).await;
    assert_eq!(
        record::read_bytes(&export.stdout)
            .unwrap()
            .pop()
            .unwrap()
            .game,
        sound.game
    );
    assert!(said(&export, true).contains("game 1 is damaged"));
    assert!(
        discord
            .slash(player, damaged.place, "games")
            .await
            .content
            .contains("damaged")
    );
    assert!(
        discord
            .slash(player, discord.dm(player), "computer")
            .await
            .png()
            .is_some()
    );
    assert!(
        discord
            .slash(&damaged.players[1], damaged.place, "move")
            .await
            .content
            .contains("Game 1 is damaged")
    );
    let moderator = User::moderator("Mo");
    discord
        .press(
            &moderator,
            &discord.slash(&moderator, damaged.place, "abort").await,
            "Confirm",
        )
        .await;
    assert!(damaged.result().await.content.contains("Game 1 is damaged"));
    let erased = discord
        .press(
            player,
            &discord.slash(player, damaged.place, "forget-me").await,
            "Confirm",
        )
        .await;
    assert!(erased.content.contains("no longer know"));
}

/// A limit on the size of files stands in for the end of the disk.
#[cfg(target_os = "linux")]
#[tokio::test]
async fn sqlite_on_a_full_disk_refuses_turns_and_recovers() {
    use std::{fs, os::unix::fs::PermissionsExt};

    use rustix::process::{Pid, Resource, Rlimit, prlimit};

    let discord = Discord::start_with(options()).await;
    let setup = Setup::sqlite(&discord);
    let script = setup.folder().join("ignore-xfsz");
    fs::write(
        &script,
        format!(
            "#!/bin/sh\ntrap '' XFSZ\nexec '{}' \"$@\"\n",
            env!("CARGO_BIN_EXE_fanorona")
        ),
    )
    .unwrap();
    fs::set_permissions(&script, fs::Permissions::from_mode(0o700)).unwrap();
    let rig = Rig::launch(discord, Database::of(&setup), setup.with_program(script)).await;
    let mut table = rig.table().await;
    let limit = |current| {
        prlimit(
            Pid::from_raw(rig.bot.pid() as i32),
            Resource::Fsize,
            Rlimit {
                current,
                maximum: None,
            },
        )
    };
    limit(Some(
        fs::metadata(setup.folder().join("fanorona.db-wal"))
            .unwrap()
            .len(),
    ))
    .unwrap();
    a_turn_is_refused(&table).await;
    a_turn_is_refused(&table).await;
    limit(None).unwrap();
    assert!(
        !table
            .typing(table.turn())
            .await
            .content
            .contains("no turn was played"),
        "the bot does not recover"
    );
    table.see(table.turn()).await;
    rig.db.check([&table]).await;
    assert_eq!(
        sqlx::Row::get::<String, _>(&rig.db.rows("PRAGMA integrity_check").await[0], 0),
        "ok"
    );
}

/// A trigger raises the server's own error, first at the statement and then at the commit.
#[tokio::test]
#[ignore = "needs FANORONA_TEST_POSTGRES"]
async fn postgres_on_a_full_disk_refuses_turns_and_recovers() {
    let rig = Rig::start().await;
    let mut table = rig.table().await;
    rig.db.rows("CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END'").await;
    for when in ["IMMEDIATE", "DEFERRED"] {
        let trigger = format!(
            "AFTER INSERT ON outbox DEFERRABLE INITIALLY {when} FOR EACH ROW EXECUTE FUNCTION no_room()"
        );
        rig.db
            .rows(&format!("CREATE CONSTRAINT TRIGGER no_room {trigger}"))
            .await;
        a_turn_is_refused(&table).await;
        rig.db.rows("DROP TRIGGER no_room ON outbox").await;
        table.play().await;
    }
    rig.db.check([&table]).await;
}

#[tokio::test]
#[ignore = "needs FANORONA_TEST_POSTGRES"]
async fn a_slow_postgres_defers_the_turn_and_plays_it() {
    let (rig, relay) = relayed().await;
    let mut table = rig.table().await;
    relay.set(Link::Slow(800));
    assert_eq!(
        table
            .typing(table.turn())
            .send()
            .first_response()
            .await
            .callback,
        5
    );
    table.see(table.turn()).await;
    relay.set(Link::Up);
    rig.db.check([&table]).await;
}

#[tokio::test]
#[ignore = "needs FANORONA_TEST_POSTGRES"]
async fn a_restart_of_postgres_costs_no_turn_and_no_time() {
    let (rig, relay) = relayed().await;
    let mut table = rig.table().await;
    let deadline = rig.db.leave_time(&table, 4000).await;
    relay.set(Link::Down);
    let (.., metrics) = tokio::join!(
        a_turn_is_refused(&table),
        rig.readiness_becomes(503),
        pause(5500),
        rig.get("/metrics")
    );
    assert!(
        metrics.1.contains("fanorona_connected_shards 1") && !metrics.1.contains("live_matches")
    );
    relay.set(Link::Up);
    rig.readiness_becomes(200).await;
    table.play().await;
    rig.db.check([&table]).await;
    assert!(rig.db.number("SELECT MAX(played_at) FROM turns").await > deadline);
}

#[tokio::test]
#[ignore = "needs FANORONA_TEST_POSTGRES"]
async fn the_player_learns_the_fate_of_a_commit_that_was_cut_off() {
    let (rig, relay) = relayed().await;
    let mut table = rig.table().await;
    relay.set(Link::CutAtCommit { arrives: false });
    a_turn_is_refused(&table).await;
    rig.db.check([&table]).await;
    relay.set(Link::CutAtCommit { arrives: true });
    assert!(
        table
            .typing(table.turn())
            .await
            .content
            .contains("You played")
    );
    table.see(table.turn()).await;
    rig.db.check([&table]).await;
}

#[tokio::test]
#[ignore = "needs FANORONA_TEST_POSTGRES"]
async fn connections_to_postgres_that_fall_silent_are_replaced() {
    let (rig, relay) = relayed().await;
    let (mut table, flagged) = tokio::join!(rig.table(), rig.table());
    // The silence falls while the turn waits for the lock, so the bot never hears what became of it.
    let (lock, pending) = (rig.db.lock().await, table.typing(table.turn()).send());
    pending.first_response().await;
    relay.set(Link::Silent);
    pause(100).await;
    drop(lock);
    let reply = pending.reply().await.content;
    // It is stored unless the server was still preparing the statement.
    if rig.db.turns(&table).await.len() > table.game.turns().len() {
        assert!(reply.contains("You played"), "{reply}");
        table.see(table.turn()).await;
    } else {
        assert!(reply.contains("no turn was played"), "{reply}");
    }
    eventually("a turn to get through", async || {
        !table
            .typing(table.turn())
            .await
            .content
            .contains("no turn was played")
    })
    .await;
    table.see(table.turn()).await;
    rig.db.leave_time(&flagged, -60_000).await;
    flagged.result().await;
    rig.db.check([&table, &flagged]).await;
}

#[tokio::test]
async fn a_newer_schema_is_refused_and_left_alone() {
    let mut rig = Rig::start().await;
    let table = rig.table().await;
    rig.bot.terminate().await;
    let newer = "INSERT INTO _sqlx_migrations (version, description, success, checksum, execution_time)
                 SELECT 9999, 'newer', success, checksum, 0 FROM _sqlx_migrations WHERE version = 1";
    rig.db.rows(newer).await;
    for command in ["serve", "export", "doctor"] {
        assert!(
            said(&rig.setup.run(&[command]).await, false).contains("newer version of fanorona"),
            "{command}"
        );
    }
    assert_eq!(rig.discord.identifies().len(), 1);
    rig.db.check([&table]).await;
}
