//! From one machine with SQLite to several with PostgreSQL.

use std::time::{Duration, Instant};

use crate::{
    faults::support::{Database, Rig, Table, eventually, options, pause, said},
    standin::{Discord, Mark, Postgres, SERVER, Setup, Shard, User},
};

#[tokio::test]
#[ignore = "needs FANORONA_TEST_POSTGRES"]
async fn each_process_restarts_while_the_others_games_go_on_and_its_own_lose_no_time() {
    let discord = Discord::start_with(options()).await;
    let setup = Setup::new(&discord).await;
    let launch = |shards| {
        Rig::launch(
            discord.clone(),
            Database::of(&setup),
            setup.with_env("FANORONA_SHARDS", shards),
        )
    };
    // Both find the database empty, and only one may create its tables.
    let mut rigs: [Rig; 2] = tokio::join!(launch("0/2"), launch("1/2")).into();
    let (db, servers) = (
        Database::of(&setup),
        [0, 1].map(|index| discord.server_on(Shard { index, count: 2 })),
    );
    for (away, there) in [(0, 1), (1, 0)] {
        let table_on = |shard: usize| rigs[shard].table_in(discord.channel(servers[shard]));
        let (mut waiting, mut playing, flagged) =
            tokio::join!(table_on(away), table_on(there), table_on(there));
        let (deadline, others) = (
            db.leave_time(&waiting, 3000).await,
            db.leave_time(&playing, 600_000).await,
        );
        rigs[away].bot.kill().await;
        let killed = Instant::now();
        db.leave_time(&flagged, 500).await;
        flagged.result().await;
        pause(3000).await;
        assert_eq!(
            db.deadline(&waiting).await,
            deadline,
            "nobody serves another process's flags"
        );
        let absence = killed.elapsed().as_millis() as i64;
        rigs[away].bot.restart().await;
        eventually("the time to be given back", async || {
            db.deadline(&waiting).await >= deadline + absence
        })
        .await;
        waiting.play().await;
        assert_eq!(
            db.deadline(&playing).await,
            others,
            "only the shard that was away gains time"
        );
        rigs[away].bot.terminate().await;
        playing.play().await;
        rigs[away].bot.restart().await;
        db.check([&waiting, &playing, &flagged]).await;
    }
}

#[tokio::test]
#[ignore = "needs FANORONA_TEST_POSTGRES"]
async fn strangers_meet_across_processes_and_only_the_absent_sides_clock_stands_still() {
    let discord = Discord::start_with(options()).await;
    let setup = Setup::new(&discord).await;
    let launch = |shards| {
        Rig::launch(
            discord.clone(),
            Database::of(&setup),
            setup.with_env("FANORONA_SHARDS", shards),
        )
    };
    let mut rigs: [Rig; 2] = tokio::join!(launch("0/2"), launch("1/2")).into();
    let [(first, _), (second, _)] = discord.identifies()[..] else {
        panic!("each identifies once")
    };
    assert!(
        second - first >= Duration::from_secs(5),
        "they identified together"
    );
    let places = [0, 1].map(|index| discord.channel(discord.server_on(Shard { index, count: 2 })));
    let seek = async |shard: usize| {
        let user = User::new(["Ann", "Bo"][shard]);
        discord.slash(&user, places[shard], "seek").await;
        (user, discord.board_after(places[shard], Mark::START).await)
    };
    let (db, mut table) = (
        Database::of(&setup),
        Table::of_strangers(&discord, tokio::join!(seek(0), seek(1)).into(), "standard"),
    );
    table.play().await;
    table.play().await;

    let blacks = usize::from(table.waiters_place() == places[1]);
    db.settled_for(&table).await;
    rigs[blacks].bot.kill().await;
    let whites_deadline = db.leave_time(&table, 600_000).await;
    pause(1000).await;
    assert_eq!(db.deadline(&table).await, whites_deadline);
    table.play().await;
    db.settled_for(&table).await;
    db.leave_time(&table, 2000).await;
    pause(2500).await;
    assert_eq!(db.termination(&table).await, None, "Black's shard is away");
    rigs[blacks].bot.restart().await;
    table.play().await;
    db.settled_for(&table).await;
    rigs[blacks].bot.kill().await;
    db.leave_time(&table, 0).await;
    eventually("White's flag", async || {
        db.termination(&table).await.is_some()
    })
    .await;
    rigs[blacks].bot.restart().await;
    db.check([&table]).await;
}

#[tokio::test]
#[ignore = "needs FANORONA_TEST_POSTGRES"]
async fn play_carries_on_in_postgres_after_copy_to() {
    let discord = Discord::start_with(options()).await;
    let (sqlite, postgres) = (Setup::sqlite(&discord), Postgres::from_env().await.unwrap());
    let mut old = Rig::launch(discord.clone(), Database::of(&sqlite), sqlite.clone()).await;
    let (mut live, offered, finished) = tokio::join!(old.table(), old.table(), old.table());
    finished.resignation(finished.mover()).await.await;
    let offer = Table::offer(
        &discord,
        offered.place,
        discord.slash(offered.mover(), offered.place, "draw"),
    )
    .await;
    let (seeker, seekers_place) = (User::new("Cy"), discord.channel(SERVER));
    discord.slash(&seeker, seekers_place, "seek").await;
    old.bot.terminate().await;

    assert!(said(&sqlite.run(&["copy-to", &postgres.url]).await, true).contains("verified"));
    assert!(said(&sqlite.run(&["copy-to", &postgres.url]).await, false).contains("not empty"));
    let moved = sqlite.with_env("DATABASE_URL", &postgres.url);
    assert_eq!(
        said(&moved.run(&["export"]).await, true),
        said(&sqlite.run(&["export"]).await, true)
    );

    let new = Rig::launch(discord.clone(), Database::of(&moved), moved).await;
    live.play().await;
    discord.press(offered.waiter(), &offer, "Accept").await;
    assert!(offered.result().await.content.contains("Draw by agreement"));
    let fresh = new.table().await;
    assert_eq!(fresh.id, 4);
    discord
        .slash(&User::new("Di"), discord.channel(SERVER), "seek")
        .await;
    discord.board_after(seekers_place, Mark::START).await;
    new.db.check([&live, &offered, &finished, &fresh]).await;
}
