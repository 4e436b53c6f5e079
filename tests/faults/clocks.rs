//! A clock runs only while its player could move. Each game here would else be lost on time.

use crate::{
    faults::support::{CALLBACKS, Rig, Table, assert_says, eventually, has_button, pause_until},
    standin::{Failure, Mark, SERVER},
};

/// Enough for a fault to be set up on a busy machine.
const LEFT: i64 = 3000;

/// Waits until the clock's job has found the first `deadline` to be no flag.
async fn outlasts(rig: &Rig, table: &Table, deadline: i64) {
    let is_judged = async || {
        rig.db.deadline(table).await > deadline || rig.db.termination(table).await.is_some()
    };
    pause_until(deadline).await;
    eventually("the deadline to move", is_judged).await;
    assert_eq!(rig.db.termination(table).await, None);
}

async fn is_lost_on_time(rig: &Rig, table: &Table) {
    rig.db.ended(table).await;
    assert_eq!(rig.db.termination(table).await.unwrap(), "timeout");
}

#[tokio::test]
async fn a_servers_outage_stops_its_clocks_and_no_others() {
    let rig = Rig::start().await;
    let server = rig.discord.server();
    let (table, elsewhere) = tokio::join!(rig.table_in(rig.discord.channel(server)), rig.table());
    let deadline = rig.db.leave_time(&table, LEFT).await;
    rig.discord.server_outage(server);
    rig.db.leave_time(&elsewhere, LEFT).await;

    outlasts(&rig, &table, deadline).await;
    is_lost_on_time(&rig, &elsewhere).await;
    rig.discord.join_server(server);
    is_lost_on_time(&rig, &table).await;
}

#[tokio::test]
async fn a_silent_gateway_is_found_out_before_a_flag_falls() {
    let rig = Rig::start().await;
    let mut table = rig.table().await;
    let deadline = rig.db.leave_time(&table, LEFT).await;
    rig.discord.fall_silent();

    outlasts(&rig, &table, deadline).await;
    assert_eq!(rig.discord.resumes(), 1);
    table.play().await;
    rig.db.check([&table]).await;
}

#[tokio::test]
async fn a_player_whose_taps_get_no_answer_is_shown_the_board_again() {
    let rig = Rig::start().await;
    let discord = &rig.discord;
    let table = rig.table().await;
    discord.fail(CALLBACKS, Failure::SERVER_ERROR, usize::MAX);
    discord.fail("/webhooks/", Failure::SERVER_ERROR, usize::MAX);
    let deadline = rig.db.leave_time(&table, LEFT).await;
    discord.press(table.mover(), &table.board, "Move").send();

    outlasts(&rig, &table, deadline).await;
    discord.recover();
    let board = discord.board_after(table.place, table.board.mark()).await;
    assert_says(&board, "your clock stood still");
    assert!(board.pings_only(table.mover()));
    is_lost_on_time(&rig, &table).await;
}

#[tokio::test]
async fn a_game_without_a_place_waits_until_its_player_uses_the_bot() {
    let rig = Rig::start().await;
    let discord = &rig.discord;
    let busy = rig.table().await;
    let (deleted, locked) = tokio::join!(rig.table(), rig.table_in(discord.thread(busy.place)));
    let deadlines = [
        rig.db.leave_time(&deleted, LEFT).await,
        rig.db.leave_time(&locked, LEFT).await,
    ];
    discord.delete_channel(deleted.place);
    discord.set_thread_locked(locked.place, true);

    let come_back = async |table: &Table, deadline| {
        outlasts(&rig, table, deadline).await;
        let place = discord.channel(SERVER);
        discord.slash(table.mover(), place, "help").await;
        let news = discord
            .message_after(place, Mark::START, has_button("Move"))
            .await;
        assert!(news.is_private());
        assert_says(&news, "Now it runs again");
        is_lost_on_time(&rig, table).await;
    };
    tokio::join!(
        come_back(&deleted, deadlines[0]),
        come_back(&locked, deadlines[1])
    );
}

#[tokio::test]
async fn a_channel_that_went_while_the_bot_was_away_is_found_out_before_a_flag_falls() {
    let mut rig = Rig::start().await;
    let (gone, there) = tokio::join!(rig.table(), rig.table());
    rig.bot.kill().await;
    rig.discord.delete_channel(gone.place);
    for table in [&gone, &there] {
        rig.db.leave_time(table, 1000).await;
    }
    rig.bot.restart().await;

    is_lost_on_time(&rig, &there).await;
    eventually("the place to be lost", async || {
        rig.db.count("showings WHERE presence = 'lost'").await == 1
    })
    .await;
    assert_eq!(rig.db.termination(&gone).await, None);
}
