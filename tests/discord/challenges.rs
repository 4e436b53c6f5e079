//! `/challenge`, and rematches.

use fanorona_bot::rules::Variant;

use crate::{
    discord::club::{Club, OPENING, Reads, position},
    standin::{Permissions, User},
};

#[tokio::test]
async fn a_challenge_is_for_its_opponent_alone() {
    let club = Club::open().await;
    let offer = club
        .public(
            club.ask(&club.ann, "challenge")
                .with("opponent", &club.bo)
                .with("color", "black"),
        )
        .await;
    assert!(offer.says("**Ann** plays Black").pings_only(&club.bo));
    assert_eq!(
        offer.labels(),
        ["Accept", "Decline", "Withdraw", "How to play"]
    );

    club.refuses(
        club.press(&club.ann, &offer, "Accept"),
        "your own challenge",
    )
    .await;
    for label in ["Accept", "Decline", "Withdraw"] {
        club.refuses(club.press(&club.cy, &offer, label), "someone else's")
            .await;
    }
    club.tap(&club.bo, &offer, &["How to play"])
        .await
        .says("Lesson 1");

    let board = club.public(club.press(&club.bo, &offer, "Accept")).await;
    board.says("⚪ **Bo** against ⚫ **Ann**");
    assert!(
        club.current(&offer)
            .unwrap()
            .says("**Bo** accepted")
            .buttons()
            .is_empty()
    );
    club.refuses(
        club.press(&club.bo, &offer, "Accept"),
        "already been accepted",
    )
    .await;
}

#[tokio::test]
async fn pending_and_closed_challenges_block_nothing() {
    let club = Club::open().await;
    let open = club.public(club.ask(&club.ann, "challenge")).await;
    assert!(
        open.says("Anyone may accept")
            .says("drawn by lot")
            .pings
            .is_empty()
    );

    for (user, label, news) in [
        (&club.bo, "Decline", "**Bo** declined **Ann**"),
        (&club.ann, "Withdraw", "**Ann** withdrew"),
    ] {
        let offer = club
            .public(club.ask(&club.ann, "challenge").with("opponent", &club.bo))
            .await;
        assert!(
            club.press(user, &offer, label)
                .await
                .says(news)
                .buttons()
                .is_empty()
        );
        club.refuses(
            club.press(&club.bo, &offer, "Accept"),
            "declined or withdrawn",
        )
        .await;
    }

    club.public(club.press(&club.cy, &open, "Accept"))
        .await
        .says("**Cy**")
        .says("**Ann**");
    club.refuses(
        club.press(&club.bo, &open, "Accept"),
        "already been accepted",
    )
    .await;
}

#[tokio::test]
async fn a_bad_challenge_is_refused() {
    let club = Club::open().await;
    let challenge = || club.ask(&club.ann, "challenge");
    club.refuses(
        challenge().with("opponent", &club.ann),
        "cannot challenge yourself",
    )
    .await;
    club.refuses(
        challenge().with("opponent", &User::other_bot("Dice")),
        "bot does not play",
    )
    .await;
    club.refuses(
        club.slash(&club.ann, club.dm(&club.ann), "challenge"),
        "`/seek`",
    )
    .await;

    for (time, cause) in [("soon", "cannot read `soon`"), ("10", "more than one way")] {
        club.refuses(challenge().with("time", time), cause)
            .await
            .says("`10+");
    }
    for time in ["9s", "15d"] {
        club.refuses(challenge().with("time", time), "too short or too long")
            .await
            .says("14 days");
    }

    for (position, cause) in [
        ("9/9/W7B w", "5 ranks"),
        ("9/9/W8B/9/9 w", "Rank 3 has 10 points"),
        ("9/9/W3X3B/9/9 w", "`X` means nothing"),
        ("9/9/W7B/9/9", "side to move"),
        ("9/9/W8/9/9 w", "already over"),
    ] {
        club.refuses(challenge().with("position", position), cause)
            .await;
    }
    club.refuses(
        challenge()
            .with("position", "9/9/W7B/9/9 w")
            .with("rated", true),
        "cannot be rated",
    )
    .await;
}

#[tokio::test]
async fn challenge_spam_is_told_when_to_try_again() {
    let club = Club::open().await;
    for _ in 0..10 {
        club.public(club.ask(&club.ann, "challenge")).await;
    }
    club.refuses(club.ask(&club.ann, "challenge"), "Try again <t:")
        .await;
    club.public(club.ask(&club.bo, "challenge").with("time", "1h"))
        .await
        .says("Anyone may accept");
}

#[tokio::test]
async fn two_open_challenges_on_the_same_terms_meet() {
    let club = Club::open().await;
    let ask = |user, color| {
        club.ask(user, "challenge")
            .with("color", color)
            .with("time", "10|0")
    };
    let first = club.public(ask(&club.ann, "white")).await;
    club.public(ask(&club.bo, "white"))
        .await
        .says("Anyone may accept");
    club.public(ask(&club.cy, "black"))
        .await
        .says("**Cy** accepted");
    club.board_after(club.place, first.mark())
        .await
        .says("⚪ **Ann** against ⚫ **Cy**");
    club.refuses(
        club.press(&club.bo, &first, "Accept"),
        "already been accepted",
    )
    .await;
}

#[tokio::test]
async fn unrated_games_and_set_positions_change_no_rating() {
    let club = Club::open().await;
    let start = position("B7B/9/9/9/W7W b");
    let mut table = club.table_from(start).await;
    assert!(
        table
            .board
            .says("from a set position · unrated")
            .shows(start)
            .pings_only(&club.bo)
    );
    table.play_all(&["a5-b5", "a1-b1"]).await;
    club.resign(&club.bo, club.place).await.omits("1662");
    assert_eq!(club.records().await[0].game, table.game);

    let friendly = club.ask(&club.ann, "challenge").with("rated", false);
    club.seat_by(friendly, [&club.ann, &club.bo], Variant::Standard.start())
        .await
        .play_all(&OPENING)
        .await;
    club.resign(&club.bo, club.place).await.omits("1662");
    club.public(club.ask(&club.ann, "leaderboard"))
        .await
        .says("Nobody has finished a rated game");
}

#[tokio::test]
async fn a_missing_permission_is_named_and_the_game_goes_ahead() {
    let club = Club::open().await;
    club.set_app_permissions(
        club.place,
        Permissions::USUAL - Permissions::SEND_MESSAGES - Permissions::ATTACH_FILES,
    );
    let since = club.mark();
    club.table().await.play_all(&OPENING).await;
    let warning = club
        .message_after(club.place, since, |message| {
            message.content.contains("I lack")
        })
        .await;
    assert_eq!(
        warning.says("**Attach Files**, **Send Messages**").viewer,
        Some(club.ann.id)
    );
}

#[tokio::test]
async fn a_rematch_swaps_the_colours_and_keeps_the_terms() {
    let club = Club::open().await;
    let challenge = club.ask(&club.ann, "challenge").with("time", "12h");
    club.seat_by(challenge, [&club.ann, &club.bo], Variant::Dimy.start())
        .await;
    let last = club.resign(&club.bo, club.place).await;

    club.refuses(club.press(&club.cy, &last, "Rematch"), "not playing")
        .await;
    let offer = club.public(club.press(&club.ann, &last, "Rematch")).await;
    assert!(offer.says("asks for a rematch").pings_only(&club.bo));
    club.refuses(club.press(&club.ann, &last, "Rematch"), "already asked")
        .await;
    let board = club.public(club.press(&club.bo, &offer, "Accept")).await;
    board
        .says("⚪ **Bo** against ⚫ **Ann**")
        .says("Dimy (5×5) · rated · 12 hours a turn");

    // When both press Rematch, the second accepts.
    let last = club.resign(&club.bo, club.place).await;
    let offer = club.public(club.press(&club.ann, &last, "Rematch")).await;
    club.press(&club.bo, &last, "Rematch").await;
    club.board_after(club.place, offer.mark())
        .await
        .says("⚪ **Ann** against ⚫ **Bo**");
    assert_eq!(club.current(&last).unwrap().edits, 0);
}
