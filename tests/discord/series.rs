//! Series of games, and the velas that follow a loss.

use fanorona_bot::rules::{Color, Opening, Variant};

use crate::{
    discord::club::{Club, OPENING, Reads},
    standin::{Message, User},
};

/// Begins a series with Ann as White, and returns its first board.
async fn begin(club: &Club, games: i64) -> Message {
    let challenge = club.ask(&club.ann, "challenge").with("games", games);
    club.seat_by(challenge, [&club.ann, &club.bo], Variant::Standard.start())
        .await
        .board
}

/// Returns the last board of the game that `loser` resigns, and the first board of the next.
async fn lose_and_go_on(club: &Club, loser: &User) -> (Message, Message) {
    let last = club.resign(loser, club.place).await;
    let first = club.board_after(club.place, last.mark()).await;
    (last, first)
}

#[tokio::test]
async fn a_series_swaps_colours_goes_on_by_itself_and_is_rated() {
    let club = Club::open().await;
    let board = begin(&club, 3).await;
    board.says("Game 1 of 3: **Ann** 0 – 0 **Bo**");
    let mut table = club.follow(board, [&club.ann, &club.bo], Variant::Standard.start());
    table.play_all(&OPENING).await;
    let (last, second) = lose_and_go_on(&club, &club.bo).await;
    last.says("After 1 of 3 games: **Ann** 1 – 0 **Bo**")
        .says("1662");
    assert_eq!(last.labels(), ["Replay", "Analyze", "Share"]);
    assert!(
        second
            .says("⚪ **Bo** against ⚫ **Ann**")
            .says("Game 2 of 3: **Bo** 0 – 1 **Ann**")
            .pings_only(&club.bo)
    );

    let mut table = club.follow(second, [&club.bo, &club.ann], Variant::Standard.start());
    table.play_all(&OPENING).await;
    table.board.says("Game 2 of 3");
    club.public(club.ask(&club.bo, "draw")).await;
    let drawn = club.public(club.ask(&club.ann, "draw")).await;
    club.board_after(club.place, drawn.mark())
        .await
        .says("Game 3 of 3: **Ann** 1½ – ½ **Bo**");

    let end = club.resign(&club.bo, club.place).await;
    end.says("**Ann** wins the series: **Ann** 2½ – ½ **Bo**");
    assert_eq!(club.records().await.len(), 3);
    club.public(club.press(&club.bo, &end, "Rematch"))
        .await
        .says("A series of 3 games");
}

#[tokio::test]
async fn ten_games_give_each_player_each_opening_once() {
    let club = Club::open().await;
    let board = begin(&club, 10).await;
    assert!(
        board
            .says("The opening `e2-e3A` is made for **Ann**")
            .pings_only(&club.bo)
    );
    club.refuses(club.ask(&club.ann, "takeback"), "no turn to take back")
        .await;
    for _ in 1..10 {
        lose_and_go_on(&club, &club.bo).await;
    }
    let end = club.resign(&club.bo, club.place).await;
    end.says("**Ann** wins the series: **Bo** 0 – 10 **Ann**");
    let table = club
        .message_after(club.place, end.mark(), |message| !message.is_private())
        .await;
    for opening in Opening::ALL {
        table.says(&format!("{opening} · 0 – 2"));
    }

    let records = club.records().await;
    let played: Vec<_> = records
        .iter()
        .map(|record| {
            (
                record.game.opening(),
                record.players[Color::White].as_deref(),
            )
        })
        .collect();
    let expected =
        Opening::ALL.map(|opening| [(Some(opening), Some("Ann")), (Some(opening), Some("Bo"))]);
    assert_eq!(played, expected.concat());
}

#[tokio::test]
async fn either_player_can_leave_between_games() {
    let club = Club::open().await;
    begin(&club, 4).await;
    let (_, second) = lose_and_go_on(&club, &club.ann).await;
    club.refuses(
        club.press(&club.cy, &second, "Leave the series"),
        "not playing in this game",
    )
    .await;
    let question = club
        .private(club.press(&club.ann, &second, "Leave the series"))
        .await;
    let end = club
        .public(club.press(&club.ann, &question, "Confirm"))
        .await;
    end.says("The series ends after 1 of 4 games: **Bo** 1 – 0 **Ann**");
    assert_eq!(club.table().await.board.place, club.place);
}

#[tokio::test]
async fn a_series_ends_with_a_player_who_is_erased() {
    let club = Club::open().await;
    let board = begin(&club, 4).await;
    let question = club.ask(&club.bo, "forget-me").await;
    club.press(&club.bo, &question, "Confirm").await;
    club.board_after(club.place, board.mark()).await;
    assert_eq!(
        club.seat(&club.ann, &club.cy, club.place).await.board.place,
        club.place
    );
}

#[tokio::test]
async fn a_series_takes_neither_vela_nor_the_computer() {
    let club = Club::open().await;
    let series = || club.ask(&club.ann, "challenge").with("games", 2);
    club.refuses(
        series().with("variant", "vela"),
        "series cannot be played as velas",
    )
    .await;
    club.refuses(
        series().with("opponent", &User::the_bot()),
        "one game at a time",
    )
    .await;
}

#[tokio::test]
async fn a_loss_leads_to_velas_until_the_taker_wins_one() {
    let club = Club::open().await;
    let play_on = async |asker: &User, other: &User, last: &Message, label: &str| {
        let offer = club.public(club.press(asker, last, label)).await;
        club.public(club.press(other, &offer, "Accept")).await
    };
    club.table().await.play_all(&OPENING).await;
    let lost = club.resign(&club.bo, club.place).await;
    assert_eq!(
        lost.omits("Score").labels(),
        ["Rematch", "Vela", "Replay", "Analyze", "Share"]
    );

    play_on(&club.ann, &club.bo, &lost, "Vela")
        .await
        .says("⚪ **Bo** against ⚫ **Ann**")
        .says("Vela · unrated");
    let still_due = club.resign(&club.bo, club.place).await;
    play_on(&club.bo, &club.ann, &still_due, "Vela")
        .await
        .says("⚪ **Bo** against ⚫ **Ann**");
    let paid = club.resign(&club.ann, club.place).await;
    assert_eq!(paid.labels(), ["Rematch"]);

    let ordinary = play_on(&club.bo, &club.ann, &paid, "Rematch").await;
    ordinary
        .says("Standard · rated")
        .says("Score: **Ann** 1 – 0 **Bo**");
    let again = club.resign(&club.ann, club.place).await;
    again.says("Score: **Ann** 1 – 1 **Bo**");
}

#[tokio::test]
async fn the_computer_gives_a_vela_too() {
    let club = Club::open().await;
    club.public(club.ask(&club.ann, "computer")).await;
    let lost = club.resign(&club.ann, club.place).await;
    club.public(club.press(&club.ann, &lost, "Vela"))
        .await
        .says("⚪ **Ann**")
        .says("Vela · unrated");
}

#[tokio::test]
async fn a_block_ends_a_series_and_is_not_named() {
    let club = Club::open().await;
    let board = begin(&club, 4).await;
    let menu = club.private(club.press(&club.ann, &board, "More")).await;
    club.tap(&club.ann, &menu, &["Block"]).await.says("Blocked");
    let end = club.resign(&club.bo, club.place).await;
    end.says("The series ends after 1 of 4 games").omits("lock");
    club.refuses(club.press(&club.bo, &end, "Rematch"), "challenges off")
        .await;
    let next = club.seat(&club.ann, &club.cy, club.place).await;
    assert_eq!(next.board.place, club.place);
}

#[tokio::test]
async fn a_fast_match_waits_for_ready_from_both_and_ends_with_its_table() {
    let club = Club::open().await;
    let challenge = club
        .ask(&club.ann, "challenge")
        .with("games", 10)
        .with("time", "5+3");
    club.seat_by(challenge, [&club.ann, &club.bo], Variant::Standard.start())
        .await;
    let told = |since, text| {
        club.message_after(club.place, since, move |message| {
            message.content.contains(text)
        })
    };

    let mut last = club.resign(&club.bo, club.place).await;
    last.says("waits for **Ready** from both");
    club.refuses(club.press(&club.cy, &last, "Ready"), "not playing")
        .await;
    for loser in [&club.ann, &club.ann] {
        club.private(club.press(&club.ann, &last, "Ready"))
            .await
            .says("You are ready");
        let call = told(last.mark(), "**Ann** is ready").await;
        assert!(call.pings_only(&club.bo));
        club.public(club.press(&club.bo, &call, "Ready"))
            .await
            .says(" of 10");
        club.refuses(
            club.press(&club.ann, &last, "Ready"),
            "not waiting any more",
        )
        .await;
        last = club.resign(loser, club.place).await;
    }

    club.tap(&club.bo, &last, &["Leave the series", "Confirm"])
        .await;
    let [first, second, ..] = Opening::ALL;
    told(
        last.mark(),
        "The series ends after 3 of 10 games: **Ann** 1 – 2 **Bo**",
    )
    .await
    .says(&format!("{first} · 1 – 1\n- {second} · 0 – 1"));
}
