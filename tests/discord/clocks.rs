//! Clocks as players see them. Their arithmetic is tested in `host`, with a controlled clock.

use std::time::{Duration, Instant};

use fanorona_bot::rules::Variant;

use crate::{
    discord::club::{Club, OPENING, Reads},
    standin::{SERVER, User},
    timing::now,
};

#[tokio::test]
async fn a_flag_falls_unasked() {
    let club = Club::open().await;
    let start = Variant::Standard.start();
    let challenge = |user, place| club.slash(user, place, "challenge").with("time", "10s");
    let di = User::new("Di");
    let mut unanswered = club
        .seat_by(
            challenge(&club.cy, club.channel(SERVER)),
            [&club.cy, &di],
            start,
        )
        .await;
    unanswered.play_all(&OPENING[..1]).await;
    let mut table = club
        .seat_by(
            challenge(&club.ann, club.place),
            [&club.ann, &club.bo],
            start,
        )
        .await;
    table.play_all(&OPENING[..1]).await;
    let before_the_turn = Instant::now();
    table.play_all(&OPENING[1..]).await;

    let aborted = club
        .board_after(unanswered.board.place, unanswered.board.mark())
        .await;
    aborted
        .says("Time ran out before both")
        .says("aborted")
        .says("did not change any rating");
    let last = club.board_after(club.place, table.board.mark()).await;
    assert!(last.created - before_the_turn >= Duration::from_millis(9990));
    last.says("**Bo** wins: **Ann** ran out of time")
        .says("1662 (+162)");
    club.refuses(club.press(&club.ann, &table.board, "Move"), "game is over")
        .await;
    club.refuses(club.ask(&club.ann, "move"), "game is over")
        .await
        .says("ran out of time");
}

#[tokio::test]
async fn a_suggested_time_sets_the_deadline_on_the_board() {
    let club = Club::open().await;
    let suggest = async |typed| {
        club.suggest(&club.ann, club.place, "challenge", "time", typed)
            .await
    };
    assert_eq!(suggest("").await[0].label, "3d · 3 days a turn");
    let choices = suggest("10+").await;
    let values: Vec<_> = choices.iter().map(|choice| &choice.value).collect();
    assert_eq!(values, ["10+0", "10+5"]);
    let choice = suggest("10")
        .await
        .into_iter()
        .find(|choice| choice.value == "10+5")
        .unwrap();

    club.ask(&club.ann, "settings")
        .with("text-board", true)
        .await;
    let seconds_now = || now() / 1000;
    let before = seconds_now();
    let challenge = club.ask(&club.ann, "challenge").with("time", choice.label);
    let table = club
        .seat_by(challenge, [&club.ann, &club.bo], Variant::Standard.start())
        .await;
    table
        .board
        .says("10 minutes each, plus 5 s a turn")
        .says("⚪ 10:00 · ⚫ 10:00");
    let (_, rest) = table.board.content.split_once("<t:").unwrap();
    let (deadline, _) = rest.split_once(":R>").unwrap();
    assert!(
        (before + 600..=seconds_now() + 601).contains(&deadline.parse().unwrap()),
        "{deadline}"
    );
}
