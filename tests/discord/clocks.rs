//! Clocks as players see them. Their arithmetic is tested beside the host, with a controlled clock.

use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};

use fanorona_bot::rules::Variant;

use crate::{
    discord::club::{Club, OPENING, Reads},
    standin::SERVER,
};

#[tokio::test]
async fn a_flag_falls_unasked() {
    let (club, start) = (Club::open().await, Variant::Standard.start());
    let challenge = |place| {
        club.slash(&club.ann, place, "challenge")
            .with("time", "10s")
    };
    let mut unanswered = club
        .seat_by(
            challenge(club.channel(SERVER)),
            [&club.ann, &club.bo],
            start,
        )
        .await;
    unanswered.play_all(&OPENING[..1]).await;
    let mut table = club
        .seat_by(challenge(club.place), [&club.ann, &club.bo], start)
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
    last.says("Black wins: White ran out of time")
        .says("🏆 · 1662");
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
    assert_eq!(
        suggest("10+")
            .await
            .iter()
            .map(|choice| &choice.value)
            .collect::<Vec<_>>(),
        ["10+0", "10+5"]
    );
    let choice = suggest("10")
        .await
        .into_iter()
        .find(|choice| choice.value == "10+5")
        .unwrap();

    let now = || {
        SystemTime::now()
            .duration_since(UNIX_EPOCH)
            .unwrap()
            .as_secs()
    };
    let (before, challenge) = (
        now(),
        club.ask(&club.ann, "challenge").with("time", choice.label),
    );
    let table = club
        .seat_by(challenge, [&club.ann, &club.bo], Variant::Standard.start())
        .await;
    table
        .board
        .says("10 minutes each, plus 5 s a turn")
        .says("⚪ 10:00 · ⚫ 10:00");
    let deadline = table
        .board
        .content
        .split_once("<t:")
        .unwrap()
        .1
        .split_once(":R>")
        .unwrap()
        .0;
    assert!(
        (before + 600..=now() + 601).contains(&deadline.parse().unwrap()),
        "{deadline}"
    );
}
