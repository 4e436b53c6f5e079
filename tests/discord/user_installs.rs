//! The app on a person's own account, where the bot can only answer.

use serde_json::{Value, json};

use crate::{
    discord::club::{Club, OPENING, Reads},
    standin::{Discord, SERVER, Setup, User},
};

#[tokio::test]
async fn a_friend_without_the_app_plays_by_buttons_and_the_game_counts_globally() {
    let club = Club::open().await;
    let ann = club.ann.clone().with_app();
    for place in [club.group_dm(), club.channel(club.server_without_app())] {
        let mut table = club.seat(&ann, &club.bo, place).await;
        table.board.says("I can only answer");
        for text in OPENING {
            let turn = table.turn(text);
            club.play_by_pad(&mut table, turn, "en").await;
        }
        let question = club.tap(&club.bo, &table.board, &["More", "Resign"]).await;
        let end = club
            .public(club.press(&club.bo, &question, "Confirm"))
            .await;
        club.public(club.press(&club.bo, end.says("resigned"), "Rematch"))
            .await
            .says("asks for a rematch");
        club.refuses(club.slash(&ann, place, "seek"), "in a DM with me")
            .await;
    }

    assert!(club.requests("POST /channels/*").is_empty());
    assert!(club.requests("DELETE /channels/*").is_empty());
    club.ask(&ann, "profile")
        .await
        .says("1 of 8 opponents for a rank · 2W 0D 0L");
    club.public(club.ask(&ann, "leaderboard"))
        .await
        .says("Nobody has finished");
}

#[tokio::test]
async fn where_answers_are_made_private_it_says_what_cannot_work() {
    let club = Club::open().await;
    let ann = club.ann.clone().with_app();
    let server = club.server_without_app();
    club.deny_external_apps(server);
    let place = club.channel(server);
    club.refuses(
        club.slash(&ann, place, "challenge"),
        "**Use External Apps**",
    )
    .await;
    let game = club.private(club.slash(&ann, place, "computer")).await;
    assert!(game.button("More").is_some());
}

#[tokio::test]
async fn the_link_is_given_only_if_the_application_allows_user_installs() {
    for allowed in [true, false] {
        let discord = Discord::start().await;
        discord.configure(|application| application.allows_user_installs = allowed);
        let bot = Setup::new(&discord).await.launch().await;
        let help = discord
            .slash(&User::new("Ann"), discord.channel(SERVER), "help")
            .await;
        let doctor = String::from_utf8(bot.setup().run(&["doctor"]).await.stdout).unwrap();
        for text in [help.content, doctor, bot.log()] {
            assert_eq!(text.contains("integration_type=1"), allowed, "{text}");
        }
        let for_users = |command: &Value| command["integration_types"] == json!([0, 1]);
        assert_eq!(discord.commands().iter().any(for_users), allowed);
    }
}
