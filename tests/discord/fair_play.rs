//! The engine helps nobody with a game that is still being played.

use fanorona_bot::rules::{ByColor, Color, PointSet, Position};
use fastrand::Rng;

use crate::{
    discord::{
        club::{Club, Reads, greediest, position},
        coach::{BLUNDERS, BLUNDERS_START, blunders},
        lines::checked_line,
    },
    standin::SERVER,
};

#[tokio::test]
async fn an_old_analysis_gives_no_help_once_a_live_game_reaches_its_position() {
    let club = Club::open_for_analysis().await;
    let graph = club
        .ask(&club.ann, "analyze")
        .with("turns", blunders().to_string())
        .await;
    let point = club.tap(&club.ann, &graph, &["Next"]).await;
    let pad = club.tap(&club.ann, &point, &["Try again"]).await;
    let mut table = club.table_from(position(BLUNDERS_START)).await;
    table.play_all(&BLUNDERS).await;

    for label in ["Try again", "Better turn", "Next"] {
        club.refuses(club.press(&club.ann, &point, label), "still being played")
            .await;
    }
    let tap = pad.buttons().remove(0).custom_id;
    club.refuses(club.press_id(&club.ann, &pad, &tap), "still being played")
        .await;
}

#[tokio::test]
async fn a_hint_is_refused_if_its_line_runs_into_a_live_game() {
    let club = Club::open_for_analysis().await;
    let earlier = blunders().game.positions()[4];
    let dm = club.dm(&club.ann);
    club.public(
        club.slash(&club.ann, dm, "computer")
            .with("position", earlier.to_string()),
    )
    .await;
    let mut table = club.table_from(position(BLUNDERS_START)).await;
    table.play_all(&BLUNDERS[..4]).await;

    let line = checked_line(&club.slash(&club.ann, dm, "hint").await, earlier, &[]);
    table.play(line[0]).await;
    club.refuses(club.slash(&club.ann, dm, "hint"), "still being played")
        .await;
}

#[tokio::test]
async fn the_coach_keeps_out_of_a_live_game_however_it_is_entered() {
    let club = Club::open_for_analysis().await;
    let mut dice = Rng::with_seed(4);
    let mut table = club.table().await;
    let dm = club.dm(&club.ann);
    for _ in 0..6 {
        table.play_greedily(&mut dice).await;
    }
    for user in [&club.ann, &club.cy] {
        club.refuses(club.ask(user, "analyze"), "while it is being played")
            .await;
    }
    club.refuses(
        club.slash(&club.cy, club.channel(SERVER), "analyze")
            .with("game", "1"),
        "being played",
    )
    .await;

    let record = club.records().await[0].to_string();
    let present = table.game.position().to_string();
    let ranks = present.strip_suffix(" w").unwrap();
    // The same position, with the board turned round or with the colours swapped.
    let half_turned = format!("{} w", ranks.chars().rev().collect::<String>());
    let recoloured = format!(
        "{} b",
        ranks.replace('W', "x").replace('B', "W").replace('x', "B")
    );
    club.refuses(
        club.slash(&club.ann, dm, "analyze").with("turns", &record),
        "still being played",
    )
    .await;
    club.refuses(
        club.ask(&club.cy, "analyze").with("turns", &record),
        "still being played",
    )
    .await;

    for disguise in [&present, &half_turned, &recoloured] {
        let pasted = format!(
            "[Position \"{disguise}\"] {}",
            position(disguise).turns()[0]
        );
        club.refuses(
            club.slash(&club.ann, dm, "analyze").with("turns", pasted),
            "still being played",
        )
        .await;
        club.refuses(
            club.slash(&club.ann, dm, "computer")
                .with("position", disguise),
            "still being played",
        )
        .await;
    }

    club.resign(&club.bo, club.place).await;
    club.public(
        club.slash(&club.ann, dm, "computer")
            .with("position", &present)
            .with("color", "white"),
    )
    .await;
    club.slash(&club.ann, dm, "hint").await.says("Try `");
}

#[tokio::test]
async fn a_hint_is_refused_once_a_rated_game_reaches_its_position_past_the_opening() {
    let club = Club::open_for_analysis().await;
    let mut dice = Rng::with_seed(4);
    let mut table = club.table().await;
    let dm = club.dm(&club.ann);
    club.public(club.slash(&club.ann, dm, "computer").with("color", "white"))
        .await;
    club.slash(&club.ann, dm, "hint").await.says("Try `");
    club.public(club.slash(&club.ann, dm, "abort")).await;

    let mut game = table.game.clone();
    for _ in 0..6 {
        game.try_play(greediest(game.position(), &mut dice))
            .unwrap();
    }
    let computer = club.slash(&club.ann, dm, "computer").with("color", "white");
    club.public(computer.with("position", game.position().to_string()))
        .await;
    for &turn in game.turns() {
        table.play(turn).await;
    }
    club.refuses(club.slash(&club.ann, dm, "hint"), "still being played")
        .await;
}

#[tokio::test]
async fn the_coach_refuses_what_is_near_a_rated_game_to_its_players_and_its_server() {
    let club = Club::open_for_analysis().await;
    let mut dice = Rng::with_seed(3);
    let mut table = club.table().await;
    for _ in 0..5 {
        table.play_greedily(&mut dice).await;
    }
    let live = table.game.position();
    // One stone is taken off the live position.
    let removed: PointSet = live.stones(Color::White).iter().take(1).collect();
    let stones = ByColor::from_fn(|color| live.stones(color) - removed);
    let near = Position::new(live.variant(), stones, live.side_to_move())
        .unwrap()
        .to_string();

    let same_server = club.channel(club.place.server.unwrap());
    let other_server = club.channel(club.server());
    for (asker, place) in [
        (&club.cy, same_server),
        (&club.bo, other_server),
        (&club.bo, club.dm(&club.bo)),
    ] {
        for command in ["explore", "computer"] {
            club.refuses(
                club.slash(asker, place, command)
                    .with("position", near.as_str()),
                "still being played",
            )
            .await;
        }
    }

    club.slash(&club.cy, other_server, "explore")
        .with("position", near.as_str())
        .await
        .says("**A** ");
    club.slash(&club.cy, same_server, "explore")
        .await
        .says("**A** ");

    club.resign(&club.ann, club.place).await;
    club.ask(&club.bo, "explore")
        .with("position", near.as_str())
        .await
        .says("**A** ");
}
