//! The front door: `/play`, `/help`, the Apps menu, `/settings` by tapping, and the greeting.

use crate::{
    discord::club::{Club, OPENING, Reads},
    standin::{Mark, Permissions, SERVER, User},
};

#[tokio::test]
async fn the_card_leads_to_the_computer_the_lessons_the_puzzle_and_the_games() {
    let club = Club::open().await;
    let ann = &club.ann;
    let card = club.private(club.ask(ann, "play")).await;
    assert_eq!(
        card.labels(),
        [
            "Friend",
            "Computer",
            "Anyone",
            "Learn",
            "Puzzle",
            "Games",
            "Opponents"
        ]
    );

    for (label, text) in [
        ("Learn", "Lesson 1"),
        ("Puzzle", "Puzzle of the day"),
        ("Games", "none to show"),
    ] {
        club.tap(ann, &card, &[label]).await.says(text);
    }
    let pad = club.tap(ann, &card, &["Computer"]).await;
    assert!(pad.says("Lolo 🤖").button("1").is_some());
    assert!(club.posted(club.place).is_empty());
}

#[tokio::test]
async fn the_card_says_where_it_is_your_turn() {
    let club = Club::open().await;
    let mut table = club.table().await;
    table.play_all(&OPENING[..1]).await;
    club.ask(&club.ann, "play").await.omits("your turn");

    let card = club.slash(&club.bo, club.dm(&club.bo), "play").await;
    card.says("your turn in 1 game").says("**Ann**");
    let pad = club.tap(&club.bo, &card, &["Ann (1)"]).await;
    let turn = table.turn(OPENING[1]);
    club.tap_out(&club.bo, pad, turn, "en").await;
    table.sees(turn).await;
}

#[tokio::test]
async fn a_friend_is_challenged_by_picking_them_or_from_their_apps_menu() {
    let club = Club::open().await;
    let card = club.ask(&club.ann, "play").await;
    let picker = club.tap(&club.ann, &card, &["Friend"]).await;
    let offer = club.public(club.pick(&club.ann, &picker, &club.bo)).await;
    assert!(offer.pings_only(&club.bo) && !offer.orphaned);
    club.public(club.press(&club.ann, &picker, "Whoever is here"))
        .await
        .says("Anyone may accept");
    club.private(club.pick(&club.ann, &picker, &club.ann))
        .await
        .says("yourself");

    let by_menu = club
        .public(club.menu(&club.ann, club.place, "Challenge", &club.cy))
        .await;
    assert!(by_menu.pings_only(&club.cy));
    club.public(club.press(&club.cy, &by_menu, "Accept"))
        .await
        .says("Game 1");
    club.menu(&club.ann, club.place, "Profile", &club.cy)
        .await
        .says("Profile of **Cy**");
}

#[tokio::test]
async fn anyone_is_found_in_two_taps() {
    let club = Club::open().await;
    let dm = club.dm(&club.bo);
    let card = club.ask(&club.ann, "play").await;
    club.tap(&club.ann, &card, &["Anyone", "1 day a turn"])
        .await
        .says("Looking for an opponent");
    let card = club.slash(&club.bo, dm, "play").await;
    club.tap(&club.bo, &card, &["Friend", "Anyone", "1 day a turn"])
        .await;
    for place in [club.place, dm] {
        club.board_after(place, Mark::START)
            .await
            .says("1 day a turn");
    }
    club.refuses(
        club.press_id(&club.bo, &card, "seek:7+7"),
        "cannot make sense",
    )
    .await;
}

#[tokio::test]
async fn help_shows_commands_that_can_be_tapped() {
    let club = Club::open().await;
    let help = club.ask(&club.ann, "help").await;
    for command in club.commands() {
        let (name, id) = (
            command["name"].as_str().unwrap(),
            command["id"].as_str().unwrap(),
        );
        if command["type"] == 1 && name != "help" {
            help.says(&format!("</{name}")).says(&format!(":{id}>"));
        }
    }
    assert!(
        club.tap(&club.ann, &help, &["Play"])
            .await
            .button("Friend")
            .is_some()
    );
}

#[tokio::test]
async fn settings_are_changed_by_tapping() {
    let club = Club::open().await;
    let ann = &club.ann;
    let settings = club.ask(ann, "settings").await;
    // A second tap on a stale button asks for the same again.
    for _ in 0..2 {
        let changed = club.tap(ann, &settings, &["Notifications: on"]).await;
        assert!(changed.button("Notifications: off").is_some());
    }
    let french = club
        .tap(
            ann,
            &settings,
            &[
                "Board colours: Automatic",
                "Dark",
                "Language: Automatic",
                "Français",
            ],
        )
        .await;
    assert!(
        french
            .says("Tes paramètres")
            .button("Couleurs\u{a0}: Sombre")
            .is_some()
    );
    assert!(club.table().await.board.pings.is_empty());
}

#[tokio::test]
async fn many_blocked_people_are_listed_behind_a_button() {
    let club = Club::open().await;
    for name in ["Di", "Ed", "Flo"] {
        let table = club
            .seat(&club.ann, &User::new(name), club.channel(SERVER))
            .await;
        club.tap(&club.ann, &table.board, &["More", "Block"]).await;
    }
    let settings = club.ask(&club.ann, "settings").await;
    let left = club
        .tap(
            &club.ann,
            &settings,
            &["People you have blocked: 3", "Unblock Ed"],
        )
        .await;
    assert!(
        left.labels()
            .ends_with(&["Unblock Flo".into(), "Unblock Di".into()])
    );
}

#[tokio::test]
async fn a_server_that_adds_the_bot_is_greeted_once() {
    let club = Club::open().await;
    let [welcome, other] = club.server_with_channels("fr", Permissions::USUAL);
    let hello = club.message_after(welcome, Mark::START, |_| true).await;
    hello.says("Bonjour").says("</play:");

    let [closed, open] =
        club.server_with_channels("en-US", Permissions::USUAL - Permissions::SEND_MESSAGES);
    let hello = club.message_after(open, Mark::START, |_| true).await;
    assert!(
        club.tap(&club.ann, &hello, &["Play"])
            .await
            .button("Friend")
            .is_some()
    );
    assert_eq!(
        [welcome, other, closed, open].map(|place| club.posted(place).len()),
        [1, 0, 0, 1]
    );
}
