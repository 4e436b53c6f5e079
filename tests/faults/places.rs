//! Channels and servers that shut the bot out, or vanish.

use crate::{
    faults::support::{Rig, eventually, now, pause, posts_to},
    standin::{Permissions, SERVER, User},
};

#[tokio::test]
async fn a_game_outlasts_missing_permissions_and_a_locked_thread() {
    let rig = Rig::start().await;
    let (discord, thread) = (&rig.discord, rig.discord.thread(rig.discord.channel(SERVER)));
    let (mut muted, mut pictureless, mut locked) = tokio::join!(rig.table(), rig.table(), rig.table_in(thread));
    discord.set_app_permissions(muted.place, Permissions(0));
    discord.set_app_permissions(pictureless.place, Permissions::USUAL - Permissions::ATTACH_FILES);
    for table in [&mut muted, &mut pictureless, &mut locked] {
        assert!(table.play().await.png().is_some(), "an answer needs no permission");
        rig.db.settled_for(table).await;
    }
    discord.set_thread_locked(thread, true);
    rig.db.rows(&format!("UPDATE matches SET deadline = {}", now())).await;
    let result = pictureless.result().await;
    assert!(result.files.is_empty() && result.content.contains("stones"), "the board comes in words");
    for table in [&muted, &locked] {
        let refusals = || discord.requests(&posts_to(table.place)).get(1)?.status;
        assert_eq!(discord.until("a refusal", refusals).await, 403);
        assert_eq!(rig.db.termination(table).await.unwrap(), "timeout");
    }
    discord.set_app_permissions(muted.place, Permissions::USUAL);
    discord.set_thread_locked(thread, false);
    for table in [&muted, &locked] {
        assert!(table.result().await.png().is_some());
        assert!(discord.requests(&posts_to(table.place)).len() <= 5);
    }
    rig.db.check([&muted, &pictureless, &locked]).await;
}

#[tokio::test]
async fn a_message_that_never_gets_through_is_given_up_and_blocks_nothing() {
    let rig = Rig::start().await;
    let table = rig.table().await;
    rig.discord.set_app_permissions(table.place, Permissions(0));
    rig.db.leave_time(&table, 0).await;
    rig.logged("an owed message was not delivered").await;
    let given_up = async || {
        rig.db.rows("UPDATE owed SET attempts = 100, lease_until = 0").await;
        rig.bot.log().contains("gave up a message")
    };
    eventually("the bot to give up", given_up).await;
    rig.db.check([&table, &rig.table_in(table.place).await]).await;
}

#[tokio::test]
async fn a_deleted_channel_or_thread_aborts_its_game_unrated() {
    let mut rig = Rig::start().await;
    let thread = rig.discord.thread(rig.discord.channel(SERVER));
    let (channel, thread, unheard) = tokio::join!(rig.table(), rig.table_in(thread), rig.table());
    let aborted = async |rig: &Rig, count| {
        eventually("aborts", async || rig.db.count("matches WHERE termination = 'aborted'").await == count).await;
    };
    rig.discord.delete_channel(channel.place);
    rig.discord.delete_channel(thread.place);
    aborted(&rig, 2).await;
    rig.bot.kill().await;
    rig.discord.delete_channel(unheard.place);
    rig.db.rows(&format!("UPDATE matches SET remind_at = 0 WHERE id = {}", unheard.id)).await;
    rig.bot.restart().await;
    aborted(&rig, 3).await;
    rig.db.check([&channel, &thread, &unheard]).await;
    assert_eq!(rig.discord.requests(&posts_to(unheard.place)).len(), 1);
}

#[tokio::test]
async fn a_removal_stops_a_servers_clocks_and_an_outage_is_no_removal() {
    let mut rig = Rig::start().await;
    let discord = rig.discord.clone();
    let [down, gone, gone_unheard] = [0; 3].map(|_| discord.server());
    let mut tables = Vec::new();
    for server in [down, gone, gone_unheard] {
        tables.push(rig.table_in(discord.channel(server)).await);
    }
    let removed = async |rig: &Rig, count| {
        eventually("removals", async || rig.db.count("servers WHERE removed_at IS NOT NULL").await == count).await;
    };
    discord.server_outage(down);
    discord.leave_server(gone);
    removed(&rig, 1).await;
    assert_eq!(rig.db.number("SELECT guild_id FROM servers WHERE removed_at IS NOT NULL").await, gone.0 as i64);
    rig.bot.kill().await;
    discord.leave_server(gone_unheard);
    rig.bot.restart().await;
    removed(&rig, 2).await;
    let deadlines = [rig.db.leave_time(&tables[1], 3000).await, rig.db.leave_time(&tables[2], 3000).await];
    pause(4000).await;
    for (table, deadline) in tables[1..].iter().zip(deadlines) {
        assert_eq!(rig.db.deadline(table).await, deadline);
    }
    for table in &mut tables {
        discord.join_server(table.place.server.unwrap());
        table.play().await;
    }
    removed(&rig, 0).await;
    rig.db.check(&tables).await;
    assert!(discord.slash(&User::new("Cy"), tables[1].place, "board").await.png().is_some());
}
