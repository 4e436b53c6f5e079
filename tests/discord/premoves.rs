//! `/premove`, and forced turns that are played for a player.

use crate::discord::club::{Club, OPENING, Reads, position};

#[tokio::test]
async fn a_typed_line_is_private_survives_a_restart_and_answers_at_once() {
    let mut club = Club::open().await;
    let table = club.table().await;
    let premove = |turns: &str| club.ask(&club.bo, "premove").with("turns", turns);
    club.refuses(club.ask(&club.ann, "premove"), "It is your turn")
        .await;
    club.refuses(club.ask(&club.cy, "premove"), "not playing")
        .await;
    club.refuses(premove("e2-e3A"), "must end with a turn of yours")
        .await;
    club.refuses(premove("e2-e3A a5-a4"), "a4 is occupied")
        .await
        .omits("game 1");
    club.refuses(premove("1. e2e3 f4e5"), "`e2-e3A f4-e5W`")
        .await
        .says("1 of 10");
    club.refuses(premove(&OPENING.join(" ")), "`e2-e3A f4-e5W-e4A`")
        .await
        .says("1 of 10");

    club.bot.restart().await;
    let board = club.public(table.typing(OPENING[0])).await;
    assert!(
        board
            .says("**Ann** played `e2-e3A`")
            .says("**Bo** played `f4-e5W-e4A`")
            .pings_only(&club.ann)
    );
    club.private(club.ask(&club.bo, "premove"))
        .await
        .says("0 of 10");
}

#[tokio::test]
async fn a_tapped_line_is_dropped_by_a_takeback() {
    let club = Club::open().await;
    let mut table = club.table().await;
    table.play_all(&OPENING[..1]).await;
    let mut pad = club
        .tap(&club.ann, &table.board, &["More", "Premove", "Add a line"])
        .await;
    let theirs = table.turn(OPENING[1]);
    let answer = table.game.position().try_play(theirs).unwrap().turns()[0];
    for turn in [theirs, answer] {
        (pad, _) = club.tap_out(&club.ann, pad, turn, "en").await;
    }
    club.tap(&club.ann, &pad, &["Save line"])
        .await
        .says("1 of 10")
        .says(OPENING[1]);

    let asked = club.public(club.ask(&club.ann, "takeback")).await;
    table.board = club.public(club.press(&club.bo, &asked, "Accept")).await;
    table.game.truncate(0);
    table.play_all(&OPENING).await;
    assert_eq!(club.records().await[0].game.turns().len(), 2);
}

#[tokio::test]
async fn a_forced_turn_is_played_for_whoever_wants_that() {
    let club = Club::open().await;
    club.ask(&club.bo, "settings")
        .with("forced-turns", true)
        .await;
    let table = club.table_from(position("9/9/3W2B2/9/W8 w")).await;
    let board = club.public(table.typing("d3-e3")).await;
    assert!(
        board
            .says("**Ann** played `d3-e3`")
            .says("**Bo** played `g3-f3A`")
            .pings_only(&club.ann)
    );
}
