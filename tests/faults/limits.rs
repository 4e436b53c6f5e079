//! Discord's rate limits, and what the bot does while it waits for Discord.

use std::time::Duration;

use crate::{
    faults::support::{
        CALLBACKS, CHANNEL_POSTS, Rig, Table, eventually, now, send_with_dead_token,
    },
    standin::{Failure, Mark, Rate, RouteLimits, SERVER, TOKEN_PREFIX, User},
};

/// Waits until the game's only message is put off for minutes, with no attempt used up.
async fn put_off(rig: &Rig, table: &Table, notice: &str) {
    let waiting = format!(
        "outbox WHERE match_id = {} AND announcement LIKE '%{notice}%'
                  AND attempts = 0 AND lease_until > {}",
        table.id,
        now() + 30_000
    );
    eventually("the message to be put off", async || {
        rig.db.count(&waiting).await == 1
    })
    .await;
}

async fn one_board_stands(rig: &Rig, table: &Table) {
    let is_tidy = || {
        let standing = rig.discord.standing(table.place);
        let boards = standing.iter().filter(|message| message.png().is_some());
        let ids: Vec<_> = boards.map(|board| board.id).collect();
        (ids == [table.board.id]).then_some(())
    };
    rig.discord.until("one board to stand", is_tidy).await;
}

async fn a_long_limit_is_kept_and_holds_up_no_other_channel(has_headers: bool) {
    let rig = Rig::start().await;
    let (mut limited, mut other) = tokio::join!(rig.table(), rig.table());
    rig.discord.set_route_limits(RouteLimits {
        posts: Some(Rate::new(1, 300)),
        has_headers,
        ..RouteLimits::NONE
    });
    send_with_dead_token(&rig, &limited);
    limited.see(limited.turn()).await;
    rig.db.settled_for(&limited).await;

    send_with_dead_token(&rig, &limited);
    put_off(&rig, &limited, "played").await;
    // This time it is the worker that meets the limit.
    rig.db.rows("UPDATE outbox SET lease_until = 0").await;
    put_off(&rig, &limited, "played").await;

    send_with_dead_token(&rig, &other);
    other.see(other.turn()).await;
    assert_eq!(rig.discord.invalid_requests(), usize::from(!has_headers));
}

#[tokio::test]
async fn a_limit_that_the_headers_announce_is_never_broken() {
    a_long_limit_is_kept_and_holds_up_no_other_channel(true).await;
}

#[tokio::test]
async fn a_limit_that_only_a_429_tells_of_is_broken_once() {
    a_long_limit_is_kept_and_holds_up_no_other_channel(false).await;
}

#[tokio::test]
async fn requests_that_wait_for_discord_keep_nobody_out() {
    // The bot decides 256 requests at a time.
    const BATCHES: usize = 6;
    const BATCH: usize = 50;
    let rig = Rig::start().await;
    let discord = &rig.discord;
    let place = discord.channel(SERVER);
    discord.fail(TOKEN_PREFIX, Failure::Hang, usize::MAX);
    for batch in 1..=BATCHES {
        for _ in 0..BATCH {
            discord.slash(&User::new("Ann"), place, "resign").send();
        }
        let all_answered = || (discord.requests(CALLBACKS).len() >= batch * BATCH).then_some(());
        discord.until("the answers", all_answered).await;
    }
    for answer in discord.requests(CALLBACKS) {
        assert!(!answer.body.to_string().contains("too busy"));
    }
}

#[tokio::test]
async fn a_board_that_cannot_be_deleted_at_once_is_deleted_after_a_restart() {
    let mut rig = Rig::start().await;
    let limit = Failure::RateLimited(Duration::from_secs(1));
    rig.discord.fail("DELETE /channels/", limit, usize::MAX);
    let table = rig.table().await;
    let first_try = || rig.discord.requests("DELETE /channels/").pop();
    rig.discord.until("a deletion", first_try).await;
    rig.bot.kill().await;

    rig.discord.recover();
    rig.bot.restart().await;
    one_board_stands(&rig, &table).await;
    eventually("the old boards to be forgotten", async || {
        rig.db.count("boards").await == 1
    })
    .await;
}

#[tokio::test]
async fn a_first_response_is_tried_again_after_a_broken_connection() {
    let rig = Rig::start().await;
    let mut table = rig.table().await;
    for has_arrived in [false, true] {
        let is_board = table.announcing(table.turn());
        let since = table.board.mark();
        let token = table.typing(table.turn()).send().token();
        if has_arrived {
            rig.discord
                .fail_after_effect(&token, Failure::Disconnect, 1);
        } else {
            rig.discord.fail(&token, Failure::Disconnect, 1);
        }
        table.see(table.turn()).await;
        rig.db.settled_for(&table).await;

        let tries = rig.discord.requests(&format!("{token}/callback"));
        let statuses: Vec<_> = tries.iter().map(|request| request.status).collect();
        assert_eq!(statuses[0], None);
        assert!(matches!(statuses[1..], [Some(status)] if (status == 400) == has_arrived));
        assert_eq!(
            table.count(|message| message.is_after(since) && is_board(message)),
            1
        );
        // The board's id must be known for the one before it to go.
        one_board_stands(&rig, &table).await;
    }
}

#[tokio::test]
async fn an_old_game_on_a_server_without_the_bot_earns_no_refusal() {
    let rig = Rig::start().await;
    let place = rig.discord.channel(rig.discord.server_without_bot());
    let table = rig.table_in(place).await;
    // An upgrade leaves the games of an older version like this.
    rig.db.rows("UPDATE showings SET venue = 'thread'").await;
    rig.db.leave_time(&table, 0).await;
    put_off(&rig, &table, "ended").await;

    rig.discord.slash(table.mover(), place, "help").await;
    rig.discord
        .message_after(place, Mark::START, Table::is_result)
        .await;
    assert!(rig.discord.requests(CHANNEL_POSTS).is_empty());
}
