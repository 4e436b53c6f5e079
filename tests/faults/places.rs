//! Channels and servers that shut the bot out, or vanish.

use fanorona_bot::rules::Color;

use crate::{
    faults::support::{Rig, Table, assert_flag_fell, eventually, now, pause_until, posts_to},
    standin::{Mark, Message, Permissions, SERVER, User},
};

#[tokio::test]
async fn a_game_outlasts_missing_permissions() {
    let rig = Rig::start().await;
    let discord = &rig.discord;
    let (mut muted, mut pictureless) = tokio::join!(rig.table(), rig.table());
    discord.set_app_permissions(muted.place, Permissions(0));
    discord.set_app_permissions(
        pictureless.place,
        Permissions::USUAL - Permissions::ATTACH_FILES,
    );
    for table in [&mut muted, &mut pictureless] {
        assert!(
            table.play().await.png().is_some(),
            "an answer needs no permission"
        );
        rig.db.settled_for(table).await;
    }

    rig.db.set_clocks(&format!("deadline = {}", now())).await;
    let result = pictureless.result().await;
    assert!(
        result.files.is_empty() && result.content.contains("stones"),
        "the board comes in words"
    );
    // The job tries once, and then the worker tries with the picture and without.
    let refusals = || discord.requests(&posts_to(muted.place)).get(2)?.status;
    assert_eq!(discord.until("a refusal", refusals).await, 403);
    assert_eq!(rig.db.termination(&muted).await.unwrap(), "timeout");

    discord.set_app_permissions(muted.place, Permissions::USUAL);
    assert!(muted.result().await.png().is_some());
    assert!(discord.requests(&posts_to(muted.place)).len() <= 5);
    rig.db.check([&muted, &pictureless]).await;
}

#[tokio::test]
async fn a_locked_threads_game_goes_on_in_its_channel() {
    let rig = Rig::start().await;
    let parent = rig.discord.channel(SERVER);
    let mut table = rig.table_in(rig.discord.thread(parent)).await;
    rig.discord.set_thread_locked(table.place, true);
    table.place = parent;
    table.board = rig.discord.board_after(parent, Mark::START).await;
    table.play().await;
    rig.db.check([&table]).await;
}

#[tokio::test]
async fn a_message_that_never_gets_through_is_given_up_and_blocks_nothing() {
    let rig = Rig::start().await;
    let table = rig.table().await;
    rig.discord.set_app_permissions(table.place, Permissions(0));
    rig.db.leave_time(&table, 0).await;
    rig.logged("a message of the outbox was not delivered")
        .await;
    let given_up = async || {
        rig.db
            .rows("UPDATE outbox SET attempts = 100, lease_until = 0")
            .await;
        rig.bot.log().contains("gave up a message")
    };
    eventually("the bot to give up", given_up).await;
    let next = rig.table_in(table.place).await;
    rig.db.check([&table, &next]).await;
}

#[tokio::test]
async fn a_game_outlives_its_thread_or_channel() {
    let mut rig = Rig::start().await;
    let discord = rig.discord.clone();
    let parent = rig.discord.channel(SERVER);
    let (mut channel, mut thread, mut unheard) = tokio::join!(
        rig.table(),
        rig.table_in(discord.thread(parent)),
        rig.table()
    );
    discord.delete_channel(thread.place);
    thread.place = parent;
    thread.board = discord.board_after(parent, Mark::START).await;
    thread.play().await;

    discord.delete_channel(channel.place);
    rig.bot.kill().await;
    discord.delete_channel(unheard.place);
    rig.db
        .set_clocks(&format!(
            "remind_at = 0 WHERE id IN ({}, {})",
            channel.id, unheard.id
        ))
        .await;
    rig.bot.restart().await;
    eventually("both to be lost", async || {
        rig.db.count("showings WHERE presence = 'lost'").await == 2
    })
    .await;
    assert_eq!(discord.requests(&posts_to(unheard.place)).len(), 1);

    for table in [&mut channel, &mut unheard] {
        table.place = discord.channel(SERVER);
    }
    discord
        .slash(channel.waiter(), channel.place, "board")
        .await;
    let board = discord.board_after(channel.place, Mark::START).await;
    assert!(board.pings_only(channel.mover()));
    for table in [&mut channel, &mut unheard] {
        table.play().await;
        table.play().await;
    }
    rig.db.check([&channel, &thread, &unheard]).await;
}

/// Lets the flag fall where the bot can only answer. The result comes with the next tap.
async fn flag_and_tap(rig: &Rig, table: &Table, left: i64) -> Message {
    rig.db.leave_time(table, left).await;
    rig.db.ended(table).await;

    // By its next heartbeat the worker has had its chance to post a result, and has let go of it.
    let later_beats = format!("heartbeats WHERE beat_at > {}", now());
    eventually("the next heartbeat", async || {
        rig.db.count(&later_beats).await > 0
    })
    .await;

    rig.discord
        .press(table.waiter(), &table.board, "More")
        .await;
    table.result().await
}

#[tokio::test]
async fn flags_fall_on_a_server_that_has_only_the_commands() {
    let mut rig = Rig::start().await;
    let table = rig
        .table_in(rig.discord.channel(rig.discord.server_without_bot()))
        .await;
    rig.bot.restart().await;
    assert_flag_fell(
        &flag_and_tap(&rig, &table, -60_000).await,
        &table,
        Color::White,
    );
    assert_eq!(
        rig.db
            .count("servers WHERE had_bot = 0 AND removed_at IS NULL")
            .await,
        1
    );
    rig.db.check([&table]).await;
    assert!(rig.discord.requests("/channels/").is_empty());
}

#[tokio::test]
async fn a_game_that_began_without_the_bot_tells_its_flag_after_the_bot_has_joined() {
    let rig = Rig::start().await;
    let server = rig.discord.server_without_bot();
    let mut table = rig.table_in(rig.discord.channel(server)).await;
    rig.discord.join_server(server);
    table.play().await;
    rig.db.settled_for(&table).await;
    assert_flag_fell(&flag_and_tap(&rig, &table, 0).await, &table, Color::Black);
    rig.db.check([&table]).await;
}

#[tokio::test]
async fn where_the_bot_can_only_answer_a_fallen_flag_is_told_at_the_next_tap() {
    let rig = Rig::start().await;
    let players = ["Ann", "Bo"].map(|name| User::new(name).with_app());
    let mut table = Table::open(&rig.discord, rig.discord.group_dm(), players, "dimy").await;
    table.play().await;
    table.play().await;
    rig.db.settled_for(&table).await;
    assert_flag_fell(&flag_and_tap(&rig, &table, 0).await, &table, Color::White);
    rig.db.check([&table]).await;
    assert_eq!(rig.discord.requests(&posts_to(table.place)).len(), 0);
}

#[tokio::test]
async fn a_removal_stops_a_servers_clocks_and_an_outage_is_no_removal() {
    let mut rig = Rig::start().await;
    let discord = rig.discord.clone();
    let down = discord.server();
    let gone = discord.server();
    let gone_unheard = discord.server();
    let mut tables = Vec::new();
    for server in [down, gone, gone_unheard] {
        tables.push(rig.table_in(discord.channel(server)).await);
    }
    let removed = async |rig: &Rig, count| {
        eventually("removals", async || {
            rig.db.count("servers WHERE removed_at IS NOT NULL").await == count
        })
        .await;
    };

    discord.server_outage(down);
    discord.leave_server(gone);
    removed(&rig, 1).await;
    assert_eq!(
        rig.db
            .number("SELECT guild_id FROM servers WHERE removed_at IS NOT NULL")
            .await,
        gone.0 as i64
    );
    rig.bot.kill().await;
    discord.leave_server(gone_unheard);
    rig.bot.restart().await;
    removed(&rig, 2).await;

    let deadlines = [
        rig.db.leave_time(&tables[1], 3000).await,
        rig.db.leave_time(&tables[2], 3000).await,
    ];
    pause_until(deadlines[1] + 1000).await;
    for (table, deadline) in tables[1..].iter().zip(deadlines) {
        assert_eq!(rig.db.deadline(table).await, deadline);
    }

    for table in &mut tables {
        discord.join_server(table.place.server.unwrap());
        table.play().await;
    }
    removed(&rig, 0).await;
    rig.db.check(&tables).await;
    assert!(
        discord
            .slash(&User::new("Cy"), tables[1].place, "board")
            .await
            .png()
            .is_some()
    );
}
