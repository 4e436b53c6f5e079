//! Whole games in Chromium, against another browser and against the pad.

use fanorona_bot::rules::{Point, Variant};
use fantoccini::key::Key;
use fastrand::Rng;

use crate::{
    discord::club::{Club, OPENING, Reads, greediest},
    standin::{Browser, User, page_link},
};

fn point(name: &str) -> Point {
    Point::parse(name).unwrap()
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn two_browsers_play_a_whole_game_through_a_kill() {
    let mut club = Club::open_with_page().await;
    club.bo = User::new("<img src=x> **Bo**");
    club.ask(&club.bo, "settings")
        .with("flip", true)
        .with("theme", "dark")
        .await;
    let mut table = club.table().await;
    let browsers = [
        Browser::open(&club.link_to(&club.ann, &table).await).await,
        Browser::open(&club.link_to(&club.bo, &table).await).await,
    ];
    for (browser, corner) in browsers.iter().zip(["a5", "i1"]) {
        browser.reads("<img src=x> **Bo**").await;
        browser
            .has(&format!("[data-point={corner}]:first-child"))
            .await;
        assert_eq!(
            browser
                .evaluate("document.cookie + location.hash.includes('key')")
                .await,
            "false"
        );
        browser.check().await;
    }

    let mut dice = Rng::with_seed(3);
    while table.game.outcome().is_none() {
        let count = table.game.turns().len();
        let position = table.game.position();
        let turn = greediest(position, &mut dice);
        let browser = &browsers[count % 2];
        // This turn is made while nobody listens, and the next is cut off as it is sent.
        if count == 4 {
            browser.has(".movable").await;
            club.bot.kill().await;
        }
        browser.play(position, turn).await;
        if count == 5 {
            club.bot.kill().await;
        }
        if count == 4 || count == 5 {
            browser.reads("Reconnecting").await;
            club.bot.restart().await;
        }
        table.game.try_play(turn).unwrap();
    }

    for browser in &browsers {
        browser.reads("Rematch").await;
        browser.shows(table.game.position()).await;
        browser.check().await;
    }
    assert_eq!(club.last_record().await.game, table.game);
    club.message_after(club.place, table.board.mark(), |message| {
        message.button("Rematch").is_some()
    })
    .await;

    browsers[0].press("One turn earlier").await;
    browsers[0]
        .shows(table.game.positions()[table.game.turns().len() - 1])
        .await;
    browsers[0].type_key(Key::Home).await;
    browsers[0].shows(table.game.start()).await;
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn a_browser_plays_every_other_variant_against_the_pad() {
    let mut club = Club::open_with_page().await;
    let browser = Browser::open(&page_link(&club.ask(&club.ann, "play").await)).await;
    // A dimy is played to its end, and the longer games are resigned.
    for (variant, most_turns) in [
        (Variant::Dimy, usize::MAX),
        (Variant::Simple, 4),
        (Variant::Vela, 4),
    ] {
        club.place = club.channel(club.place.server.unwrap());
        let mut table = club.table_from(variant.start()).await;
        let link = club.link_to(&club.ann, &table).await;
        browser
            .evaluate(&format!("location.assign('{link}')"))
            .await;

        let mut dice = Rng::with_seed(5);
        while table.game.outcome().is_none() && table.game.turns().len() < most_turns {
            let position = table.game.position();
            let turn = greediest(position, &mut dice);
            if table.mover().id == club.ann.id {
                browser.play(position, turn).await;
                table.sees(turn).await;
            } else {
                club.play_by_pad(&mut table, turn, "en").await;
            }
        }
        browser.shows(table.game.position()).await;
        if table.game.outcome().is_none() {
            browser.press("Resign").await;
            browser.has("dialog[open]").await;
            browser.check().await;
            browser.press("Confirm").await;
            club.board_after(club.place, table.board.mark())
                .await
                .says("resigned");
        }
        browser.reads("Rematch").await;
    }
}

#[tokio::test]
#[ignore = "needs Chromium"]
async fn turns_are_made_by_keyboard_and_by_dragging_and_can_be_undone() {
    let club = Club::open_with_page().await;
    club.ask(&club.bo, "settings")
        .with("theme", "contrast")
        .await;
    let mut table = club.table().await;
    let white = Browser::open(&club.link_to(&club.ann, &table).await).await;
    white.has(".movable").await;
    assert_eq!(
        white.count(".movable").await,
        table.game.position().movable().len()
    );

    // Home, the sound, and then the middle of the board.
    for key in [Key::Tab, Key::Tab, Key::Tab, Key::Down, Key::Enter] {
        white.type_key(key).await;
    }
    white
        .has("[data-point=e3][aria-label='e3, empty, can go here, takes e4 e5']")
        .await;
    white.type_key(Key::Up).await;
    white.type_key(Key::Enter).await;
    table.sees(table.turn(OPENING[0])).await;
    drop(white);

    let black = Browser::open(&club.link_to(&club.bo, &table).await).await;
    black.has(".movable").await;
    let position = table.game.position();
    black.drag(point("f4"), point("e5")).await;
    black
        .shows(position.try_play(table.turn("f4-e5W.")).unwrap())
        .await;
    black.check().await;
    black.press("Back").await;
    black.shows(position).await;

    black.drag(point("f4"), point("a1")).await;
    black.drag(point("f4"), point("e5")).await;
    black.drag(point("e5"), point("e4")).await;
    table.sees(table.turn(OPENING[1])).await;
}
