//! `fanorona web` in Chromium: the computer, lessons, puzzles, study, and two at one device.

use std::process::Stdio;

use fanorona_bot::rules::{Game, Point, Variant};
use tokio::{
    io::{AsyncBufReadExt, BufReader},
    process::Child,
};
use url::Url;

use crate::{
    discord::club::OPENING,
    standin::{Browser, Discord, Setup},
};

async fn start() -> (Setup, Child, Url) {
    let setup = Setup::sqlite(&Discord::start().await).without_env("DISCORD_TOKEN");
    let mut command = setup.command();
    let mut server = command
        .args(["web", "--no-open"])
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut output = BufReader::new(server.stdout.as_mut().unwrap()).lines();
    let printed = output.next_line().await.unwrap().unwrap();
    let link = printed.rsplit(' ').next().unwrap().parse().unwrap();
    (setup, server, link)
}

/// Makes the first turn that the board offers, whatever the position.
async fn play_anything(browser: &Browser) {
    browser.has(".movable").await;
    let touches = "['#points .movable', '#points .target', '#points .victim', '#end-turn']
        .forEach((selector) => document.querySelector(selector)?.click())";
    browser.evaluate(touches).await;
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn two_people_share_a_device_and_review_their_game() {
    let (setup, _server, link) = start().await;
    let browser = Browser::open(&link).await;
    browser.reads("Learn").await;
    browser.check().await;

    browser.press("Friend").await;
    let mut game = Game::new(Variant::Standard.start());
    for text in OPENING {
        let turn = game.position().parse_turn(text).unwrap();
        browser.play(game.position(), turn).await;
        game.try_play(turn).unwrap();
    }
    browser.has("#near-player .ball").await;
    browser.press("Resign").await;
    browser.press("Confirm").await;
    browser.reads("Guest wins").await;

    browser.press("Analyze").await;
    browser.has("#file img").await;
    browser.check().await;
    browser.press("To the game").await;
    browser.shows(game.position()).await;
    let exported = setup.run(&["export"]).await.stdout;
    assert!(String::from_utf8_lossy(&exported).contains(OPENING[1]));

    let stranger = Browser::open(&link).await;
    stranger.reads("needs a new link").await;
    assert_eq!(stranger.count("[data-point]").await, 0);
    stranger.check().await;
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn the_computer_lessons_puzzles_and_the_analysis_board_are_played_by_touch() {
    let (_setup, _server, link) = start().await;
    let browser = Browser::open(&link).await;

    browser.press("Variants").await;
    browser.press("Dimy (5×5)").await;
    browser.shows(Variant::Dimy.start()).await;
    browser.check().await;
    browser.press("Computer").await;
    browser.press("Trandraka").await;
    browser.reads("White to move").await;
    assert_eq!(browser.count("img.portrait").await, 1);
    assert_eq!(browser.count("[data-point]").await, 25);
    for label in ["Resign", "Confirm", "Home"] {
        browser.press(label).await;
    }

    browser.press("Computer").await;
    play_anything(&browser).await;
    browser.has("#turns li:nth-child(2)").await;
    browser.press("Hint").await;
    browser.has(".plan").await;
    browser.check().await;

    browser.press("Home").await;
    browser.press("Learn").await;
    browser.reads("Lesson 1 of").await;
    browser.check().await;
    for name in ["e3", "f4"] {
        browser.touch(Point::parse(name).unwrap()).await;
    }
    browser.has("[data-point=f4][data-stone=white]").await;
    browser.reads("✅").await;

    browser.press("Home").await;
    browser.press("Puzzle").await;
    browser.reads("Show solution").await;
    browser.check().await;
    play_anything(&browser).await;
    browser.has("#buttons:not([hidden])").await;

    browser.press("Home").await;
    browser.press("Explore").await;
    browser.has("#evaluation:not([hidden])").await;
    browser.check().await;
    play_anything(&browser).await;
    browser.reads("Black to move").await;

    browser.press("Home").await;
    browser.press("Settings").await;
    browser.press("Language: Automatic").await;
    browser.press("Français").await;
    browser.has("html[lang=fr] [aria-label=Accueil]").await;
    browser.check().await;
}
