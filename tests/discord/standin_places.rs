//! The stand-in's installs, DMs, deletions and threads. A bare HTTP client plays the bot.

use serde_json::{Value, json};

use super::standin_rest::{OK, ask, call, fetch, post, register, respond};
use crate::standin::{APPLICATION, Discord, Pending, SERVER, User};

fn hello() -> Value {
    json!({"content": "hi"})
}

fn webhook(pending: &Pending) -> String {
    format!("/webhooks/{APPLICATION}/{}", pending.token())
}

fn command_for_user_installs() -> Value {
    json!({
        "name": "board",
        "description": "d",
        "integration_types": [0, 1],
        "contexts": [0, 1, 2],
    })
}

#[tokio::test]
async fn where_the_bot_is_not_it_can_only_answer() {
    let discord = Discord::start().await;
    let ann = User::new("Ann").with_app();
    register(&discord, command_for_user_installs()).await;
    let commands_only = discord.server_without_bot();
    let foreign = discord.server_without_app();
    for (place, sixth_follow_up) in [
        (discord.channel(commands_only), OK),
        (discord.channel(foreign), 40094),
        (discord.group_dm(), 40094),
    ] {
        let pending = discord.slash(&ann, place, "board").send();
        assert_eq!(
            respond(&discord, &pending, json!({"type": 4, "data": hello()})).await,
            OK
        );
        for expected in [OK, OK, OK, OK, OK, sixth_follow_up] {
            assert_eq!(
                call(&discord, &format!("POST {}", webhook(&pending)), hello()).await,
                expected
            );
        }
        assert_eq!(post(&discord, place, hello()).await, 50001);
        let press = discord
            .press_id(&User::new("Bo"), &pending.reply().await, "any")
            .send();
        assert_eq!(
            respond(&discord, &press, json!({"type": 7, "data": hello()})).await,
            OK
        );
    }
    assert_eq!(discord.take_faults().len(), 2);

    discord.deny_external_apps(foreign);
    let pending = discord
        .slash(&ann, discord.channel(foreign), "board")
        .send();
    respond(&discord, &pending, json!({"type": 4, "data": hello()})).await;
    assert!(pending.reply().await.is_private());
}

#[tokio::test]
#[should_panic(expected = "Bo is not offered /board")]
async fn a_group_dm_offers_commands_only_to_users_who_have_the_app() {
    let discord = Discord::start().await;
    register(&discord, command_for_user_installs()).await;
    drop(discord.slash(&User::new("Bo"), discord.group_dm(), "board"));
}

#[tokio::test]
async fn the_portals_settings_bind_the_commands() {
    let discord = Discord::start().await;
    discord.configure(|application| application.allows_user_installs = false);
    assert_eq!(register(&discord, command_for_user_installs()).await, 50035);
    discord.configure(|application| application.has_entry_point = true);
    assert_eq!(
        register(&discord, json!({"name": "board", "description": "d"})).await,
        50240
    );
    assert_eq!(discord.take_faults().len(), 2);
}

#[tokio::test]
async fn a_dm_opens_even_if_it_is_closed() {
    let discord = Discord::start().await;
    let ann = User::new("Ann");
    let opened = fetch(
        &discord,
        "POST /users/@me/channels",
        json!({"recipient_id": ann.id.to_string()}),
    )
    .await;
    assert_eq!(opened.unwrap()["id"], discord.dm(&ann).channel.to_string());
    assert_eq!(post(&discord, discord.dm(&ann), hello()).await, OK);
    discord.close_dms(&ann);
    assert_eq!(post(&discord, discord.dm(&ann), hello()).await, 50007);
}

#[tokio::test]
async fn answers_have_ids_and_deleted_ones_stay_on_record() {
    let discord = Discord::start().await;
    let place = discord.channel(SERVER);
    let pending = ask(&discord, place).await;
    let callback = format!(
        "POST /interactions/1/{}/callback?with_response=true",
        pending.token()
    );
    let answer = fetch(&discord, &callback, json!({"type": 4, "data": hello()}))
        .await
        .unwrap();
    assert_eq!(
        answer["resource"]["message"]["id"],
        pending.reply().await.id.to_string()
    );

    let follow_up = async || {
        fetch(&discord, &format!("POST {}", webhook(&pending)), hello())
            .await
            .unwrap()["id"]
            .take()
    };
    let delete = async |path: String| call(&discord, &format!("DELETE {path}"), Value::Null).await;
    let first = follow_up().await;
    assert_eq!(
        delete(format!("{}/messages/@original", webhook(&pending))).await,
        OK
    );
    let second = follow_up().await;
    let _third = follow_up().await;
    let by_token = format!("{}/messages/{}", webhook(&pending), first.as_str().unwrap());
    assert_eq!(delete(by_token).await, OK);
    let in_channel = format!(
        "/channels/{}/messages/{}",
        place.channel,
        second.as_str().unwrap()
    );
    assert_eq!(delete(in_channel.clone()).await, OK);
    assert_eq!(delete(in_channel).await, 10008);

    let marks: Vec<_> = discord
        .posted(place)
        .iter()
        .map(|message| (message.deleted, message.orphaned))
        .collect();
    assert_eq!(
        marks,
        [(true, false), (true, false), (true, true), (false, true)]
    );
    assert_eq!(discord.standing(place).len(), 1);
}

#[tokio::test]
async fn a_thread_keeps_its_members_and_its_time_to_archive() {
    let discord = Discord::start().await;
    let ann = User::new("Ann");
    let place = discord.channel(SERVER);
    let body = json!({"name": "Game", "type": 11, "auto_archive_duration": 10080});
    call(
        &discord,
        &format!("POST /channels/{}/threads", place.channel),
        body,
    )
    .await;
    let join = format!(
        "PUT /channels/{}/thread-members/{}",
        discord.threads(place)[0].place.channel,
        ann.id
    );
    for _ in 0..2 {
        assert_eq!(call(&discord, &join, Value::Null).await, OK);
    }

    let thread = discord.threads(place).remove(0);
    assert_eq!(thread.members, [ann.id]);
    assert_eq!(thread.auto_archive_minutes, 10080);
}
