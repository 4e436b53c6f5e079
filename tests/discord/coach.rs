//! `/hint` and `/analyze`.

use fanorona_bot::rules::{
    Variant,
    record::{self, Record},
};

use crate::{
    discord::{
        club::{Club, Reads, position},
        lines::{assert_names_captures, checked_line},
    },
    standin::{Action, Message},
};

/// White wins by `d3-e3W-e2A`, and loses by stopping after the first step.
const ALL_OR_NOTHING: &str = "9/9/2BW5/9/4B4 w";

pub const BLUNDERS_START: &str = "9/3BW4/9/1BW6/W1B6 w";
/// Every turn throws away a quick win, so an analysis has five turning points and takes no time.
pub const BLUNDERS: [&str; 5] = ["c2-c3W", "d4-c4W", "c3-c2W", "b2-a2W", "a1-b1"];

pub fn blunders() -> Record {
    let text = format!(
        "[White \"Ann\"] [Black \"Bo\"] [Position \"{BLUNDERS_START}\"] {}",
        BLUNDERS.join(" ")
    );
    record::read_str(&text).unwrap().remove(0)
}

/// The place among a game's turns of the one with this number, such as `2.` or `2...`.
fn index_of(number: &str) -> usize {
    let whites = 2 * (number.trim_end_matches('.').parse::<usize>().unwrap() - 1);
    if number.ends_with("...") {
        whites + 1
    } else {
        whites
    }
}

impl Club {
    /// Returns the graph, and the first `count` turning points that follow it.
    pub async fn analysis(&self, action: Action, count: usize) -> (Message, Vec<Message>) {
        let graph = self.private(action).await;
        let mut points = Vec::new();
        let mut since = graph.mark();
        for _ in 0..count {
            let point = self.message_after(graph.place, since, |_| true).await;
            since = point.mark();
            points.push(point);
        }
        (graph, points)
    }
}

#[tokio::test]
async fn a_hint_shows_the_best_turn_against_the_computer_only() {
    let club = Club::open_for_analysis().await;
    let computer = club.ask(&club.ann, "computer").with("color", "white");
    let board = club.public(computer.with("position", ALL_OR_NOTHING)).await;
    let hint = club
        .refuses(club.ask(&club.ann, "hint"), "Try `d3-e3W-e2A`")
        .await;
    checked_line(
        hint.says("White wins the game").says("After the next best"),
        position(ALL_OR_NOTHING),
        &[],
    );
    club.refuses(club.press(&club.cy, &board, "Hint"), "not playing")
        .await;

    let pad = club.tap(&club.ann, &board, &["Hint", "Move"]).await;
    let winning = position(ALL_OR_NOTHING).parse_turn("d3-e3W-e2A").unwrap();
    club.tap_out(&club.ann, pad, winning, "en").await;
    club.board_after(club.place, board.mark())
        .await
        .says("White wins");
    club.refuses(club.press(&club.ann, &board, "Hint"), "game is over")
        .await;

    assert!(club.table().await.board.button("Hint").is_none());
    club.refuses(
        club.ask(&club.ann, "hint"),
        "only for games against the computer",
    )
    .await;
}

#[tokio::test]
async fn a_hint_leaves_a_private_game_as_it_stands_and_can_be_read_without_sight() {
    let club = Club::open_for_analysis().await;
    club.ask(&club.ann, "settings")
        .with("text-board", true)
        .await;
    let game = club
        .private(
            club.ask(&club.ann, "computer")
                .with("private", true)
                .with("color", "white"),
        )
        .await;
    let hint = club.tap(&club.ann, &game, &["Hint"]).await;
    let line = checked_line(&hint, Variant::Standard.start(), &[]);
    assert_names_captures(
        hint.says("White 1. `").says("Black 1... `").says("```"),
        &line,
    );

    let afterwards = club
        .current(&game)
        .expect("the game's message is not deleted");
    assert_ne!(hint.id, game.id);
    assert_eq!(afterwards.edits, game.edits);
}

#[tokio::test]
async fn an_analysis_finds_the_turn_that_lost_the_game_and_lets_it_be_tried_again() {
    let mut club = Club::open_for_analysis().await;
    let start = position(ALL_OR_NOTHING);
    let mut table = club.table_from(start).await;
    table.play_all(&["d3-e3W", "e1-e2A"]).await;
    let (graph, points) = club
        .analysis(club.press(&club.cy, &table.board, "Analyze"), 1)
        .await;
    assert_eq!(
        graph.says("one turning point").png().unwrap().name,
        "analysis.png"
    );
    graph
        .says("**Ann**: 0% accuracy")
        .says("**Bo** never had a choice")
        .says("from 100% to 0%");

    let point = &points[0];
    let played = start.parse_turn("d3-e3W").unwrap();
    let better = start.parse_turn("d3-e3W-e2A").unwrap();
    point.says("at turn 1.\n**Ann** played `d3-e3W`. Better was `d3-e3W-e2A`");
    point
        .says("`d3-e3W-e2A`: **White wins the game.**")
        .says("`d3-e3W`: **Black wins the game.**")
        .says("`e1-e2A`");
    checked_line(point, start, &[better]);
    assert_eq!(point.viewer, Some(club.cy.id));

    club.bot.restart().await;
    for labels in [&["Step through"][..], &["Step through", "Next", "Previous"]] {
        club.tap(&club.cy, point, labels)
            .await
            .says("played `d3-e3W`")
            .says("better was `d3-e3W-e2A`")
            .shows(start);
    }
    club.tap(&club.cy, &graph, &["Step through", "Next"])
        .await
        .says("better was `d3-e3W-e2A`");

    let pad = club.tap(&club.cy, point, &["Try again"]).await;
    let refuted = club.tap_to_verdict(&club.cy, pad, played, "en").await;
    checked_line(
        refuted.says("❌").says("Black wins the game"),
        start,
        table.game.turns(),
    );
    let pad = club.tap(&club.cy, &refuted, &["Try again"]).await;
    let praised = club.tap_to_verdict(&club.cy, pad, better, "en").await;
    checked_line(
        praised.says("✅").says("White wins the game"),
        start,
        &[better],
    );
    assert_eq!(club.current(point).unwrap().edits, 0);

    let pasted = club
        .ask(&club.cy, "analyze")
        .with("turns", format!("[Position \"{start}\"] d3e3e2"));
    club.private(pasted)
        .await
        .says("no serious mistake")
        .says("100% accuracy");
}

#[tokio::test]
async fn an_analysis_puts_the_askers_mistakes_first_and_keeps_the_rest_behind_buttons() {
    let club = Club::open_for_analysis().await;
    let record = blunders();
    let (graph, mut points) = club
        .analysis(
            club.ask(&club.bo, "analyze")
                .with("turns", record.to_string()),
            3,
        )
        .await;
    for label in &graph.labels()[2..] {
        points.push(club.tap(&club.bo, &graph, &[label]).await);
    }
    assert_eq!(club.all_messages().len(), 1 + points.len());
    graph.says(&format!("had {} turning points", points.len()));
    let is_anns: Vec<_> = points
        .iter()
        .map(|point| point.content.contains("**Ann** played"))
        .collect();
    assert_eq!(is_anns, [false, false, true, true, true]);

    for (point, number) in points.iter().zip(1..) {
        let heading = point.content.lines().next().unwrap();
        let turn = heading.rsplit(' ').next().unwrap();
        let index = index_of(turn);
        point
            .says(&format!("**Turning point {number}**"))
            .says(&format!("played `{}`", BLUNDERS[index]));
        graph.says(&format!("**{number}** · turn {turn} "));
        let better = checked_line(point, record.game.positions()[index], &[])[0];
        let page = club.tap(&club.bo, point, &["Step through"]).await;
        page.says(&format!("Turn **{turn}**")).says(&format!(
            "**Turning point {number}**: better was `{better}`"
        ));
    }
}

#[tokio::test]
async fn the_buttons_of_an_analysis_do_not_outlive_a_takeback() {
    let club = Club::open_for_analysis().await;
    let computer = club.ask(&club.ann, "computer").with("color", "white");
    club.public(computer.with("position", "9/9/2BW5/9/W3B4 w"))
        .await;
    club.public(club.ask(&club.ann, "move").with("turn", "d3-e3W."))
        .await;
    club.until("the computer's answer", || {
        club.all_messages()
            .into_iter()
            .find(|board| board.content.contains("e1-e2A"))
    })
    .await;
    let (_, points) = club.analysis(club.ask(&club.ann, "analyze"), 1).await;

    club.public(club.ask(&club.ann, "takeback")).await;
    for label in ["Try again", "Step through"] {
        club.press(&club.ann, &points[0], label)
            .await
            .says("no longer fits the game");
    }
}
