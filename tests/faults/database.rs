//! A database that is locked, full, damaged or too new. The stand-in fails any test in which a
//! first response takes over three seconds.

use fanorona_bot::rules::record;
use futures_util::future::join_all;

use crate::{
    faults::support::{
        DEFERRED, Database, Rig, Table, assert_says, eventually, now, options, pause_until, said,
    },
    standin::{Discord, Mark, Setup, User},
};

/// What a player is told after a fault.
pub const NOT_PLAYED: &str = "no turn was played";

pub async fn a_turn_is_refused(table: &Table) {
    let reply = table.typing(table.turn()).await;
    assert_says(&reply, NOT_PLAYED);
    assert!(reply.is_private());
}

#[tokio::test]
async fn a_short_lock_defers_the_turn_and_a_long_one_refuses_it() {
    let rig = Rig::start().await;
    let (mut table, other) = tokio::join!(rig.table(), rig.table());
    let lock = rig.db.lock().await;
    let pending = table.typing(table.turn()).send();
    assert_eq!(pending.first_response().await.callback, DEFERRED);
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
    let deadline = rig.db.leave_time(&table, 2000).await;
    let lock = rig.db.lock().await;
    let turn = table.send();
    pause_until(deadline + 500).await;
    drop(lock);
    table.see(turn).await;
    assert_eq!(rig.db.termination(&table).await, None);
}

#[tokio::test]
async fn nobody_elses_request_lets_the_flag_past_a_turn_made_in_time() {
    let rig = Rig::start().await;
    let mut tables = join_all((0..6).map(|_| rig.table())).await;
    let offer_a_draw = |table: &Table| {
        rig.discord
            .slash(table.waiter(), table.place, "draw")
            .send()
    };
    let deadline = now() + 2000;
    rig.db
        .set_clocks(&format!("deadline = {deadline}, remind_at = NULL"))
        .await;

    // Each opponent sends one request before the turn, and one after the deadline.
    let lock = rig.db.lock().await;
    let mut turns = Vec::new();
    for table in &tables {
        offer_a_draw(table);
        turns.push(table.send());
    }
    pause_until(deadline + 100).await;
    for table in &tables {
        offer_a_draw(table);
    }
    pause_until(deadline + 500).await;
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
    let damaged = rig.table().await;
    let sound = rig.table().await;
    rig.db
        .rows(&format!(
            "UPDATE turns SET notation = 'z9-z9' WHERE match_id = {} AND number = 2",
            damaged.id
        ))
        .await;

    let export = rig.setup.run(&["export"]).await;
    let mut records = record::read_bytes(&export.stdout).unwrap();
    assert_eq!(records.pop().unwrap().game, sound.game);
    assert!(said(&export, true).contains("game 1 is damaged"));

    let discord = &rig.discord;
    let [white, black] = &damaged.players;
    let ask = |user, command| discord.slash(user, damaged.place, command);
    assert_says(&ask(white, "games").await, "damaged");
    assert_says(&ask(black, "move").await, "Game 1 is damaged");
    let dm = discord.dm(white);
    discord.slash(white, dm, "computer").await;
    discord.board_after(dm, Mark::START).await;

    let moderator = User::moderator("Mo");
    let question = ask(&moderator, "abort").await;
    discord.press(&moderator, &question, "Confirm").await;
    assert_says(&damaged.result().await, "Game 1 is damaged");

    let question = ask(white, "forget-me").await;
    let erased = discord.press(white, &question, "Confirm").await;
    assert_says(&erased, "no longer know");
}

/// A limit on the size of files stands in for the end of the disk.
#[cfg(target_os = "linux")]
#[tokio::test]
async fn sqlite_on_a_full_disk_refuses_turns_and_recovers() {
    use std::{fs, os::unix::fs::PermissionsExt};

    use rustix::process::{Pid, Resource, Rlimit, prlimit};
    use sqlx::Row;

    let discord = Discord::start_with(options()).await;
    let setup = Setup::sqlite(&discord);
    // Unless the bot ignores SIGXFSZ, a write beyond the limit kills it instead of failing.
    let script = setup.folder().join("ignore-xfsz");
    let program = env!("CARGO_BIN_EXE_fanorona");
    let text = format!("#!/bin/sh\ntrap '' XFSZ\nexec '{program}' \"$@\"\n");
    fs::write(&script, text).unwrap();
    fs::set_permissions(&script, fs::Permissions::from_mode(0o700)).unwrap();
    let rig = Rig::launch(discord, Database::of(&setup), setup.with_program(script)).await;
    let mut table = rig.table().await;

    let limit_files_to = |bytes| {
        let limit = Rlimit {
            current: bytes,
            maximum: None,
        };
        prlimit(Pid::from_raw(rig.bot.pid() as i32), Resource::Fsize, limit).unwrap();
    };
    let log = fs::metadata(setup.folder().join("fanorona.db-wal")).unwrap();
    limit_files_to(Some(log.len()));
    a_turn_is_refused(&table).await;
    a_turn_is_refused(&table).await;

    limit_files_to(None);
    let reply = table.typing(table.turn()).await;
    assert!(
        !reply.content.contains(NOT_PLAYED),
        "the bot does not recover"
    );
    table.see(table.turn()).await;
    rig.db.check([&table]).await;
    let integrity: String = rig.db.rows("PRAGMA integrity_check").await[0].get(0);
    assert_eq!(integrity, "ok");
}

/// A trigger raises the server's own error, first at the statement and then at the commit.
#[tokio::test]
#[ignore = "needs FANORONA_TEST_POSTGRES"]
async fn postgres_on_a_full_disk_refuses_turns_and_recovers() {
    let rig = Rig::start().await;
    let mut table = rig.table().await;
    let function = "CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql
                    AS 'BEGIN RAISE disk_full; END'";
    rig.db.rows(function).await;
    for when in ["IMMEDIATE", "DEFERRED"] {
        let trigger = format!(
            "CREATE CONSTRAINT TRIGGER no_room AFTER INSERT ON outbox
             DEFERRABLE INITIALLY {when} FOR EACH ROW EXECUTE FUNCTION no_room()"
        );
        rig.db.rows(&trigger).await;
        a_turn_is_refused(&table).await;
        rig.db.rows("DROP TRIGGER no_room ON outbox").await;
        table.play().await;
    }
    rig.db.check([&table]).await;
}

#[tokio::test]
async fn a_newer_schema_is_refused_and_left_alone() {
    let mut rig = Rig::start().await;
    let table = rig.table().await;
    rig.bot.terminate().await;
    let newer = "
        INSERT INTO _sqlx_migrations (version, description, success, checksum, execution_time)
        SELECT 9999, 'newer', success, checksum, 0 FROM _sqlx_migrations WHERE version = 1";
    rig.db.rows(newer).await;
    for command in ["serve", "export", "doctor"] {
        let output = said(&rig.setup.run(&[command]).await, false);
        assert!(output.contains("newer version of fanorona"), "{command}");
    }
    assert_eq!(rig.discord.identifies().len(), 1);
    rig.db.check([&table]).await;
}
