//! From one machine with SQLite to several with PostgreSQL.

use std::time::Instant;

use crate::{
    faults::support::{Database, Rig, Table, eventually, options, pause, said},
    standin::{Discord, Postgres, Setup, Shard},
};

#[tokio::test]
#[ignore = "needs FANORONA_TEST_POSTGRES"]
async fn each_process_restarts_while_the_others_games_go_on_and_its_own_lose_no_time() {
    let discord = Discord::start_with(options()).await;
    let setup = Setup::new(&discord).await;
    let launch = |shards| Rig::launch(discord.clone(), Database::of(&setup), setup.with_env("FANORONA_SHARDS", shards));
    // Both find the database empty, and only one may create its tables.
    let mut rigs: [Rig; 2] = tokio::join!(launch("0/2"), launch("1/2")).into();
    let (db, servers) = (Database::of(&setup), [0, 1].map(|index| discord.server_on(Shard { index, count: 2 })));
    for (away, there) in [(0, 1), (1, 0)] {
        let table_on = |shard: usize| rigs[shard].table_in(discord.channel(servers[shard]));
        let (mut waiting, mut playing, flagged) = tokio::join!(table_on(away), table_on(there), table_on(there));
        let (deadline, others) = (db.leave_time(&waiting, 3000).await, db.leave_time(&playing, 600_000).await);
        rigs[away].bot.kill().await;
        let killed = Instant::now();
        db.leave_time(&flagged, 500).await;
        flagged.result().await;
        pause(3000).await;
        assert_eq!(db.deadline(&waiting).await, deadline, "nobody serves another process's flags");
        let absence = killed.elapsed().as_millis() as i64;
        rigs[away].bot.restart().await;
        eventually("the time to be given back", async || db.deadline(&waiting).await >= deadline + absence).await;
        waiting.play().await;
        assert_eq!(db.deadline(&playing).await, others, "only the shard that was away gains time");
        rigs[away].bot.terminate().await;
        playing.play().await;
        rigs[away].bot.restart().await;
        db.check([&waiting, &playing, &flagged]).await;
    }
}

#[tokio::test]
#[ignore = "needs FANORONA_TEST_POSTGRES"]
async fn play_carries_on_in_postgres_after_copy_to() {
    let discord = Discord::start_with(options()).await;
    let (sqlite, postgres) = (Setup::sqlite(&discord), Postgres::from_env().await.unwrap());
    let mut old = Rig::launch(discord.clone(), Database::of(&sqlite), sqlite.clone()).await;
    let (mut live, offered, finished) = tokio::join!(old.table(), old.table(), old.table());
    finished.resignation(finished.mover()).await.await;
    let offer = Table::offer(&discord, offered.place, discord.slash(offered.mover(), offered.place, "draw")).await;
    old.bot.terminate().await;

    assert!(said(&sqlite.run(&["copy-to", &postgres.url]).await, true).contains("verified"));
    assert!(said(&sqlite.run(&["copy-to", &postgres.url]).await, false).contains("not empty"));
    let moved = sqlite.with_env("DATABASE_URL", &postgres.url);
    assert_eq!(said(&moved.run(&["export"]).await, true), said(&sqlite.run(&["export"]).await, true));

    let new = Rig::launch(discord.clone(), Database::of(&moved), moved).await;
    live.play().await;
    discord.press(offered.waiter(), &offer, "Accept").await;
    assert!(offered.result().await.content.contains("Draw by agreement"));
    let fresh = new.table().await;
    assert_eq!(fresh.id, 4);
    new.db.check([&live, &offered, &finished, &fresh]).await;
}
