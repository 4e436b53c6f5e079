//! Several processes on one PostgreSQL, and the move there from SQLite.

use std::time::{Duration, Instant};

use crate::{
    faults::support::{
        Database, Link, Relay, Rig, Table, eventually, options, pause, pause_until, said,
    },
    standin::{Discord, Mark, Place, Postgres, SERVER, ServerId, Setup, Shard, User},
};

/// Starts a process for each of two shards. Both find the database empty, and only one may create
/// its tables.
async fn two_processes(discord: &Discord) -> [Rig; 2] {
    let setup = Setup::new(discord).await;
    let launch = |shards| {
        let own = setup.with_env("FANORONA_SHARDS", shards);
        Rig::launch(discord.clone(), Database::of(&setup), own)
    };
    tokio::join!(launch("0/2"), launch("1/2")).into()
}

fn a_server_on_each_shard(discord: &Discord) -> [ServerId; 2] {
    [0, 1].map(|index| discord.server_on(Shard { index, count: 2 }))
}

/// A game between someone in each place, who have both moved.
async fn strangers_in(discord: &Discord, places: [Place; 2]) -> Table {
    let seek = async |name, place| {
        let user = User::new(name);
        discord.slash(&user, place, "seek").await;
        (user, discord.board_after(place, Mark::START).await)
    };
    let sides = tokio::join!(seek("Ann", places[0]), seek("Bo", places[1]));
    let mut table = Table::of_strangers(discord, sides.into(), "standard");
    table.play().await;
    table.play().await;
    table
}

#[tokio::test]
#[ignore = "needs FANORONA_TEST_POSTGRES"]
async fn a_flag_waits_for_a_timely_act_that_reached_a_slower_process() {
    let discord = Discord::start_with(options()).await;
    let setup = Setup::new(&discord).await;
    let launch = async |shards| {
        let relay = Relay::before(&setup.database_url()).await;
        let own = setup
            .with_env("FANORONA_SHARDS", shards)
            .with_env("DATABASE_URL", &relay.url);
        let rig = Rig::launch(discord.clone(), Database::of(&setup), own).await;
        (rig, relay)
    };
    let processes: [_; 2] = tokio::join!(launch("0/2"), launch("1/2")).into();
    let places = a_server_on_each_shard(&discord).map(|server| discord.channel(server));
    let table = strangers_in(&discord, places).await;
    let (rig, relay) = &processes[usize::from(table.waiters_place() == places[1])];
    rig.db.settled_for(&table).await;

    let waiter = table.waiter();
    let question = discord.slash(waiter, table.waiters_place(), "resign").await;
    relay.set(Link::Slow(1000));
    let deadline = rig.db.leave_time(&table, 700).await;
    discord.press(waiter, &question, "Confirm").send();
    pause_until(deadline + 2000).await;
    relay.set(Link::Up);
    rig.db.ended(&table).await;
    assert_eq!(rig.db.termination(&table).await.unwrap(), "resignation");
}

#[tokio::test]
#[ignore = "needs FANORONA_TEST_POSTGRES"]
async fn each_process_restarts_while_the_others_games_go_on_and_its_own_lose_no_time() {
    let discord = Discord::start_with(options()).await;
    let mut rigs = two_processes(&discord).await;
    let db = rigs[0].db.clone();
    let servers = a_server_on_each_shard(&discord);
    for (away, there) in [(0, 1), (1, 0)] {
        let table_on = |shard: usize| rigs[shard].table_in(discord.channel(servers[shard]));
        let (mut waiting, mut playing, flagged) =
            tokio::join!(table_on(away), table_on(there), table_on(there));
        let deadline = db.leave_time(&waiting, 3000).await;
        let others_deadline = db.leave_time(&playing, 600_000).await;

        rigs[away].bot.kill().await;
        let killed = Instant::now();
        db.leave_time(&flagged, 500).await;
        flagged.result().await;
        pause_until(deadline + 1000).await;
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
            others_deadline,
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
    let mut rigs = two_processes(&discord).await;
    let db = rigs[0].db.clone();
    let [(first, _), (second, _)] = discord.identifies()[..] else {
        panic!("each identifies once")
    };
    assert!(
        second - first >= Duration::from_secs(5),
        "they identified together"
    );

    let places = a_server_on_each_shard(&discord).map(|server| discord.channel(server));
    let mut table = strangers_in(&discord, places).await;

    // White's clock runs while Black's process is away, and Black's clock stands still.
    let blacks_shard = places
        .iter()
        .position(|&place| place == table.waiters_place())
        .unwrap();
    let blacks_bot = &mut rigs[blacks_shard].bot;
    db.settled_for(&table).await;
    blacks_bot.kill().await;
    let whites_deadline = db.leave_time(&table, 600_000).await;
    pause(1000).await;
    assert_eq!(db.deadline(&table).await, whites_deadline);
    table.play().await;
    db.settled_for(&table).await;
    let blacks_deadline = db.leave_time(&table, 2000).await;
    pause_until(blacks_deadline + 500).await;
    assert_eq!(db.termination(&table).await, None, "Black's shard is away");
    blacks_bot.restart().await;
    table.play().await;
    db.settled_for(&table).await;
    blacks_bot.kill().await;
    db.leave_time(&table, 0).await;
    db.ended(&table).await;
    blacks_bot.restart().await;
    db.check([&table]).await;
}

#[tokio::test]
#[ignore = "needs FANORONA_TEST_POSTGRES"]
async fn play_carries_on_in_postgres_after_copy_to() {
    let discord = Discord::start_with(options()).await;
    let sqlite = Setup::sqlite(&discord);
    let postgres = Postgres::from_env().await.unwrap();
    let mut old = Rig::launch(discord.clone(), Database::of(&sqlite), sqlite.clone()).await;
    let (mut live, offered, finished) = tokio::join!(old.table(), old.table(), old.table());
    finished.resign(finished.mover()).await;
    let draw = discord.slash(offered.mover(), offered.place, "draw");
    let offer = Table::offer(&discord, offered.place, draw).await;
    let seeker = User::new("Cy");
    let seekers_place = discord.channel(SERVER);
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
