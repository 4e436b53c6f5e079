//! The stand-in refuses what Discord refuses. A bare HTTP client plays the bot.

use std::time::{Duration, Instant};

use serde_json::{Value, json};
use serenity::all::{ChannelId, CreateAttachment, Http, HttpBuilder};

use crate::standin::{
    APPLICATION, Discord, Failure, LATENCY, Options, Pending, Permissions, Ping, Place, Rate,
    RouteLimits, SERVER, TOKEN, User,
};

/// Stands for success among Discord's error codes, none of which is 1.
pub const OK: u64 = 1;

async fn send(discord: &Discord, line: &str, body: Value) -> reqwest::Response {
    let (method, path) = line.split_once(' ').unwrap();
    let client = reqwest::Client::builder().no_proxy().build().unwrap();
    let request = client.request(
        method.parse().unwrap(),
        format!("{}/api/v10{path}", discord.url()),
    );
    request
        .header("authorization", format!("Bot {TOKEN}"))
        .body(body.to_string())
        .send()
        .await
        .unwrap()
}

/// Gives the answer's body, or Discord's error code.
pub async fn fetch(discord: &Discord, line: &str, body: Value) -> Result<Value, u64> {
    let response = send(discord, line, body).await;
    let status = response.status();
    let answer: Value = response.json().await.unwrap_or_default();
    if status.is_success() {
        Ok(answer)
    } else {
        Err(answer["code"].as_u64().unwrap_or(status.as_u16().into()))
    }
}

/// Gives Discord's error code, or `OK`.
pub async fn call(discord: &Discord, line: &str, body: Value) -> u64 {
    fetch(discord, line, body).await.err().unwrap_or(OK)
}

pub async fn post(discord: &Discord, place: Place, body: Value) -> u64 {
    call(
        discord,
        &format!("POST /channels/{}/messages", place.channel),
        body,
    )
    .await
}

pub async fn register(discord: &Discord, command: Value) -> u64 {
    call(
        discord,
        &format!("PUT /applications/{APPLICATION}/commands"),
        json!([command]),
    )
    .await
}

/// Registers a command, and has a user send it.
pub async fn ask(discord: &Discord, place: Place) -> Pending {
    register(discord, json!({"name": "board", "description": "Shows it"})).await;
    discord.slash(&User::new("Ann"), place, "board").send()
}

pub async fn respond(discord: &Discord, pending: &Pending, body: Value) -> u64 {
    call(
        discord,
        &format!("POST /interactions/1/{}/callback", pending.token()),
        body,
    )
    .await
}

pub fn serenity_http(discord: &Discord) -> Http {
    let client = reqwest::Client::builder().no_proxy().build().unwrap();
    HttpBuilder::new(TOKEN)
        .client(client)
        .proxy(discord.url())
        .ratelimiter_disabled(true)
        .build()
}

#[tokio::test]
async fn messages_over_a_limit_are_refused_as_faults() {
    let discord = Discord::start().await;
    let place = discord.channel(SERVER);
    let button = |id: &str| json!({"type": 2, "style": 1, "label": "Go", "custom_id": id});
    let rows = |rows: Vec<Vec<Value>>| {
        let rows = rows.iter().map(|row| json!({"type": 1, "components": row}));
        json!({"components": rows.collect::<Value>()})
    };
    let six = || ["a", "b", "c", "d", "e", "f"].map(button);
    let refused = [
        json!({"content": "é".repeat(2001)}),
        json!({"content": "hi", "flags": 64}),
        json!({"content": "hi", "nonce": "n".repeat(26)}),
        json!({"content": "hi", "allowed_mentions": {"parse": ["users"], "users": ["1"]}}),
        json!({"embeds": [{"description": "x".repeat(4000)}, {"description": "x".repeat(2001)}]}),
        json!({"embeds": [{"image": {"url": "attachment://board.png"}}]}),
        rows(vec![six().into()]),
        rows(six().map(|button| vec![button]).into()),
        rows(vec![vec![button("a")], vec![button("a")]]),
        rows(vec![vec![button(&"a".repeat(101))]]),
        rows(vec![vec![
            json!({"type": 2, "style": 1, "custom_id": "a", "emoji": {"name": "→"}}),
        ]]),
    ];
    for body in refused {
        assert_eq!(post(&discord, place, body.clone()).await, 50035, "{body}");
        assert_eq!(discord.take_faults().len(), 1);
    }
    assert_eq!(post(&discord, place, json!({})).await, 50006);
    assert_eq!(discord.take_faults().len(), 1);
    assert_eq!(
        post(&discord, place, json!({"content": "é".repeat(2000)})).await,
        OK
    );
    assert!(discord.take_faults()[0].contains("more than a screen"));
    assert_eq!(discord.posted(place).len(), 1);
}

#[tokio::test]
#[should_panic(expected = "Discord refused requests")]
async fn a_fault_that_nobody_collects_fails_the_test() {
    let discord = Discord::start().await;
    post(&discord, discord.channel(SERVER), json!({})).await;
}

#[tokio::test]
async fn bad_commands_are_refused() {
    let discord = Discord::start().await;
    let option =
        |name, required| json!({"name": name, "description": "d", "type": 3, "required": required});
    let required_last = [option("a", false), option("b", true)];
    let refused = [
        json!({"name": "Move", "description": "d"}),
        json!({"name": "move", "description": "d".repeat(101)}),
        json!({"name": "move", "description": "d", "description_localizations": {"mg": "d"}}),
        json!({"name": "move", "description": "d", "options": required_last}),
    ];
    for command in refused {
        assert_eq!(
            register(&discord, command.clone()).await,
            50035,
            "{command}"
        );
    }
    assert_eq!(discord.take_faults().len(), 4);
    assert!(discord.commands().is_empty());
}

#[tokio::test]
async fn an_interaction_takes_one_timely_first_response() {
    let discord = Discord::start().await;
    let place = discord.channel(SERVER);
    let pending = ask(&discord, place).await;
    let late = ask(&discord, place).await;
    let webhook = format!("POST /webhooks/{APPLICATION}/{}", pending.token());
    assert_eq!(
        call(&discord, &webhook, json!({"content": "early"})).await,
        10015
    );
    let update = json!({"type": 7, "data": {"content": "hi"}});
    assert_eq!(respond(&discord, &pending, update).await, 50035);
    let private_defer = json!({"type": 5, "data": {"flags": 64}});
    assert_eq!(respond(&discord, &pending, private_defer).await, OK);
    assert_eq!(respond(&discord, &pending, json!({"type": 5})).await, 40060);

    call(
        &discord,
        &webhook,
        json!({"content": "<@7> fills in the defer"}),
    )
    .await;
    call(&discord, &webhook, json!({"content": "<@7> @everyone"})).await;
    let reply = pending.reply().await;
    assert!(reply.is_private() && reply.pings.is_empty());
    assert!(matches!(
        Vec::from_iter(&discord.posted(place)[0].pings)[..],
        [Ping::User(_)]
    ));

    tokio::time::sleep_until((late.sent + Duration::from_millis(3010)).into()).await;
    assert_eq!(respond(&discord, &late, json!({"type": 5})).await, 10062);
    assert_eq!(
        discord.take_faults().len(),
        1,
        "with no shard connected, only the wrong callback is the bot's fault"
    );
}

#[tokio::test]
async fn a_nonce_posts_once_even_if_the_first_answer_is_lost() {
    let discord = Discord::start().await;
    let place = discord.channel(SERVER);
    let body = json!({"content": "@everyone", "nonce": "7", "enforce_nonce": true});
    discord.fail_after_effect("POST /channels/*/messages", Failure::BAD_GATEWAY, 1);
    assert_eq!(post(&discord, place, body.clone()).await, 0);
    assert_eq!(post(&discord, place, body).await, OK);

    assert!(matches!(&discord.posted(place)[..], [only] if only.pings.contains(&Ping::Everyone)));
    let statuses: Vec<_> = discord
        .requests("/messages")
        .iter()
        .map(|request| request.status)
        .collect();
    assert_eq!(statuses, [Some(502), Some(200)]);
}

#[tokio::test]
async fn what_the_test_takes_away_is_refused_but_no_fault() {
    let discord = Discord::start().await;
    let place = discord.channel(SERVER);
    let thread = discord.thread(place);
    let hello = async |place| post(&discord, place, json!({"content": "hi"})).await;

    discord.set_app_permissions(place, Permissions::USUAL - Permissions::SEND_MESSAGES);
    assert_eq!(hello(place).await, 50013);
    assert_eq!(hello(thread).await, OK);
    discord.set_thread_locked(thread, true);
    assert_eq!(hello(thread).await, 160_005);
    discord.set_app_permissions(place, Permissions::USUAL - Permissions::VIEW_CHANNEL);
    assert_eq!(hello(thread).await, 50001);
    discord.delete_channel(place);
    assert_eq!(hello(place).await, 10003);
    assert_eq!(hello(thread).await, 10003);

    discord.fail("/messages", Failure::Hang, 1);
    assert!(
        tokio::time::timeout(Duration::from_millis(300), hello(place))
            .await
            .is_err()
    );
}

#[tokio::test]
async fn a_message_has_one_thread_and_a_thread_has_none() {
    let discord = Discord::start().await;
    let place = discord.channel(SERVER);
    post(&discord, place, json!({"content": "hi"})).await;
    let channel = place.channel;
    let message = discord.posted(place)[0].id;
    let open = async |path: String| {
        call(
            &discord,
            &format!("POST /channels/{path}/threads"),
            json!({"name": "Game"}),
        )
        .await
    };
    assert_eq!(open(format!("{channel}/messages/{message}")).await, OK);
    assert_eq!(open(format!("{channel}/messages/{message}")).await, 160_004);
    assert_eq!(open(message.to_string()).await, 50024);
    assert_eq!(
        open(channel.to_string()).await,
        50013,
        "without a message or a type it would be private"
    );
    assert_eq!(discord.take_faults().len(), 3);
    assert_eq!(discord.threads(place).len(), 1);
}

#[tokio::test]
async fn the_global_rate_limit_holds() {
    let discord = Discord::start_with(Options {
        requests_per_second: 0,
        ..Options::default()
    })
    .await;
    assert_eq!(call(&discord, "GET /users/@me", Value::Null).await, 429);
    assert_eq!(discord.take_faults().len(), 1);
}

#[tokio::test]
async fn an_edit_keeps_the_files_that_it_lists() {
    let discord = Discord::start().await;
    let place = discord.channel(SERVER);
    let http = serenity_http(&discord);
    let channel = ChannelId::new(place.channel.0);
    let picture = |size| vec![CreateAttachment::bytes(vec![0; size], "board.png")];
    let body = json!({"attachments": [{"id": 0, "description": "A board"}]});
    let sent = http
        .send_message(channel, picture(3 << 20), &body)
        .await
        .unwrap();
    http.edit_message(channel, sent.id, &json!({"content": "edited"}), vec![])
        .await
        .unwrap();
    assert_eq!(
        discord.posted(place)[0].files[0].alt.as_deref(),
        Some("A board")
    );
    http.edit_message(channel, sent.id, &body, picture(5))
        .await
        .unwrap();
    assert!(matches!(&discord.posted(place)[0].files[..], [only] if only.size == 5));
    assert!(
        http.send_message(channel, picture((10 << 20) + 1), &body)
            .await
            .is_err()
    );
    assert_eq!(discord.take_faults().len(), 1);
}

#[tokio::test]
async fn lean_mode_keeps_little() {
    let discord = Discord::start_with(Options {
        lean: true,
        ..Options::default()
    })
    .await;
    let place = discord.channel(SERVER);
    let http = serenity_http(&discord);
    for _ in 0..20 {
        let picture = CreateAttachment::bytes(b"\x89PNG".repeat(100), "board.png");
        http.send_message(ChannelId::new(place.channel.0), vec![picture], &json!({}))
            .await
            .unwrap();
    }
    let posted = discord.posted(place);
    assert_eq!(posted.len(), 16);
    assert!(discord.requests("").is_empty());
    assert_eq!(
        posted[0].png().map(|file| (file.size, file.bytes.len())),
        Some((400, 8))
    );
}

#[tokio::test]
async fn a_routes_limit_holds_for_each_channel_and_is_told_by_headers() {
    let discord = Discord::start().await;
    discord.set_latency(LATENCY);
    let places = [discord.channel(SERVER), discord.channel(SERVER)];
    let open_thread = async |place: Place| {
        let line = format!("POST /channels/{}/threads", place.channel);
        let began = Instant::now();
        let response = send(&discord, &line, json!({"name": "Game", "type": 11})).await;
        assert!(began.elapsed() >= LATENCY.0);
        let number = |name| response.headers().get(name)?.to_str().ok()?.parse().ok();
        let must_wait = number("retry-after").is_some_and(|seconds: u64| seconds > 200);
        (number("x-ratelimit-remaining"), must_wait)
    };

    for has_headers in [true, false] {
        discord.set_route_limits(RouteLimits {
            new_threads: Some(Rate::new(1, 300)),
            has_headers,
            ..RouteLimits::NONE
        });
        let remaining = has_headers.then_some(0);
        assert_eq!(open_thread(places[0]).await, (remaining, false));
        assert_eq!(open_thread(places[0]).await, (remaining, true));
        assert_eq!(open_thread(places[1]).await, (remaining, false));
    }
    assert_eq!(discord.threads(places[0]).len(), 2);
    assert_eq!(discord.invalid_requests(), 2);
}
