//! The vela, in which Black gives White a stone each turn.

use fanorona_bot::rules::{Color, Position, Variant};
use fastrand::Rng;

use crate::{
    discord::club::{Club, Reads, greediest},
    standin::{Mark, Message},
};

fn vela(text: &str) -> Position {
    Position::parse(text, Variant::Vela).unwrap()
}

#[tokio::test]
async fn a_whole_vela_is_played_on_the_pad_and_counts_down_its_stones() {
    let club = Club::open().await;
    let mut dice = Rng::with_seed(1);
    let mut table = club.table_from(Variant::Vela.start()).await;
    table.board.says("Vela · unrated");
    while table.game.outcome().is_none() {
        let (words, picture) = match table.game.position().stones_to_give() {
            0 => ("all stones are given".into(), "all stones given".into()),
            count => (
                format!("Black has {count} more"),
                format!("vela: {count} stone"),
            ),
        };
        let alt = table.board.says(&words).alt_text();
        assert!(alt.contains(&picture), "{alt}");
        let turn = greediest(table.game.position(), &mut dice);
        club.play_by_pad(&mut table, turn, "en").await;
    }
    assert!(table.game.turns().len() > 33);
    assert_eq!(club.records().await[0].game, table.game);
    club.ask(&club.ann, "profile").await.says("No rated games");
}

#[tokio::test]
async fn refusals_and_the_pad_name_the_velas_rules() {
    let club = Club::open().await;
    let start = vela("B2B3BB/1B7/BBBW5/9/7WW w");
    let mut table = club.table_from(start).await;
    club.refuses(table.typing("h1g1"), "White must take one stone each turn")
        .await;
    club.refuses(table.typing("d3e3e4"), "a turn is one step")
        .await;
    club.tap(&club.ann, &table.board, &["Move"])
        .await
        .says("You must take one stone");

    table.play_all(&["d3e3"]).await;
    club.refuses(table.typing("a3a2"), "must leave White a stone to take")
        .await;
    club.refuses(table.typing("b3c3A"), "Black takes nothing")
        .await;
    club.tap(&club.bo, &table.board, &["Move"])
        .await
        .says("Your step takes nothing");
}

#[tokio::test]
async fn a_giver_with_nothing_to_offer_is_told_so() {
    let club = Club::open().await;
    let start = vela("BBB6/BBB6/5BW2/9/9 w");
    let mut table = club.table_from(start).await;
    table.play_all(&["g3h3"]).await;
    table
        .board
        .says("**Ann** wins: **Bo** cannot offer a stone");
}

#[tokio::test]
async fn a_vela_is_neither_rated_nor_sought() {
    let club = Club::open().await;
    let ask = |command| club.ask(&club.ann, command).with("variant", "vela");
    club.refuses(ask("challenge").with("rated", true), "never rated")
        .await;
    club.refuses(ask("leaderboard"), "no leaderboard").await;
    club.refuses(ask("seek"), "`/seek` does not offer it").await;
    club.refuses(
        ask("seek").with("rated", false),
        "`/seek` does not offer it",
    )
    .await;
}

#[tokio::test]
async fn the_computer_takes_and_gives() {
    let club = Club::open().await;
    for (user, color, level, name) in [
        (&club.ann, "white", 2, "Trandraka"),
        (&club.bo, "black", 4, "Maki"),
    ] {
        let dm = club.dm(user);
        let mut dice = Rng::with_seed(1);
        let computer = club.slash(user, dm, "computer").with("variant", "vela");
        club.public(computer.with("color", color).with("level", level))
            .await;
        let names_its_turn =
            |board: &Message| board.content.contains(&format!("{name} 🤖** played"));
        if color == "black" {
            club.message_after(dm, Mark::START, names_its_turn).await;
        }

        for _ in 0..3 {
            let since = club.mark();
            let position = club.last_record().await.game.position();
            assert_eq!(position.side_to_move() == Color::White, color == "white");
            club.slash(user, dm, "move")
                .with("turn", greediest(position, &mut dice).to_string())
                .await;
            club.message_after(dm, since, names_its_turn).await;
        }
        assert!(club.last_record().await.game.position().stones_to_give() <= 14);
    }
}

#[tokio::test]
async fn how_to_play_under_a_vela_opens_its_own_lessons() {
    let club = Club::open().await;
    let table = club.table_from(Variant::Vela.start()).await;
    club.tap(&club.bo, &table.board, &["How to play"])
        .await
        .says("Lesson 15 of");
}
