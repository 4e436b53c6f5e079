//! When a game gets a thread of its own, and what happens where it cannot.

use fanorona_bot::rules::Variant;

use crate::{
    discord::club::{Club, OPENING, Reads},
    standin::{ChannelKind, Mark, Message, Permissions, SERVER, User},
};

#[tokio::test]
async fn a_second_match_gets_a_public_thread() {
    let club = Club::open().await;
    let mut first = club.table().await;
    let offer = club
        .public(club.ask(&club.cy, "challenge").with("color", "white"))
        .await;
    let accepted = club.press(&club.bo, &offer, "Accept").await;
    let [thread] = club.threads(club.place).try_into().unwrap();
    assert!(thread.is_public);
    assert_eq!(thread.name, "Fanorona: Cy – Bo");
    accepted.says(&format!("<#{}>", thread.place.channel));

    let board = club.board_after(thread.place, Mark::START).await;
    let mut second = club.follow(board, [&club.cy, &club.bo], Variant::Standard.start());
    second.play_all(&["d3-e3W", "b4-c3A"]).await;
    let link = format!("You are playing in <#{}>", thread.place.channel);
    for command in ["move", "resign", "draw", "takeback"] {
        club.refuses(club.ask(&club.cy, command), &link).await;
    }
    first.play_all(&OPENING).await;

    let last = club.resign(&club.bo, thread.place).await;
    let offer = club
        .public(club.press(&club.bo, last.says("1662"), "Rematch"))
        .await;
    let rematch = club.public(club.press(&club.cy, &offer, "Accept")).await;
    assert_eq!(rematch.says("⚪ **Bo**").place, thread.place);
}

#[tokio::test]
async fn where_no_thread_can_open_the_acceptor_is_told_why_and_the_challenge_stands() {
    let club = Club::open().await;
    club.set_app_permissions(
        club.place,
        Permissions::USUAL - Permissions::CREATE_PUBLIC_THREADS,
    );
    for (place, cause) in [
        (club.place, "**Create Public Threads**"),
        (club.thread(club.channel(SERVER)), "main channel"),
    ] {
        club.seat(&club.ann, &club.bo, place).await;
        let offer = club.public(club.slash(&club.cy, place, "challenge")).await;
        club.refuses(club.press(&club.bo, &offer, "Accept"), cause)
            .await
            .says("already running");
        club.refuses(club.slash(&club.cy, place, "computer"), cause)
            .await;
        club.resign(&club.ann, place).await;
        club.public(club.press(&club.bo, &offer, "Accept"))
            .await
            .says("**Cy**");
    }
}

#[tokio::test]
async fn a_server_can_give_every_game_a_thread() {
    let club = Club::open().await;
    club.ask(&User::moderator("Mo"), "server")
        .with("threads", true)
        .await;
    let link = club
        .private(club.ask(&club.ann, "computer").with("color", "white"))
        .await;
    let [thread] = club.threads(club.place).try_into().unwrap();
    link.says(&format!("<#{}>", thread.place.channel));
    club.board_after(thread.place, Mark::START)
        .await
        .says("**Computer 1**");

    let own_thread = club.thread(club.place);
    assert_eq!(
        club.seat(&club.ann, &club.bo, own_thread).await.board.place,
        own_thread
    );

    club.set_app_permissions(
        club.place,
        Permissions::USUAL - Permissions::SEND_IN_THREADS,
    );
    club.refuses(
        club.ask(&club.cy, "computer"),
        "**Send Messages in Threads**",
    )
    .await
    .says("every game in a thread");
}

#[tokio::test]
async fn a_thread_from_a_challenge_needs_the_channels_history() {
    let club = Club::open().await;
    club.set_app_permissions(club.place, Permissions::USUAL - Permissions::READ_HISTORY);
    club.table().await;
    let offer = club.public(club.ask(&club.cy, "challenge")).await;
    let warning = club
        .message_after(club.place, offer.mark(), Message::is_private)
        .await;
    warning.says("**Read Message History**");
    club.refuses(
        club.press(&club.bo, &offer, "Accept"),
        "**Read Message History**",
    )
    .await;
    club.ask(&User::moderator("Mo"), "server")
        .with("threads", true)
        .await
        .says("**Read Message History**");
}

#[tokio::test]
async fn a_voice_channel_holds_one_game_even_where_all_get_threads() {
    let club = Club::open().await;
    club.set_kind(club.place, ChannelKind::Voice);
    club.ask(&User::moderator("Mo"), "server")
        .with("threads", true)
        .await;
    assert_eq!(club.table().await.board.place, club.place);
    club.refuses(club.ask(&club.cy, "computer"), "cannot hold a thread")
        .await;
    club.refuses(
        club.ask(&club.ann, "computer"),
        "You already have a game here",
    )
    .await;
}

#[tokio::test]
async fn an_announcement_channel_gets_a_thread_of_its_own_kind() {
    let club = Club::open().await;
    club.set_kind(club.place, ChannelKind::Announcements);
    club.table().await;
    club.private(club.ask(&club.cy, "computer").with("color", "white"))
        .await;
    let [thread] = club.threads(club.place).try_into().unwrap();
    club.board_after(thread.place, Mark::START)
        .await
        .says("**Cy**");
}
