//! The names of the five openings.

use fanorona_bot::rules::{Opening, Variant};

use crate::discord::club::{Club, Reads};

#[tokio::test]
async fn an_opening_is_played_by_name_and_named_on_boards_and_in_records() {
    let club = Club::open().await;
    let mut table = club.table().await;
    let suggested = table.typing("d3").suggestions().await;
    assert!(
        suggested
            .iter()
            .any(|choice| choice.label.contains("kobana, takes 1"))
    );
    table.typing("Vaky loha").await;
    table.sees(Opening::Vakiloha.turn()).await;
    table.board.says("Opening: vakiloha");
    club.refuses(table.typing("havia"), "only for White's first turn")
        .await;
    table.play_all(&["f4-e5W-e4A"]).await;
    assert!(table.board.alt_text().contains("White to move · vakiloha"));
    let export = club.run(&["export"]).await;
    assert!(export.contains("[Opening \"vakiloha\"]"));
}

#[tokio::test]
async fn a_profile_counts_standard_games_by_opening_and_colour() {
    let club = Club::open().await;
    club.ask(&club.ann, "profile").await.omits("Openings");
    for (winner, loser) in [
        (&club.ann, &club.bo),
        (&club.ann, &club.cy),
        (&club.bo, &club.ann),
    ] {
        club.beat(winner, loser, club.place).await;
    }
    let mut table = club.table_from(Variant::Simple.start()).await;
    table.play_all(&["fohy", "c3-d3W"]).await;
    club.resign(&club.bo, club.place).await;
    club.ask(&club.ann, "profile")
        .await
        .says("vakiloha ⚪ 2–0–0 · ⚫ 0–0–1")
        .omits("fohy");
}

#[tokio::test]
async fn a_profile_that_would_outgrow_a_screen_keeps_its_results_behind_a_button() {
    let club = Club::open().await;
    for opening in Opening::ALL {
        let mut table = club.table().await;
        table.play(opening.turn()).await;
        table.play(table.game.position().turns()[0]).await;
        club.resign(&club.bo, club.place).await;
    }
    club.ask(&club.cy, "settings").with("language", "mg").await;
    let profile = club
        .ask(&club.cy, "profile")
        .with("player", &club.ann)
        .await;
    assert!(profile.omits("vakiloha").png().is_some());
    club.tap(&club.cy, &profile, &["Antsipiriany"])
        .await
        .says("vakiloha ⚪ 1–0–0");
}
