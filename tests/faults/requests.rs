//! Discord's REST API at fault: rate limits, errors, silence and dead tokens.

use std::time::{Duration, Instant};

use tokio::net::TcpListener;

use crate::{
    faults::support::{
        CALLBACKS, CHANNEL_POSTS, Rig, Table, eventually, now, options, posts_to,
        send_with_dead_token,
    },
    standin::{Discord, Failure, Options, Permissions, Request, SERVER, ServerId, Setup, Shard},
};

const SECOND: Duration = Duration::from_secs(1);

/// A server's default time for a turn.
const THREE_DAYS_IN_MILLISECONDS: i64 = 3 * 86_400_000;

/// Takes Send Messages from the bot, so that a board after a private answer comes as a follow-up.
fn mute(rig: &Rig, table: &Table) {
    rig.discord
        .set_app_permissions(table.place, Permissions::USUAL - Permissions::SEND_MESSAGES);
}

/// Starts `games` games on `server` and makes all of their reminders due at once. Asserts that
/// Discord takes every reminder at the first try.
async fn remind_at_once(rig: &Rig, server: ServerId, games: usize) {
    let mut tables = Vec::new();
    for _ in 0..games {
        tables.push(rig.new_game(rig.discord.channel(server), "dimy").await);
    }
    let earlier_posts = rig.discord.requests(CHANNEL_POSTS).len();
    rig.db.set_clocks(&format!("remind_at = {}", now())).await;

    let reminders = || rig.discord.requests(CHANNEL_POSTS).split_off(earlier_posts);
    eventually("every reminder", async || reminders().len() >= games).await;
    rig.db.check(&tables).await;
    assert!(
        reminders()
            .iter()
            .all(|request| request.status == Some(200))
    );
}

/// The time from each request to the next.
fn gaps(requests: &[Request]) -> Vec<Duration> {
    requests
        .windows(2)
        .map(|pair| pair[1].at - pair[0].at)
        .collect()
}

#[tokio::test]
async fn a_whole_game_over_tls() {
    let rig = Rig::over_tls().await;
    let mut table = rig.new_game(rig.discord.channel(SERVER), "standard").await;
    while table.game.outcome().is_none() {
        if table.game.turns().len() % 2 == 1 {
            send_with_dead_token(&rig, &table);
            assert!(table.see(table.turn()).await.png().is_some());
        } else {
            table.play().await;
        }
    }
    assert!(Table::is_result(&table.board));
    rig.db.check([&table]).await;
    assert_eq!(
        rig.discord.requests(&posts_to(table.place)).len(),
        table.game.turns().len() / 2
    );
}

async fn rate_limits_are_waited_out(rig: Rig) {
    let (mut limited, mut other) = tokio::join!(rig.table(), rig.table());
    let posts = posts_to(limited.place);
    let tries = || rig.discord.requests(&posts);

    // This is longer than an interaction would wait, and than a lease.
    rig.discord
        .fail(&posts, Failure::RateLimited(6 * SECOND), 1);
    send_with_dead_token(&rig, &limited);
    rig.discord.until("the 429", || tries().pop()).await;
    send_with_dead_token(&rig, &other);
    assert!(other.see(other.turn()).await.created < limited.see(limited.turn()).await.created);
    assert!(matches!(gaps(&tries())[..], [gap] if gap >= 6 * SECOND));

    rig.discord
        .fail(&posts, Failure::GloballyRateLimited(2 * SECOND), 1);
    send_with_dead_token(&rig, &limited);
    let refused = rig
        .discord
        .until("the 429", || tries().get(2).cloned())
        .await;
    // Answers are exempt, and this one also gives the 429 time to arrive.
    other.play().await;
    send_with_dead_token(&rig, &other);
    for table in [&mut other, &mut limited] {
        assert!(table.see(table.turn()).await.created >= refused.at + 2 * SECOND);
    }

    let began = Instant::now();
    rig.discord.fail(CALLBACKS, Failure::RateLimited(SECOND), 1);
    assert!(other.play().await.created >= began + SECOND);
    rig.db.check([&limited, &other]).await;
}

#[tokio::test]
async fn rate_limits_are_waited_out_over_tls() {
    rate_limits_are_waited_out(Rig::over_tls().await).await;
}

#[tokio::test]
async fn rate_limits_are_waited_out_behind_a_proxy() {
    rate_limits_are_waited_out(Rig::start().await).await;
}

#[tokio::test]
async fn one_games_follow_up_does_not_wait_for_anothers() {
    let rig = Rig::over_tls().await;
    let (first, second) = tokio::join!(rig.table(), rig.table());
    mute(&rig, &first);
    mute(&rig, &second);
    let resignations = [
        first.resignation(first.mover()).await,
        second.resignation(second.mover()).await,
    ];
    rig.discord
        .fail("POST /webhooks/", Failure::RateLimited(4 * SECOND), 1);
    let rate_limited = || {
        let follow_ups = rig.discord.requests("POST /webhooks/");
        follow_ups
            .into_iter()
            .find(|request| request.status == Some(429))
    };
    for resignation in resignations {
        resignation.await;
        rig.discord.until("the 429", rate_limited).await;
    }
    assert!(second.result().await.created < first.result().await.created);
}

#[tokio::test]
async fn a_burst_of_waiting_messages_keeps_under_the_global_limit() {
    // Discord takes 50 requests a second.
    remind_at_once(&Rig::over_tls().await, SERVER, 70).await;
}

#[tokio::test]
async fn server_errors_are_retried_ever_more_slowly_and_the_time_is_given_back() {
    let rig = Rig::over_tls().await;
    let (mut broken, mut other) = tokio::join!(rig.table(), rig.table());
    rig.discord.fail(CALLBACKS, Failure::BAD_GATEWAY, 2);
    other.play().await;
    // The handler makes three requests, and so does each of the worker's first two attempts.
    rig.discord
        .fail(&posts_to(broken.place), Failure::SERVER_ERROR, 9);
    send_with_dead_token(&rig, &broken);
    other.play().await;
    broken.see(broken.turn()).await;

    let tries = rig.discord.requests(&posts_to(broken.place));
    let gaps = gaps(&tries);
    assert!(
        gaps.len() == 9 && gaps[0] >= SECOND / 5 && gaps[1] >= SECOND * 2 / 5,
        "{gaps:?}"
    );
    assert!(
        tries[6].at - tries[2].at >= 4 * SECOND && tries[9].at - tries[2].at >= 12 * SECOND,
        "{gaps:?}"
    );
    rig.db.check([&broken, &other]).await;

    let played = format!(
        "SELECT MAX(played_at) FROM turns WHERE match_id = {}",
        broken.id
    );
    let credit =
        rig.db.deadline(&broken).await - rig.db.number(&played).await - THREE_DAYS_IN_MILLISECONDS;
    assert!(credit >= 12_000, "only {credit} ms were given back");
}

#[tokio::test]
async fn a_hung_request_is_given_up_holds_up_nobody_and_posts_nothing_twice() {
    let rig = Rig::over_tls().await;
    let (mut hung, mut unconfirmed, mut unanswered, mut other) =
        tokio::join!(rig.table(), rig.table(), rig.table(), rig.table());
    // On a busy machine some turns were deferred, and their boards went to the channel.
    let earlier_posts = rig.discord.requests(&posts_to(unconfirmed.place)).len();
    rig.discord.fail(&posts_to(hung.place), Failure::Hang, 1);
    rig.discord
        .fail_after_effect(&posts_to(unconfirmed.place), Failure::Hang, 1);
    let announcing = unconfirmed.announcing(unconfirmed.turn());
    send_with_dead_token(&rig, &hung);
    send_with_dead_token(&rig, &unconfirmed);
    let pending = unanswered.typing(unanswered.turn()).send();
    rig.discord.fail(&pending.token(), Failure::Hang, 1);

    unconfirmed.see(unconfirmed.turn()).await;
    send_with_dead_token(&rig, &other);
    assert!(other.see(other.turn()).await.created < hung.see(hung.turn()).await.created);
    unanswered.see(unanswered.turn()).await;
    rig.db
        .check([&hung, &unconfirmed, &unanswered, &other])
        .await;
    assert_eq!(
        rig.discord.requests(&posts_to(unconfirmed.place)).len(),
        earlier_posts + 2
    );
    assert_eq!(unconfirmed.count(announcing), 1);
}

#[tokio::test]
async fn an_answer_that_is_confirmed_late_or_never_is_not_posted_again() {
    let rig = Rig::start().await;
    let (mut late, mut never, resigned) = tokio::join!(rig.table(), rig.table(), rig.table());
    // On a busy machine some turns were deferred, and their boards went to the channel.
    let earlier_posts = rig.discord.requests(CHANNEL_POSTS).len();
    let is_late_board = late.announcing(late.turn());
    let is_never_confirmed_board = never.announcing(never.turn());
    mute(&rig, &resigned);
    let resignation = resigned.resignation(resigned.mover()).await;

    let token = late.typing(late.turn()).send().token();
    rig.discord.confirm_late(&token, 5 * SECOND, 1);
    let token = never.typing(never.turn()).send().token();
    rig.discord.fail_after_effect(&token, Failure::Hang, 1);
    let follow_ups = format!("POST /webhooks/*{}", resignation.send().token());
    rig.discord.fail_after_effect(&follow_ups, Failure::Hang, 1);

    tokio::join!(
        late.see(late.turn()),
        never.see(never.turn()),
        resigned.result()
    );
    rig.db.check([&late, &never, &resigned]).await;
    assert_eq!(late.count(is_late_board), 1);
    assert_eq!(never.count(is_never_confirmed_board), 1);
    assert_eq!(resigned.count(Table::is_result), 1);
    assert_eq!(rig.discord.requests(CHANNEL_POSTS).len(), earlier_posts);
}

#[tokio::test]
async fn a_process_keeps_to_its_shards_share_of_the_global_limit() {
    // The shard's share is an eighth of 40 a second. The rest is for the requests of its start.
    let limited = Options {
        requests_per_second: 10,
        ..options()
    };
    let rig = Rig::start_with(limited, |setup| setup.with_env("FANORONA_SHARDS", "0/8")).await;
    let server = rig.discord.server_on(Shard { index: 0, count: 8 });
    remind_at_once(&rig, server, 15).await;
}

#[tokio::test]
async fn a_refused_body_is_logged_with_its_field_and_without_its_value() {
    let discord = Discord::start_with(options()).await;
    discord.fail("PUT /applications/", Failure::BAD_BODY, 1);
    let log = Setup::sqlite(&discord).launch().await.log();
    assert!(
        log.contains("body.0.name: BASE_TYPE_INVALID (Value … is not valid.)"),
        "{log}"
    );
    assert!(!log.contains(Failure::QUOTED));
}

#[tokio::test]
async fn a_token_that_dies_after_the_first_response_loses_no_board() {
    let rig = Rig::start().await;
    for failure in [Failure::DEAD_TOKEN, Failure::UNKNOWN_WEBHOOK] {
        rig.discord.fail("POST /webhooks/", failure, 1);
        let table = rig.new_game(rig.discord.channel(SERVER), "standard").await;
        assert!(table.board.png().is_some());
        assert_eq!(rig.discord.requests(&posts_to(table.place)).len(), 1);
        rig.db.check([&table]).await;
    }
}

#[tokio::test]
async fn games_go_on_while_the_commands_cannot_be_registered() {
    let mut rig = Rig::start().await;
    let mut table = rig.table().await;
    rig.discord
        .fail("PUT /applications/", Failure::SERVER_ERROR, 3);
    rig.bot.restart().await;
    table.play().await;
    let registered = || rig.discord.requests("PUT /applications/").get(4)?.status;
    assert_eq!(rig.discord.until("another try", registered).await, 200);
}

#[tokio::test]
async fn a_proxy_in_the_environment_diverts_nothing() {
    let proxy = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = format!("http://{}", proxy.local_addr().unwrap());
    let play = async {
        let proxied = |setup: &Setup| {
            setup
                .with_env("HTTP_PROXY", &url)
                .with_env("ALL_PROXY", &url)
        };
        Rig::start_with(options(), proxied).await.table().await;
    };
    tokio::select! {
        () = play => {}
        _ = proxy.accept() => panic!("a request went to the proxy"),
    }
}
