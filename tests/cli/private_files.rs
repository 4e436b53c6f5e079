//! Who can read the bot's files, and how long its copies are kept.
#![cfg(unix)]

use std::{
    fs::{self, File, Permissions},
    os::unix::fs::{PermissionsExt, symlink},
    time::{Duration, SystemTime},
};

use super::{
    backups::{RELEASED, export, with_database},
    fails, offline, piped, prints,
};
use crate::standin::{Discord, SERVER, Setup, User};

const LIVE_FILES: [&str; 3] = ["fanorona.db", "fanorona.db-wal", "fanorona.db-shm"];

#[track_caller]
fn assert_modes(setup: &Setup, names: &[&str], expected: u32) {
    for name in names {
        let metadata = setup.folder().join(name).metadata().expect(name);
        let mode = metadata.permissions().mode() & 0o777;
        assert_eq!(mode, expected, "{name} has the mode {mode:o}");
    }
}

/// Leaves the file as earlier versions did.
fn open_to_all(setup: &Setup, name: &str) {
    fs::set_permissions(setup.folder().join(name), Permissions::from_mode(0o644)).unwrap();
}

fn write_aged(setup: &Setup, name: &str, days: u64) {
    let file = File::create(setup.folder().join(name)).unwrap();
    let age = Duration::from_hours(24 * days);
    file.set_modified(SystemTime::now() - age).unwrap();
    open_to_all(setup, name);
}

#[tokio::test]
async fn a_database_is_private_and_becomes_so_if_it_was_not() {
    let discord = Discord::start().await;
    let setup = Setup::sqlite(&discord);
    let _bot = setup.launch().await;
    // The log is there once the bot has used the database.
    let place = discord.channel(SERVER);
    discord.slash(&User::new("Ann"), place, "games").await;
    assert_modes(&setup, &LIVE_FILES, 0o600);

    for name in LIVE_FILES {
        open_to_all(&setup, name);
    }
    export(&setup).await;
    assert_modes(&setup, &LIVE_FILES, 0o600);
}

#[tokio::test]
async fn every_copy_of_a_database_that_all_could_read_is_private() {
    let setup = with_database(RELEASED).await;
    open_to_all(&setup, "fanorona.db");
    prints(&setup, &["backup", "saved.db"]).await;
    assert_modes(&setup, &["saved.db"], 0o600);

    open_to_all(&setup, "saved.db");
    prints(&setup, &["restore", "saved.db"]).await;
    assert_modes(&setup, &["fanorona.db", "fanorona.db.replaced-1"], 0o600);

    open_to_all(&setup, "fanorona.db");
    export(&setup).await;
    let upgraded = ["fanorona.db", "fanorona.db.before-upgrade-1"];
    assert_modes(&setup, &upgraded, 0o600);
    assert_modes(&setup, &["saved.db"], 0o644);
}

#[tokio::test]
async fn the_consoles_files_are_private() {
    let setup = offline().await;
    let folder = setup.folder().join("console");
    fs::create_dir(&folder).unwrap();
    fs::set_permissions(folder, Permissions::from_mode(0o755)).unwrap();

    piped(&setup, &["play"], b"/computer color:white\n").await;
    assert_modes(&setup, &["console.db", "console/board.png"], 0o600);
    assert_modes(&setup, &["console"], 0o700);
}

#[tokio::test]
async fn the_bots_own_copies_go_after_30_days_and_nothing_else() {
    let expired = [
        "fanorona.db.before-upgrade-1",
        "fanorona.db.replaced-12",
        "fanorona.db.replaced-12-wal",
        "fanorona.db.replaced-13-wal",
        "fanorona-unfinished-a1B2c3",
    ];
    let recent = ["fanorona.db.before-upgrade-2", "fanorona.db.replaced-1"];
    let operators = [
        "saved.db",
        "fanorona.db.bak",
        "fanorona.db.before-upgrade",
        "fanorona.db.before-upgrade-01",
        "fanorona.db.before-upgrade-2026",
        "fanorona.db.before-upgrade-2026-12-1",
        "fanorona.db.before-upgrade-1.keep",
        "other.db.replaced-1",
        "fanorona-unfinished-games.txt",
    ];
    let setup = Setup::sqlite(&Discord::start().await);
    for name in expired.iter().chain(&operators) {
        write_aged(&setup, name, 31);
    }
    for name in recent {
        write_aged(&setup, name, 29);
    }
    write_aged(&setup, "fanorona.db.replaced-1-wal", 31);
    symlink("saved.db", setup.folder().join("fanorona.db.replaced-2")).unwrap();

    let _bot = setup.launch().await;
    for name in expired {
        assert!(!setup.folder().join(name).exists(), "{name}");
    }
    assert_modes(&setup, &recent, 0o600);
    assert_modes(&setup, &["fanorona.db.replaced-1-wal"], 0o600);
    assert_modes(&setup, &operators, 0o644);
    assert_modes(&setup, &["fanorona.db.replaced-2"], 0o644);

    let named_as_a_copy = ["backup", "fanorona.db.before-upgrade-3"];
    fails(&setup, &named_as_a_copy, &["choose another name"]).await;
}
