//! Typed games, from the challenge to the leaderboard.

use fanorona_bot::rules::{Color, Termination, Variant};
use fastrand::Rng;

use crate::discord::club::{Club, OPENING, Reads, greediest, position};

#[tokio::test]
async fn a_game_of_suggestions_ends_on_the_leaderboard() {
    let club = Club::open().await;
    let mut table = club.table().await;
    table
        .board
        .says("⚪ **Ann** against ⚫ **Bo**")
        .says("Standard · rated · 3 days a turn");
    while table.game.outcome().is_none() {
        assert!(table.board.pings_only(table.mover()), "{:?}", table.board);
        let choices = table.typing("").suggestions().await;
        let position = table.game.position();
        assert_eq!(choices.len(), position.turns().len().min(25));
        let turns: Vec<_> = choices
            .iter()
            .map(|choice| table.turn(&choice.value))
            .collect();
        assert!(turns.is_sorted_by_key(|turn| std::cmp::Reverse(turn.taken().len())));
        assert_eq!(
            turns[0].taken().len(),
            greediest(position, &mut Rng::new()).taken().len()
        );

        // White picks the last suggestion, which cuts chains short, and Black the first.
        let pick = match position.side_to_move() {
            Color::White => turns.len() - 1,
            Color::Black => 0,
        };
        // Each side sends a suggestion's value in one turn, and its label in the next.
        let sends_value = table.game.turns().len() % 4 < 2;
        let choice = &choices[pick];
        let typed = if sends_value {
            &choice.value
        } else {
            &choice.label
        };
        table.typing(typed).await;
        table.sees(turns[pick]).await;
    }

    assert_eq!(table.game.outcome().unwrap().winner, Some(Color::Black));
    table
        .board
        .says("🏆 **Bo** wins: **Ann** has no stones left")
        .says("1662 (+162)")
        .says("1338 (-162)")
        .says("**Vela** is the traditional");
    assert_eq!(
        table.board.labels(),
        ["Rematch", "Vela", "Replay", "Analyze", "Share"]
    );
    assert_eq!(
        club.posted(club.place).len(),
        table.game.turns().len() + 2,
        "the challenge, and a board for each position"
    );
    assert_eq!(club.records().await[0].game, table.game);

    club.public(club.ask(&club.ann, "leaderboard"))
        .await
        .pictures("1. Bo · 1662 · 1W 0D 0L")
        .pictures("2. Ann · 1338 · 0W 0D 1L")
        .says("your rank is 2");
    club.ask(&club.ann, "profile")
        .await
        .says("Global, Standard: **1338?**");
}

#[tokio::test]
async fn a_game_goes_on_after_a_restart_with_the_old_buttons() {
    let mut club = Club::open().await;
    let mut table = club.table().await;
    let mut dice = Rng::with_seed(1);
    table.play_all(&["e2-e3A"]).await;
    let half_made = club.private(table.typing("f4-e5")).await;
    let offer = club.public(club.ask(&club.ann, "draw")).await;
    let challenge = club
        .public(club.slash(&club.cy, club.channel(club.server()), "challenge"))
        .await;
    assert!(club.bot.terminate().await.success());
    club.bot.restart().await;

    club.press(&club.bo, &offer, "Decline")
        .await
        .says("declined the draw");
    club.public(club.press(&club.bo, &challenge, "Accept"))
        .await
        .says("**Cy**");
    club.tap(&club.bo, &table.board, &["Move"])
        .await
        .says("must capture");
    club.tap(&club.bo, &half_made, &["e5-e4A"]).await;
    table.sees(table.turn("f4-e5W-e4A")).await;
    while table.game.outcome().is_none() {
        table.play_greedily(&mut dice).await;
    }
    table.board.says("1662 (+162)");
    assert_eq!(club.records().await[0].game, table.game);
}

#[tokio::test]
async fn each_variant_has_its_own_rules_and_leaderboard() {
    let club = Club::open().await;
    for variant in [Variant::Dimy, Variant::Simple] {
        let mut dice = Rng::with_seed(2);
        let mut table = club.table_from(variant.start()).await;
        while table.game.outcome().is_none() {
            table.play_greedily(&mut dice).await;
        }
        assert_eq!(club.last_record().await.game, table.game);
        let ranks = club
            .public(
                club.ask(&club.ann, "leaderboard")
                    .with("variant", variant.name()),
            )
            .await;
        ranks.pictures("Ann · ").pictures("Bo · ");
    }
    club.public(club.ask(&club.ann, "leaderboard"))
        .await
        .says("Nobody has finished a rated game");
}

#[tokio::test]
async fn games_in_several_channels_keep_apart() {
    let club = Club::open().await;
    let mut first = club.table().await;
    let mut second = club
        .seat(&club.bo, &club.ann, club.channel(club.server()))
        .await;
    tokio::join!(
        first.play_all(&OPENING),
        second.play_all(&["d3-e3W", "b4-c3A"])
    );
    let games: Vec<_> = club
        .records()
        .await
        .into_iter()
        .map(|record| record.game)
        .collect();
    assert_eq!(games, [first.game, second.game]);
}

#[tokio::test]
async fn a_blocked_side_loses_and_a_third_repetition_draws() {
    let club = Club::open().await;
    let shuffle = ["a1-a2", "i5-i4", "a2-a1", "i4-i5"].repeat(2);
    for (start, turns, termination, result) in [
        (
            "9/9/B1B6/BB7/WBB5B b",
            &["i1-i2"][..],
            Termination::Blocked,
            "**Bo** wins: **Ann** cannot move",
        ),
        (
            "8B/9/9/9/W8 w",
            &shuffle,
            Termination::Repetition,
            "Draw: the same position three times",
        ),
    ] {
        let mut table = club.table_from(position(start)).await;
        table.play_all(turns).await;
        table.board.says(result).omits("1500");
        let outcome = club.last_record().await.outcome.unwrap();
        assert_eq!(outcome.termination, termination);
    }
}

#[tokio::test]
async fn suggestions_fit_the_text_and_come_only_to_the_player_on_move() {
    let club = Club::open().await;
    let suggest = async |user, typed| club.suggest(user, club.place, "move", "turn", typed).await;
    assert_eq!(suggest(&club.ann, "").await, []);
    club.table().await;
    let labels: Vec<_> = suggest(&club.ann, "D3")
        .await
        .into_iter()
        .map(|choice| choice.label)
        .collect();
    assert_eq!(
        labels,
        ["d3-e3A · fohy, takes 1: f3", "d3-e3W · kobana, takes 1: c3"]
    );
    for (user, typed) in [(&club.bo, ""), (&club.cy, ""), (&club.ann, "a1")] {
        assert_eq!(suggest(user, typed).await, []);
    }
}

#[tokio::test]
async fn board_shows_the_game() {
    let club = Club::open().await;
    let mut table = club.table().await;
    table.play_all(&OPENING).await;
    club.ask(&club.cy, "board")
        .await
        .says("**Bo** played `f4-e5W-e4A`")
        .shows(table.game.position());
    club.resign(&club.ann, club.place).await;
    club.ask(&club.cy, "board")
        .await
        .says("**Bo** wins: **Ann** resigned")
        .shows(table.game.position());
}
