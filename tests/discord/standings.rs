//! `/leaderboard`, `/profile` and `/games`.

use crate::{
    discord::club::{Club, OPENING, Reads},
    standin::{Message, SERVER, User},
};

/// The names on a leaderboard, from the top.
fn ranked(page: &Message) -> Vec<&str> {
    let rows = page
        .alt_text()
        .trim_start_matches("Leaderboard. ")
        .split("; ");
    rows.map(|row| row.split(' ').nth(1).unwrap()).collect()
}

#[tokio::test]
async fn the_leaderboard_has_pages_that_each_reader_turns_in_private() {
    let club = Club::open().await;
    let players: Vec<_> = (0..12)
        .map(|number| User::new(&format!("P{number}")))
        .collect();
    for pair in players.chunks(2) {
        club.beat(&pair[0], &pair[1], club.place).await;
    }

    let first = club.public(club.ask(&players[11], "leaderboard")).await;
    assert_eq!(
        ranked(&first),
        ["P0", "P2", "P4", "P6", "P8", "P10", "P1", "P3", "P5", "P7"]
    );
    assert_eq!(
        first
            .says("**P11**, your rank is 12 (1338?).")
            .says("🥇 **P0** · 1662?")
            .omits("P2")
            .says("Page 1 of 2")
            .labels(),
        ["Next"]
    );

    let second = club.tap(&club.cy, &first, &["Next"]).await;
    assert_eq!(ranked(&second), ["P9", "P11"]);
    assert_eq!(
        second
            .pictures("11. P9")
            .says("**Cy**, play a rated game")
            .labels(),
        ["Previous"]
    );
    assert_eq!(
        ranked(&club.tap(&club.cy, &second, &["Previous"]).await),
        ranked(&first)
    );
}

#[tokio::test]
async fn five_games_outrank_a_lucky_win_and_globally_need_three_opponents() {
    let club = Club::open().await;
    let di = User::new("Di");
    let ranks = async |place, scope| {
        club.public(
            club.slash(&club.ann, place, "leaderboard")
                .with("scope", scope),
        )
        .await
    };
    for _ in 0..5 {
        club.beat(&club.ann, &club.bo, club.place).await;
    }
    club.beat(&club.cy, &di, club.place).await;

    let server = ranks(club.place, "server").await;
    assert!(!server.alt_text().contains("? · 5W"));
    assert_eq!(ranked(&server), ["Ann", "Bo", "Cy", "Di"]);
    let global = ranks(club.place, "global").await;
    assert_eq!(ranked(global.pictures("? · 5W")), ["Ann", "Cy", "Di", "Bo"]);

    let abroad = club.channel(club.server());
    club.beat(&club.cy, &club.bo, abroad)
        .await
        .says("1662 (+162)");
    club.beat(&di, &club.bo, abroad).await;
    assert_eq!(ranked(&ranks(abroad, "server").await), ["Cy", "Di", "Bo"]);
    let global = ranks(club.dm(&club.ann), "global").await;
    assert_eq!(ranked(global.pictures("0W 0D 7L"))[0], "Bo");
    ranks(club.place, "server").await.pictures("0W 0D 5L");
}

#[tokio::test]
async fn a_profile_has_ratings_a_chart_results_and_the_head_to_head_score() {
    let club = Club::open().await;
    club.private(club.ask(&club.ann, "profile"))
        .await
        .says("No rated games yet");
    club.beat(&club.ann, &club.bo, club.place).await;
    club.ask(&club.ann, "profile")
        .await
        .says("This server, Standard: **1662?** · rank 1")
        .omits("Against you");

    club.beat(&club.ann, &club.cy, club.place).await;
    club.beat(&club.bo, &club.ann, club.place).await;
    let profile = club
        .ask(&club.bo, "profile")
        .with("player", &club.ann)
        .await;
    profile
        .says("Profile of **Ann**")
        .says("Global, Standard")
        .says("2W 0D 1L")
        .says("in a row: 0, best 2");
    profile
        .says("As White: 2W 0D 0L")
        .says("As Black: 0W 0D 1L")
        .says("Against you: 1W 0D 1L");
    let chart = profile.alt_text();
    assert!(
        chart.contains("from 1500") && chart.contains("Games: 3"),
        "{chart}"
    );
    club.tap(&club.bo, &profile, &["Games"])
        .await
        .says("`2` ⚫ **Cy** · won");
}

#[tokio::test]
async fn games_lists_the_live_ones_first_and_then_the_newest() {
    let club = Club::open().await;
    club.private(club.ask(&club.ann, "games"))
        .await
        .says("none to show");
    club.table().await.play_all(&OPENING).await;
    club.beat(&club.bo, &club.ann, club.place).await;
    let elsewhere = club.channel(SERVER);
    for _ in 0..9 {
        club.public(
            club.slash(&club.ann, elsewhere, "computer")
                .with("color", "white"),
        )
        .await;
        club.public(club.slash(&club.ann, elsewhere, "abort")).await;
    }

    club.ask(&club.ann, "games")
        .await
        .says("**Bo** · **your turn**");
    club.ask(&club.bo, "games")
        .await
        .says("**Ann** · their turn");

    let first = club
        .private(club.ask(&club.cy, "games").with("player", &club.ann))
        .await;
    let lines: Vec<_> = first.says("Page 1 of 3").content.lines().collect();
    assert!(
        lines[1].starts_with("`1` ⚫ **Bo**")
            && lines[1].contains(&format!("<#{}>", club.place.channel))
    );
    assert!(
        lines[2].starts_with("`11` ⚫ **Computer 1** · aborted"),
        "{lines:?}"
    );
    club.tap(&club.cy, &first, &["Next", "Next"])
        .await
        .says("`2` ⚪ **Bo** · lost")
        .omits("Computer");
}

#[tokio::test]
async fn a_leaderboard_has_lines_for_what_its_picture_cannot_tell() {
    let club = Club::open().await;
    club.beat(&club.bo, &User::new("田中"), club.place).await;
    club.ask(&club.cy, "leaderboard")
        .await
        .says("` 2.` **田中**")
        .omits("1338");
    club.ask(&club.cy, "settings")
        .with("text-board", true)
        .await;
    club.ask(&club.cy, "leaderboard")
        .await
        .says("` 2.` **田中** · 1338? · 0W 0D 1L");
}
