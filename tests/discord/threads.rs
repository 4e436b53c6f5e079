//! When a game gets a thread of its own, and what happens where it cannot.

use std::time::Duration;

use fanorona_bot::rules::Variant;

use crate::{
    discord::club::{Club, OPENING, Reads},
    standin::{ChannelKind, Failure, Mark, Message, Permissions, SERVER, User},
};

const OPENINGS: &str = "POST /channels/*/threads";
const TOO_MANY: Failure = Failure::Error(400, 160_006);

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
        .says("**Lolo 🤖**");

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

#[tokio::test]
async fn someone_without_pings_is_not_added_to_a_thread_but_gets_its_link() {
    let club = Club::open().await;
    club.table().await;
    club.ask(&club.cy, "settings").with("pings", false).await;
    let offer = club.public(club.ask(&club.cy, "challenge")).await;
    let accepted = club.press(&club.bo, &offer, "Accept").await;
    let [thread] = club.threads(club.place).try_into().unwrap();
    assert_eq!(thread.members, [club.bo.id]);
    let link = format!("<#{}>", thread.place.channel);
    assert!(!accepted.says(&link).is_private());
    club.ask(&club.cy, "games").await.says(&link);
}

#[tokio::test]
async fn whoever_asks_for_a_thread_hears_which_of_discords_limits_is_in_the_way() {
    let club = Club::open().await;
    club.table().await;
    for (failure, cause) in [
        (TOO_MANY, "close some old ones"),
        (Failure::RateLimited(Duration::from_mins(5)), "again <t:"),
    ] {
        club.fail(OPENINGS, failure, 1);
        club.refuses(club.ask(&club.cy, "computer"), cause).await;
    }
}

#[tokio::test]
async fn a_seeks_game_whose_thread_is_refused_or_silent_goes_on_in_the_channel() {
    for is_silent in [false, true] {
        let club = Club::open().await;
        club.ask(&User::moderator("Mo"), "server")
            .with("threads", true)
            .await;
        club.ask(&club.ann, "seek").await;
        let withheld = if is_silent {
            Permissions::SEND_IN_THREADS
        } else {
            Permissions::CREATE_PUBLIC_THREADS
        };
        club.set_app_permissions(club.place, Permissions::USUAL - withheld);
        club.slash(&club.bo, club.dm(&club.bo), "seek").await;

        let board = club.board_after(club.place, Mark::START).await;
        assert!(board.pings_only(&club.ann) && board.button("Move").is_some());
        assert_eq!(club.threads(club.place).len(), usize::from(is_silent));
        club.resign(&club.ann, club.place).await;
    }
}

#[tokio::test]
async fn with_no_free_channel_either_it_is_called_off_and_nobody_is_blamed() {
    let club = Club::open().await;
    let mut table = club.table().await;
    let di = User::new("Di");
    let dm = club.dm(&di);
    // As many games as these would bar someone who had walked away from them.
    let long_wait = Failure::RateLimited(Duration::from_mins(5));
    for failure in [TOO_MANY, TOO_MANY, TOO_MANY, long_wait] {
        let since = club.mark();
        club.fail(OPENINGS, failure, 1);
        club.ask(&club.cy, "seek").with("time", "5+3").await;
        club.slash(&di, dm, "seek").with("time", "5+3").await;
        for place in [club.place, dm] {
            let is_the_word = |message: &Message| message.content.contains("nobody's fault");
            club.message_after(place, since, is_the_word).await;
        }
    }
    table.board = club.standing(club.place).pop().unwrap();
    table.play_all(&OPENING).await;
}
