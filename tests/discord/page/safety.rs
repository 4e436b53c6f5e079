//! Who gets in to the page, and what they may see and do there.

use fastrand::Rng;
use reqwest::{StatusCode, header::SET_COOKIE};
use serde_json::json;
use sqlx::Executor;

use super::{assert_refused, text_of};
use crate::{
    discord::club::{Club, OPENING, Reads},
    standin::{Discord, PageSession, PageSocket, Setup, User, page_link},
};

async fn assert_closes(mut page: PageSocket) {
    while let Some(message) = page.receive().await {
        assert_ne!(message["type"], "screen");
        assert_ne!(message["type"], "beat", "the socket stays open");
    }
}

#[tokio::test]
async fn a_link_works_once_and_not_for_long() {
    let club = Club::open_with_page().await;
    let table = club.table().await;
    let link = club.link_to(&club.ann, &table).await;
    let stranger = PageSession::before(&link);
    assert_eq!(
        stranger.enter(None).await.status(),
        StatusCode::UNAUTHORIZED
    );
    assert!(stranger.try_connect().await.is_err());

    let owner = PageSession::sign_in(&link).await;
    assert_eq!(
        stranger.enter(Some(&link)).await.status(),
        StatusCode::UNAUTHORIZED
    );
    let again = owner.enter(Some(&link)).await;
    let cookie = again.headers()[SET_COOKIE].to_str().unwrap();
    for attribute in ["HttpOnly", "SameSite=Strict", "Max-Age=86400"] {
        assert!(cookie.contains(attribute), "{cookie}");
    }

    let late = club.link_to(&club.ann, &table).await;
    let mut database = club.database().await;
    database
        .execute("UPDATE page_keys SET expires_at = expires_at - 900000")
        .await
        .unwrap();
    assert_eq!(
        stranger.enter(Some(&late)).await.status(),
        StatusCode::UNAUTHORIZED
    );
    // Using the session gives it a whole day again.
    for (age, status) in [
        (0, StatusCode::OK),
        (86_000_000, StatusCode::OK),
        (86_400_000_i64, StatusCode::UNAUTHORIZED),
    ] {
        let ageing = sqlx::query("UPDATE page_keys SET expires_at = expires_at - $1").bind(age);
        database.execute(ageing).await.unwrap();
        assert_eq!(owner.enter(None).await.status(), status);
    }

    let key = &link.fragment().unwrap()["key=".len()..][..64];
    let (_, session) = owner.cookie.split_once('=').unwrap();
    assert!(!club.bot.log().contains(key) && !club.bot.log().contains(session));
}

#[tokio::test]
async fn another_site_gets_nowhere_and_the_listener_serves_only_the_page() {
    let club = Club::open_with_page().await;
    let link = page_link(&club.ask(&club.ann, "play").await);
    let mut session = PageSession::sign_in(&link).await;
    session.origin = "http://127.0.0.1:1".into();
    assert_eq!(session.enter(None).await.status(), StatusCode::FORBIDDEN);
    assert!(session.try_connect().await.is_err());

    let page = reqwest::get(link.clone()).await.unwrap();
    assert_eq!(page.headers()["referrer-policy"], "no-referrer");
    let policy = page.headers()["content-security-policy"].to_str().unwrap();
    assert!(policy.starts_with("default-src 'none'") && !policy.contains("unsafe"));
    for path in ["metrics", "readyz", "..%2fi18n/en/page.ftl"] {
        let response = reqwest::get(link.join(path).unwrap()).await.unwrap();
        assert_eq!(response.status(), StatusCode::NOT_FOUND);
    }
}

#[tokio::test]
async fn settings_and_forget_me_sign_out_everywhere() {
    let club = Club::open_with_page().await;
    let mut table = club.table().await;
    let leavers = [
        (&club.bo, "settings", "Sign out of every browser"),
        (&club.cy, "forget-me", "Confirm"),
    ];
    for ((user, command, label), turn) in leavers.into_iter().zip(OPENING) {
        let session = PageSession::sign_in(&club.link_to(user, &table).await).await;
        let unused = club.link_to(user, &table).await;
        let page = session.open().await;
        club.press(user, &club.ask(user, command).await, label)
            .await;

        table.play_all(&[turn]).await;
        assert_closes(page).await;
        assert_eq!(
            session.enter(Some(&unused)).await.status(),
            StatusCode::UNAUTHORIZED
        );
    }
}

#[tokio::test]
async fn a_visitor_sees_no_more_than_in_discord_and_nothing_but_games_and_study() {
    let club = Club::open_with_page().await;
    let table = club.table().await;
    let game = PageSession::before(&club.link_to(&club.ann, &table).await).game;

    let elsewhere = club.channel(club.server());
    let card = club.slash(&club.cy, elsewhere, "play").await;
    let mut outsider = PageSocket::following(&page_link(&card)).await;
    outsider.send(&json!({ "open": game })).await;
    assert_refused(&mut outsider, "game").await;
    assert!(outsider.screen["game"].is_null());

    let settings = club.ask(&club.cy, "settings").await;
    let erasing = club.ask(&club.cy, "forget-me").await;
    for id in [
        card.button_id("Anyone"),
        card.button_id("Friend"),
        club.ask(&club.ann, "play").await.button_id("Games"),
        settings.button_id("Notifications: on"),
        erasing.button_id("Confirm"),
    ] {
        outsider.press_id(&id).await;
        assert_refused(&mut outsider, "button").await;
    }
}

#[tokio::test]
async fn a_ban_holds_on_the_page_and_a_moderator_has_no_rights_there() {
    let club = Club::open_with_page().await;
    let moderator = User::moderator("Mod");
    let mut table = club.table().await;
    table.play_all(&OPENING).await;
    let mut player = club.page_of(&club.bo, &table).await;
    let mut moderators = club.page_of(&moderator, &table).await;

    let forfeit = club
        .ask(&moderator, "moderate forfeit")
        .with("game", "1")
        .with("player", &club.bo);
    let question = forfeit.await;
    moderators.press_id(&question.button_id("Confirm")).await;
    assert_refused(&mut moderators, "button").await;
    club.press(&moderator, &question, "Confirm").await;
    club.ask(&moderator, "moderate ban")
        .with("player", &club.bo)
        .await;

    player
        .until(|screen| screen["game"]["isLive"] == false)
        .await;
    player.press(&player.screen.clone(), "Rematch").await;
    assert_refused(&mut player, "banned you").await;
}

#[tokio::test]
async fn the_analysis_board_gives_no_help_with_a_live_game() {
    let club = Club::open_with_page().await;
    let mut table = club.table().await;
    let mut dice = Rng::with_seed(4);
    for _ in 0..6 {
        table.play_greedily(&mut dice).await;
    }

    let mut page = PageSocket::following(&page_link(&club.ask(&club.ann, "play").await)).await;
    page.press(&page.screen.clone(), "Explore").await;
    page.next("screen").await;
    for &turn in table.game.turns() {
        let earlier = page.screen["choices"].clone();
        page.play(turn).await;
        while page.screen["choices"] == earlier {
            let answer = page.receive().await.unwrap();
            if answer["type"] == "note" {
                assert!(text_of(&answer).contains("still being played"));
                return;
            }
        }
    }
    panic!("the board has reached the live game");
}

#[tokio::test]
async fn sizes_rates_and_connections_are_limited() {
    let club = Club::open_with_page().await;
    let session = PageSession::sign_in(&page_link(&club.ask(&club.ann, "play").await)).await;

    let mut large = session.open().await;
    large.press_id(&"x".repeat(2000)).await;
    assert_closes(large).await;
    let mut garbled = session.open().await;
    garbled.send(&json!({ "resign": true })).await;
    assert_closes(garbled).await;
    let mut hasty = session.open().await;
    for _ in 0..500 {
        hasty.set_visible(true).await;
    }
    assert_closes(hasty).await;

    let mut pages = Vec::new();
    while let Ok(page) = session.try_connect().await {
        pages.push(page);
        assert!(pages.len() <= 8);
    }
    assert!(pages.len() >= 7);
}

#[tokio::test]
async fn the_page_is_off_by_default_and_refuses_an_open_address() {
    let club = Club::open().await;
    let table = club.table().await;
    assert!(
        club.press(&club.ann, &table.board, "Move")
            .await
            .button("Open board")
            .is_none()
    );

    let setup = Setup::sqlite(&Discord::start().await);
    for (arguments, cause) in [
        (["serve", "--web-url", "http://play.example.org"], "HTTPS"),
        (
            ["serve", "--web-listen", "127.0.0.1:0"],
            "needs FANORONA_WEB_URL",
        ),
        (["web", "--web-listen", "0.0.0.0:0"], "this computer only"),
    ] {
        let output = setup.run(&arguments).await;
        let error = String::from_utf8_lossy(&output.stderr);
        assert!(!output.status.success() && error.contains(cause), "{error}");
    }
    let piped = setup.run(&["play"]).await;
    assert!(piped.status.success() && !String::from_utf8_lossy(&piped.stdout).contains("http"));
}
