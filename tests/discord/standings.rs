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
    rows.filter_map(|row| row.split_once(". ")?.1.split(' ').next())
        .collect()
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
            .says("**P11**, your rank is 7 (1338).")
            .omits("🥇")
            .omits("P2")
            .says("Page 1 of 2")
            .labels(),
        ["Next"]
    );

    let second = club.tap(&club.cy, &first, &["Next"]).await;
    assert_eq!(ranked(&second), ["P9", "P11"]);
    assert_eq!(
        second
            .pictures("7. P9")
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
async fn a_line_parts_a_servers_board_and_the_global_one_takes_eight_opponents() {
    let club = Club::open().await;
    let others: Vec<_> = (0..8)
        .map(|number| User::new(&format!("P{number}")))
        .collect();
    let ranks = |user, scope| club.public(club.ask(user, "leaderboard").with("scope", scope));
    for winner in &others[..7] {
        club.beat(winner, &club.ann, club.place).await;
    }
    let server = ranks(&others[0], "server").await;
    assert_eq!(ranked(&server)[..2], ["Ann", "P0"]);
    server
        .pictures("0W 0D 7L; Still short of 5 games against 3 people; 2. P0 · 1662 · 1W 0D 0L · +4 games, +2 people")
        .says("your rank is 2 (1662). To rise above the line: +4 games, +2 people.");
    assert!(
        ranks(&club.ann, "global")
            .await
            .says("You need 1 more")
            .png()
            .is_none()
    );
    club.ask(&club.ann, "profile")
        .await
        .says("7 of 8 opponents");

    let end = club.beat(&others[7], &club.ann, club.place).await;
    let told = club
        .message_after(end.place, end.mark(), |message| !message.is_private())
        .await;
    assert!(
        told.says("now on the global leaderboard")
            .pings_only(&club.ann)
    );
    assert_eq!(ranked(&ranks(&club.bo, "global").await), ["Ann"]);
    club.tap(&club.ann, &told, &["Hide me"]).await;
    assert!(
        ranks(&club.ann, "global")
            .await
            .says("not listed")
            .png()
            .is_none()
    );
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
        lines[2].starts_with("`11` ⚫ **Lolo 🤖** · aborted"),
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
        .says("` 2.` **田中** · 1338 · 0W 0D 1L");
}
