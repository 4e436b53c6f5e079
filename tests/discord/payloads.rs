//! The unusual payloads that real Discord sends, and the unusual demands that it makes.

use serde_json::json;

use crate::standin::{
    APPLICATION, ChannelKind, Discord, Failure, SERVER, Setup, TOKEN_PREFIX, User,
};

#[tokio::test]
async fn people_with_odd_profiles_can_play_and_be_named() {
    let discord = Discord::start().await;
    let _bot = Setup::new(&discord).await.launch().await;
    let ann = User::new("Ann").odd();
    let bo = User::new("Bo").odd();
    let place = discord.channel(SERVER);

    let since = discord.mark();
    discord
        .slash(&ann, place, "challenge")
        .with("opponent", &bo)
        .await;
    let offer = discord
        .message_after(place, since, |message| message.button("Accept").is_some())
        .await;
    assert!(offer.pings_only(&bo));
    discord.press(&bo, &offer, "Accept").await;
    let board = discord.board_after(place, offer.mark()).await;
    assert!(board.button("Move").is_some());
}

#[tokio::test]
async fn no_field_that_the_bot_can_do_without_costs_an_answer() {
    let discord = Discord::start().await;
    let _bot = Setup::sqlite(&discord).launch().await;
    let place = discord.channel(SERVER);
    let token = format!("{TOKEN_PREFIX}1");
    let interaction = json!({
        "id": "1",
        "application_id": APPLICATION.to_string(),
        "type": 2,
        "token": token,
        "version": "next",
        "guild_id": SERVER.to_string(),
        "channel": {"id": place.channel.to_string(), "type": 9000, "parent_id": null},
        "data": {"name": "help", "type": 77, "options": null, "resolved": {"roles": 1}},
        "entitlements": {"a": 1},
        "context": 9,
        "authorizing_integration_owners": {"0": "0", "7": []},
        "locale": null,
        "guild_locale": 3,
        "app_permissions": "9".repeat(60),
        "attachment_size_limit": -1,
        "member": {
            "user": {"id": "5", "username": "ann", "global_name": null, "avatar": 7},
            "nick": 1,
            "roles": null,
        },
    });

    // The stand-in did not make this interaction, and would refuse its answer.
    discord.fail(&token, Failure::UNKNOWN_INTERACTION, usize::MAX);
    discord.dispatch(Some(SERVER), "INTERACTION_CREATE", &interaction);
    discord
        .until("an answer", || {
            discord
                .requests(&format!("POST /interactions/1/{token}/callback"))
                .pop()
        })
        .await;
}

#[tokio::test]
async fn registration_keeps_an_entry_point_command() {
    let discord = Discord::start().await;
    discord.configure(|application| application.has_entry_point = true);
    let mut bot = Setup::sqlite(&discord).launch().await;
    let names = || {
        discord
            .commands()
            .iter()
            .map(|command| command["name"].clone())
            .collect::<Vec<_>>()
    };
    let first = names();
    assert!(first.contains(&json!("launch")) && first.contains(&json!("move")));

    bot.restart().await;
    discord
        .until("the second registration", || {
            discord.requests("PUT /applications/").get(1)?.status
        })
        .await;
    assert_eq!(names(), first);
}

#[tokio::test]
async fn every_kind_of_channel_can_be_listed() {
    let discord = Discord::start().await;
    let _bot = Setup::new(&discord).await.launch().await;
    let of_kind = |kind| {
        let place = discord.channel(SERVER);
        discord.set_kind(place, kind);
        place
    };
    let text = of_kind(ChannelKind::Text);
    let news = of_kind(ChannelKind::Announcements);
    let others = [
        ChannelKind::Voice,
        ChannelKind::Stage,
        ChannelKind::Forum,
        ChannelKind::Media,
    ]
    .map(of_kind);
    let threads = [
        discord.thread(text),
        discord.private_thread(text),
        discord.thread(news),
    ];

    for place in [text, news].into_iter().chain(others).chain(threads) {
        let listed = discord
            .slash(&User::moderator("Mo"), text, "server")
            .with("allow-channel", place)
            .await;
        assert!(listed.text().contains(&format!("<#{}>", place.channel)));
    }

    let category = of_kind(ChannelKind::Category);
    let refusal = discord
        .slash(&User::moderator("Mo"), text, "server")
        .with("allow-channel", category)
        .await;
    assert!(refusal.is_private() && !refusal.text().contains(&category.channel.to_string()));
}
