//! Draws, takebacks, resigning and aborting.

use crate::{
    discord::club::{Club, OPENING, Reads},
    standin::{SERVER, User},
};

#[tokio::test]
async fn a_draw_needs_the_opponents_consent() {
    let club = Club::open().await;
    let mut table = club.table().await;
    let declined = club.public(club.ask(&club.ann, "draw")).await;
    assert!(declined.says("**Ann** offers a draw").pings_only(&club.bo));
    club.refuses(club.press(&club.ann, &declined, "Accept"), "your own offer")
        .await;
    club.refuses(club.press(&club.cy, &declined, "Accept"), "not playing")
        .await;
    let closed = club.press(&club.bo, &declined, "Decline").await;
    assert!(closed.says("**Bo** declined").buttons().is_empty());
    club.refuses(
        club.press(&club.bo, &declined, "Accept"),
        "no longer stands",
    )
    .await;
    club.refuses(club.ask(&club.ann, "draw"), "already asked")
        .await;

    table.play_all(&OPENING[..1]).await;
    let lapsed = club.public(club.ask(&club.ann, "draw")).await;
    table.play_all(&OPENING[1..]).await;
    let standing = club.public(club.ask(&club.ann, "draw")).await;
    club.refuses(club.press(&club.bo, &lapsed, "Accept"), "no longer stands")
        .await;
    club.public(club.press(&club.bo, &standing, "Accept"))
        .await
        .says("Draw by agreement")
        .says("1500 (+0)");
    club.public(club.ask(&club.ann, "leaderboard"))
        .await
        .pictures("Bo · 1500 · 0W 1D 0L");
}

#[tokio::test]
async fn offering_a_draw_back_accepts_it() {
    let club = Club::open().await;
    club.table().await.play_all(&OPENING).await;
    let offer = club.public(club.ask(&club.bo, "draw")).await;
    club.public(club.ask(&club.ann, "draw"))
        .await
        .says("Draw by agreement");
    club.refuses(club.press(&club.ann, &offer, "Accept"), "no longer stands")
        .await;
}

#[tokio::test]
async fn a_takeback_returns_to_the_askers_last_turn() {
    let club = Club::open().await;
    let mut table = club.table().await;
    table.play_all(&OPENING[..1]).await;
    club.refuses(club.ask(&club.bo, "takeback"), "no turn to take back")
        .await;
    let declined = club.public(club.ask(&club.ann, "takeback")).await;
    club.refuses(club.press(&club.ann, &declined, "Accept"), "your own offer")
        .await;
    club.press(&club.bo, &declined, "Decline")
        .await
        .says("declined the takeback");

    for (asker, other, kept) in [(&club.bo, &club.ann, 1), (&club.ann, &club.bo, 0)] {
        table.play_all(&OPENING[1..]).await;
        let asked = club.public(club.ask(asker, "takeback")).await;
        assert!(asked.pings_only(other));
        table.board = club.public(club.press(other, &asked, "Accept")).await;
        table.game.truncate(kept);
        assert!(
            table
                .board
                .says("taken back")
                .shows(table.game.position())
                .pings_only(asker)
        );
        club.refuses(club.press(other, &asked, "Accept"), "no longer stands")
            .await;
    }
    table.play_all(&["d2-e3A"]).await;
    assert_eq!(club.records().await[0].game, table.game);
}

#[tokio::test]
async fn resigning_asks_first_and_counts_once_both_have_moved() {
    let club = Club::open().await;
    club.table().await.play_all(&OPENING[..1]).await;
    let question = club
        .refuses(club.ask(&club.bo, "resign"), "let **Ann** win?")
        .await;
    let cancelled = club
        .refuses(club.press(&club.bo, &question, "Cancel"), "Cancelled")
        .await;
    assert!(cancelled.buttons().is_empty());

    club.resign(&club.bo, club.place)
        .await
        .says("**Ann** wins: **Bo** resigned")
        .says("did not change any rating");
    club.beat(&club.ann, &club.bo, club.place)
        .await
        .says(&format!("{} 1662 (+162)", club.ann.mention()));
}

#[tokio::test]
async fn a_player_may_abort_until_both_have_moved() {
    let club = Club::open().await;
    club.table().await.play_all(&OPENING[..1]).await;
    club.public(club.ask(&club.bo, "abort"))
        .await
        .says("**Bo** called the game off")
        .says("did not change any rating");
    club.table().await.play_all(&OPENING).await;
    club.refuses(club.ask(&club.bo, "abort"), "too late to abort")
        .await;
}

#[tokio::test]
async fn a_moderator_aborts_other_peoples_games_but_not_their_own() {
    let club = Club::open().await;
    let moderator = User::moderator("Mo");
    club.table().await.play_all(&OPENING).await;
    club.refuses(club.ask(&club.cy, "abort"), "**Manage Messages**")
        .await;
    let question = club
        .refuses(club.ask(&moderator, "abort"), "between **Ann** and **Bo**?")
        .await;
    let demoted = User {
        permissions: club.cy.permissions,
        ..moderator.clone()
    };
    club.refuses(
        club.press(&demoted, &question, "Confirm"),
        "**Manage Messages**",
    )
    .await;

    let mut own = club.seat(&moderator, &club.bo, club.channel(SERVER)).await;
    own.play_all(&OPENING).await;
    club.refuses(
        club.slash(&moderator, own.board.place, "abort"),
        "too late to abort",
    )
    .await;
    let forged = own.board.button_id("Move").replace("move", "abort");
    club.refuses(
        club.press_id(&moderator, &own.board, &forged),
        "too late to abort",
    )
    .await;
    let elsewhere = question.button_id("Confirm");
    club.refuses(
        club.press_id(&moderator, &own.board, &elsewhere),
        "no such game",
    )
    .await;

    club.public(club.press(&moderator, &question, "Confirm"))
        .await
        .says("A moderator ended")
        .says("did not change any rating");
    club.public(club.ask(&club.ann, "leaderboard"))
        .await
        .says("Nobody has finished a rated game");
}

#[tokio::test]
async fn a_draw_offer_outlasts_ones_own_turn_but_not_the_opponents() {
    let club = Club::open().await;
    let mut table = club.table().await;
    let offer = club.public(club.ask(&club.ann, "draw")).await;
    table.play_all(&OPENING).await;
    club.refuses(club.press(&club.bo, &offer, "Accept"), "no longer stands")
        .await;

    let offer = club.public(club.ask(&club.ann, "draw")).await;
    table.play(table.game.position().turns()[0]).await;
    club.public(club.press(&club.bo, &offer, "Accept"))
        .await
        .says("Draw by agreement");
}

#[tokio::test]
async fn more_leads_to_a_takeback_a_draw_and_a_resignation_without_typing() {
    let club = Club::open().await;
    let mut table = club.table().await;
    table.play_all(&OPENING).await;
    club.refuses(club.press(&club.cy, &table.board, "More"), "not playing")
        .await;
    let menu = async |user| club.private(club.press(user, &table.board, "More")).await;
    assert_eq!(
        menu(&club.ann).await.labels(),
        ["Resign", "Draw", "Takeback", "Move", "Explore", "Block"]
    );

    for (label, question) in [("Takeback", "take back"), ("Draw", "offers a draw")] {
        let offer = club
            .public(club.press(&club.bo, &menu(&club.bo).await, label))
            .await;
        assert!(offer.says(question).pings_only(&club.ann) && !offer.orphaned);
    }

    let question = club.tap(&club.ann, &table.board, &["More", "Resign"]).await;
    club.public(club.press(&club.ann, &question, "Confirm"))
        .await
        .says("**Ann** resigned");
}
