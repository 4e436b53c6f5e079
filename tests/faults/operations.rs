//! What an operator relies on: health checks, logs, `doctor`, backups and SIGTERM.

use std::{fs, time::Duration};

use rustix::process::Signal;
use serde_json::Value;

use crate::{
    faults::support::{CALLBACKS, Database, Rig, Table, assert_says, eventually, options, said},
    standin::{
        APPLICATION, Discord, Failure, Options, Permissions, SERVER, Setup, TOKEN, TOKEN_PREFIX,
        User,
    },
};

#[tokio::test]
async fn health_and_metrics_tell_the_truth() {
    let rig = Rig::start().await;
    let table = rig.table().await;
    rig.discord.slash(table.waiter(), table.place, "move").await;
    assert_eq!(rig.get("/healthz").await, (200, "ok\n".into()));
    assert_eq!(rig.get("/readyz").await, (200, "ready\n".into()));
    for line in [
        r#"fanorona_requests_total{kind="move",outcome="done"} 2"#,
        r#"fanorona_requests_total{kind="move",outcome="refused"} 1"#,
        r#"fanorona_deliveries_total{outcome="delivered"} 3"#,
        "fanorona_request_seconds_count 5",
        "fanorona_live_matches 1",
        "fanorona_owed 0",
        "fanorona_connected_shards 1",
        "# EOF",
    ] {
        eventually(line, async || {
            let (_, metrics) = rig.get("/metrics").await;
            metrics.lines().any(|found| found == line)
        })
        .await;
    }
}

#[tokio::test]
async fn the_images_health_check_passes_only_while_the_bot_is_ready() {
    let dockerfile = include_str!("../../Dockerfile");
    assert!(dockerfile.contains("ENV FANORONA_LISTEN=127.0.0.1:"));
    let is_check = |line: &&str| line.starts_with("HEALTHCHECK");
    let check = dockerfile.lines().find(is_check).unwrap();
    assert!(check.ends_with(r#"CMD ["fanorona", "health"]"#));

    let rig = Rig::start().await;
    let log = rig.bot.log();
    let (_, rest) = log.split_once("address=127.0.0.1:").unwrap();
    let port = rest.split_whitespace().next().unwrap();
    let health = async |host: &str, passes| {
        let setup = rig
            .setup
            .with_env("FANORONA_LISTEN", &format!("{host}:{port}"));
        said(&setup.run(&["health"]).await, passes)
    };
    rig.readiness_becomes(200).await;
    for host in ["127.0.0.1", "0.0.0.0"] {
        assert_eq!(health(host, true).await, "ready\n");
    }

    rig.discord.reject_sessions(Some(4000));
    rig.discord.drop_gateway();
    rig.readiness_becomes(503).await;
    assert!(
        health("127.0.0.1", false)
            .await
            .contains("a shard is not connected")
    );
    rig.bot.signal(Signal::STOP);
    assert!(health("127.0.0.1", false).await.contains("no bot answers"));

    let unset = rig.setup.without_env("FANORONA_LISTEN");
    assert!(said(&unset.run(&["health"]).await, false).contains("FANORONA_LISTEN is not set"));
}

#[tokio::test]
async fn json_logs_hold_no_token_even_when_requests_fail() {
    let verbose = |setup: &Setup| {
        setup
            .with_env("FANORONA_LOG_FORMAT", "json")
            .with_env("FANORONA_LOG", "debug")
            .with_env("RUST_LOG", "trace")
    };
    let mut rig = Rig::start_with(options(), verbose).await;
    let mut table = rig.table().await;
    for failure in [Failure::UNKNOWN_INTERACTION, Failure::Hang] {
        rig.discord.fail(CALLBACKS, failure, 1);
        table.play().await;
    }
    assert!(rig.bot.terminate().await.success());

    let log = rig.bot.log();
    let lines: Vec<Value> = log
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    for line in &lines {
        for field in ["timestamp", "level", "message"] {
            assert!(line[field].is_string(), "{line} has no {field}");
        }
    }
    let is_failure = |line: &&Value| line["level"] == "WARN" && line["error"].is_string();
    assert_eq!(lines.iter().filter(is_failure).count(), 2);
    assert!(!log.contains(TOKEN) && !log.contains(TOKEN_PREFIX));
}

#[tokio::test]
async fn doctor_checks_everything_and_names_what_is_wrong() {
    let discord = Discord::start_with(options()).await;
    let setup = Setup::new(&discord).await;
    said(
        &setup.run(&["tablebase", "build", "--stones", "2"]).await,
        true,
    );
    let report = said(&setup.run(&["doctor"]).await, true);
    let link = format!(
        "client_id={APPLICATION}&scope=bot+applications.commands&permissions={}",
        Permissions::USUAL.0
    );
    assert!(
        report.contains(&link) && report.contains("complete up to 2 stones"),
        "{report}"
    );
    assert!(
        setup.is_postgres() || report.contains("does not exist yet"),
        "{report}"
    );
    assert!(
        !setup.folder().join("fanorona.db").exists(),
        "an empty database would pass for the bot's"
    );

    let mut tables = fs::read_dir(setup.folder().join("tables")).unwrap();
    let table = tables.next().unwrap().unwrap().path();
    fs::write(table, "damaged").unwrap();
    fs::write(setup.folder().join("junk.db"), [7; 4096]).unwrap();
    discord.fail("GET /oauth2/", Failure::UNAUTHORIZED, 1);
    let broken = setup.with_env("DATABASE_URL", "sqlite:junk.db");
    let report = said(&broken.run(&["doctor"]).await, false);
    for finding in [
        "FAILED  database",
        "FAILED  Discord: Discord rejected the token",
        "is damaged",
        "2 of 5",
    ] {
        assert!(
            report.contains(finding) && !report.contains(TOKEN),
            "{report}"
        );
    }
    assert!(discord.identifies().is_empty());
}

async fn doctor_cannot_write(setup: &Setup, cause: &str) {
    let report = said(&setup.run(&["doctor"]).await, false);
    assert!(
        report.contains("FAILED  database: cannot write to") && report.contains(cause),
        "{report}"
    );
}

#[tokio::test]
async fn doctor_fails_a_sqlite_file_that_can_only_be_read() {
    let setup = Setup::sqlite(&Discord::start().await);
    let mut bot = setup.launch().await;
    said(&setup.run(&["doctor"]).await, true);
    bot.terminate().await;

    // A file's permissions would not hold back a test that runs as root.
    let read_only = setup.with_env("DATABASE_URL", "sqlite:fanorona.db?mode=ro");
    doctor_cannot_write(&read_only, "readonly").await;
    let trials = "sqlite_schema WHERE name LIKE '%write_check'";
    assert_eq!(Database::of(&setup).count(trials).await, 0);
}

#[tokio::test]
#[ignore = "needs FANORONA_TEST_POSTGRES"]
async fn doctor_fails_a_postgres_that_is_read_only_or_withholds_a_right() {
    let setup = Setup::new(&Discord::start().await).await;
    let db = Database::of(&setup);
    let standby = setup.with_env("PGOPTIONS", "-c default_transaction_read_only=on");
    doctor_cannot_write(&standby, "read-only").await;
    setup.launch().await.terminate().await;
    doctor_cannot_write(&standby, "read-only").await;

    // Nothing can be withheld from a superuser, who therefore takes a lesser role.
    let superusers = "pg_roles WHERE rolname = current_user AND rolsuper";
    let limited = if db.count(superusers).await > 0 {
        setup.with_env("PGOPTIONS", "-c role=pg_read_all_data")
    } else {
        setup.clone()
    };
    db.rows("GRANT ALL ON SCHEMA public TO PUBLIC").await;
    db.rows("GRANT ALL ON ALL TABLES IN SCHEMA public TO PUBLIC")
        .await;
    said(&limited.run(&["doctor"]).await, true);
    db.rows("REVOKE INSERT ON turns FROM PUBLIC, CURRENT_USER")
        .await;
    doctor_cannot_write(&limited, "INSERT").await;
}

#[tokio::test]
async fn a_backup_of_a_live_database_can_be_restored() {
    let discord = Discord::start_with(options()).await;
    let setup = Setup::sqlite(&discord);
    let mut rig = Rig::launch(discord.clone(), Database::of(&setup), setup.clone()).await;
    let (mut busy, finished) = tokio::join!(rig.table(), rig.table());
    finished.resign(finished.mover()).await;
    let (output, ()) = tokio::join!(setup.run(&["backup", "saved.db"]), async {
        for _ in 0..8 {
            busy.play().await;
        }
    });
    said(&output, true);
    assert!(said(&setup.run(&["backup", "saved.db"]).await, false).contains("never overwrites"));
    rig.bot.kill().await;

    let restored = Setup::sqlite(&discord);
    let backup = setup.folder().join("saved.db");
    said(
        &restored.run(&["restore", backup.to_str().unwrap()]).await,
        true,
    );
    let rig = Rig::launch(discord.clone(), Database::of(&restored), restored).await;
    let kept = rig.db.turns(&busy).await.len();
    assert!(kept >= 2);
    busy.game.truncate(kept);
    busy.play().await;
    rig.db.check([&busy, &finished]).await;
    assert_eq!(rig.db.count("ledger").await, 4);
}

#[tokio::test]
async fn sigterm_finishes_the_work_in_hand() {
    let mut rig = Rig::start().await;
    let (mut uploading, mut waiting) = tokio::join!(rig.table(), rig.table());
    let answered = rig.discord.requests(CALLBACKS).len();
    rig.discord
        .fail(CALLBACKS, Failure::Delay(Duration::from_secs(2)), 1);
    let turn = uploading.send();
    rig.discord
        .until("the upload", || {
            rig.discord.requests(CALLBACKS).get(answered).cloned()
        })
        .await;

    let lock = rig.db.lock().await;
    waiting.typing(waiting.turn()).send().first_response().await;
    rig.bot.signal(Signal::TERM);
    rig.discord
        .until("the gateway to close", || {
            rig.discord.connected_shards().is_empty().then_some(())
        })
        .await;
    drop(lock);
    assert!(rig.bot.exited().await.success());
    uploading.see(turn).await;
    waiting.see(waiting.turn()).await;
    rig.db.check([&uploading, &waiting]).await;
}

#[tokio::test]
async fn sigterm_does_not_wait_for_a_hung_request_whose_board_stays_owed() {
    let mut rig = Rig::start().await;
    let mut table = rig.table().await;
    let answered = rig.discord.requests(CALLBACKS).len();
    rig.discord.fail("POST /", Failure::Hang, usize::MAX);
    let turn = table.send();
    rig.discord
        .until("the upload", || {
            rig.discord.requests(CALLBACKS).get(answered).cloned()
        })
        .await;
    assert!(rig.bot.terminate().await.success());
    assert!(rig.bot.log().contains("stopping with work in hand"));

    rig.discord.recover();
    rig.bot.restart().await;
    table.see(turn).await;
    rig.db.check([&table]).await;
}

#[tokio::test]
async fn doctor_names_the_cure_for_each_setting_of_the_application() {
    let discord = Discord::start().await;
    let setup = Setup::sqlite(&discord);
    discord.configure(|application| application.installs_bot = false);
    assert!(
        said(&setup.run(&["doctor"]).await, true)
            .contains("warning Discord: Add App brings only the commands")
    );

    discord.configure(|application| {
        application.has_interactions_endpoint = true;
        application.requires_code_grant = true;
    });
    let report = said(&setup.run(&["doctor"]).await, false);
    assert!(
        report.contains("clear it on the developer portal")
            && report.contains("switch off Requires OAuth2"),
        "{report}"
    );
}

#[tokio::test]
async fn doctor_mends_the_install_settings_only_when_asked_and_only_once() {
    const EDITS: &str = "PATCH /applications/@me";
    // An application lacks the bot or only its permissions, and may have user installs off.
    for (installs_bot, allows_user_installs, tls) in [(false, true, true), (true, false, false)] {
        let discord = Discord::start_with(Options { tls, ..options() }).await;
        let setup = Setup::sqlite(&discord);
        discord.configure(|application| {
            application.installs_bot = installs_bot;
            application.install_permissions = Permissions::VIEW_CHANNEL;
            application.allows_user_installs = allows_user_installs;
        });
        assert!(said(&setup.run(&["doctor"]).await, true).contains("doctor --fix"));
        assert!(discord.requests(EDITS).is_empty());

        let fix = async |succeeds| said(&setup.run(&["doctor", "--fix"]).await, succeeds);
        discord.fail(EDITS, Failure::FORBIDDEN, 1);
        assert!(fix(false).await.contains("cannot set the install settings"));
        let report = fix(true).await;
        assert!(
            report.contains("fixed") && report.contains("ok      Discord"),
            "{report}"
        );
        let application = discord.application();
        assert!(application.installs_bot);
        assert_eq!(application.install_permissions, Permissions::USUAL);
        assert_eq!(application.allows_user_installs, allows_user_installs);

        assert!(!fix(true).await.contains("fixed"));
        assert_eq!(discord.requests(EDITS).len(), 2);
    }
}

#[tokio::test]
async fn after_a_restore_a_button_never_acts_on_what_has_taken_its_number() {
    let discord = Discord::start().await;
    let setup = Setup::sqlite(&discord);
    let place = discord.channel(SERVER);
    let challenge = |name| discord.slash(&User::new(name), place, "challenge");
    let mut bot = setup.launch().await;
    said(&setup.run(&["backup", "saved.db"]).await, true);
    let old = Table::offer(&discord, place, challenge("Ann").with("rated", false)).await;
    bot.terminate().await;

    // With the old file lost, nothing says which numbers were used.
    fs::remove_file(setup.folder().join("fanorona.db")).unwrap();
    said(&setup.run(&["restore", "saved.db"]).await, true);
    let _bot = setup.launch().await;

    let new = Table::offer(&discord, place, challenge("Cy")).await;
    assert!(
        new.button("Accept")
            .unwrap()
            .custom_id
            .starts_with("accept:1~")
    );
    let bo = User::new("Bo");
    assert_says(&discord.press(&bo, &old, "Accept").await, "expired");
    assert_says(&discord.press_id(&bo, &old, "accept:1").await, "expired");
}
