//! `/hint` and `/analyze`.

use fastrand::Rng;

use crate::{
    discord::club::{Club, Reads, greediest, position},
    standin::SERVER,
};

#[tokio::test]
async fn a_hint_shows_the_best_turn_against_the_computer_only() {
    let club = Club::open().await;
    let computer = club.ask(&club.ann, "computer").with("color", "white");
    let board = club.public(computer.with("position", "9/9/2BW5/9/4B4 w")).await;
    assert!(club.refuses(club.ask(&club.ann, "hint"), "Try `d3-e3W-e2A`").await.png().is_some());
    club.refuses(club.press(&club.cy, &board, "Hint"), "not playing").await;
    club.tap(&club.ann, &board, &["Hint", "Move", "e2"]).await;
    club.board_after(club.place, board.mark()).await.says("White wins");
    club.refuses(club.press(&club.ann, &board, "Hint"), "game is over").await;

    assert!(club.table().await.board.button("Hint").is_none());
    club.refuses(club.ask(&club.ann, "hint"), "only for games against the computer").await;
}

#[tokio::test]
async fn an_analysis_finds_the_turn_that_lost_the_game() {
    let (club, start) = (Club::open().await, position("9/9/2BW5/9/4B4 w"));
    let mut table = club.seat_by(club.ask(&club.ann, "challenge"), [&club.ann, &club.bo], start).await;
    table.play_all(&["d3-e3W", "e1-e2A"]).await;
    let graph = club.tap(&club.cy, &table.board, &["Analyze"]).await;
    assert_eq!(graph.says("one turning point").png().unwrap().name, "analysis.png");
    let point = club.message_after(club.place, graph.mark(), |_| true).await;
    point.says("**Ann** played `d3-e3W`. Better was `d3-e3W-e2A`").shows(start);
    club.tap(&club.cy, &point, &["Step through"]).await.shows(table.game.positions()[1]);
    assert_eq!(point.viewer, Some(club.cy.id));

    let pasted = club.ask(&club.cy, "analyze").with("turns", format!("[Position \"{start}\"] d3e3e2"));
    club.private(pasted).await.says("no serious mistake");
}

#[tokio::test]
async fn the_coach_keeps_out_of_a_live_game_however_it_is_entered() {
    let (club, mut dice) = (Club::open().await, Rng::with_seed(4));
    let (mut table, dm) = (club.table().await, club.dm(&club.ann));
    for _ in 0..6 {
        table.play(greediest(table.game.position(), &mut dice)).await;
    }
    for user in [&club.ann, &club.cy] {
        club.refuses(club.ask(user, "analyze"), "while it is being played").await;
    }
    club.refuses(club.slash(&club.cy, club.channel(SERVER), "analyze").with("game", "1"), "being played").await;

    let (record, present) = (club.records().await[0].to_string(), table.game.position().to_string());
    let ranks = present.strip_suffix(" w").unwrap();
    let half_turned = format!("{} w", ranks.chars().rev().collect::<String>());
    let recoloured = format!("{} b", ranks.replace('W', "x").replace('B', "W").replace('x', "B"));
    club.refuses(club.slash(&club.ann, dm, "analyze").with("turns", &record), "still being played").await;
    club.refuses(club.ask(&club.cy, "analyze").with("turns", &record), "still being played").await;
    for disguise in [&present, &half_turned, &recoloured] {
        let pasted = format!("[Position \"{disguise}\"] {}", position(disguise).turns()[0]);
        club.refuses(club.slash(&club.ann, dm, "analyze").with("turns", pasted), "still being played").await;
        club.refuses(club.slash(&club.ann, dm, "computer").with("position", disguise), "still being played").await;
    }

    club.resign(&club.bo, club.place).await;
    club.public(club.slash(&club.ann, dm, "computer").with("position", &present).with("color", "white")).await;
    club.slash(&club.ann, dm, "hint").await.says("Try `");
}

#[tokio::test]
async fn a_hint_is_refused_once_a_rated_game_reaches_its_position_past_the_opening() {
    let (club, mut dice) = (Club::open().await, Rng::with_seed(4));
    let (mut table, dm) = (club.table().await, club.dm(&club.ann));
    club.public(club.slash(&club.ann, dm, "computer").with("color", "white")).await;
    club.slash(&club.ann, dm, "hint").await.says("Try `");
    club.public(club.slash(&club.ann, dm, "abort")).await;

    let mut game = table.game.clone();
    for _ in 0..6 {
        game.try_play(greediest(game.position(), &mut dice)).unwrap();
    }
    let computer = club.slash(&club.ann, dm, "computer").with("color", "white");
    club.public(computer.with("position", game.position().to_string())).await;
    for &turn in game.turns() {
        table.play(turn).await;
    }
    club.refuses(club.slash(&club.ann, dm, "hint"), "still being played").await;
}
