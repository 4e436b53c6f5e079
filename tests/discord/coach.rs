//! `/hint` and `/analyze`.

use fanorona_bot::rules::{
    Variant,
    record::{self, Record},
};

use crate::discord::{
    club::{Club, Reads, position},
    lines::{assert_names_captures, checked_line},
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

    let by_eye = club.tap(&club.ann, &board, &["Hint"]).await;
    checked_line(by_eye.omits("`"), position(ALL_OR_NOTHING), &[]);
    let pad = club.tap(&club.ann, &by_eye, &["Move"]).await;
    let winning = position(ALL_OR_NOTHING).parse_turn("d3-e3W-e2A").unwrap();
    club.tap_out(&club.ann, pad, winning, "en").await;
    club.board_after(club.place, board.mark())
        .await
        .says("**Ann** wins");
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
    let graph = club.tap(&club.cy, &table.board, &["Analyze"]).await;
    assert_eq!(
        graph.says("one turning point").png().unwrap().name,
        "analysis.png"
    );
    graph
        .says("**Ann**: 0% accuracy")
        .says("**Bo** never had a choice");

    // The mistake's page shows its punishment, and nothing of the better turn.
    let played = start.parse_turn("d3-e3W").unwrap();
    let better = start.parse_turn("d3-e3W-e2A").unwrap();
    let point = &club.tap(&club.cy, &graph, &["Next"]).await;
    point
        .says("**Ann**: chances fell from 100% to 0%")
        .says("**Black wins the game.**")
        .omits("`");
    checked_line(point, start, table.game.turns());

    club.bot.restart().await;
    let answer = &club.tap(&club.cy, point, &["Better turn"]).await;
    checked_line(answer.says("**White wins the game.**"), start, &[better]);
    club.tap(&club.cy, answer, &["Graph"])
        .await
        .says("one turning point");
    for labels in [&["Step through"][..], &["Step through", "Next", "Previous"]] {
        club.tap(&club.cy, answer, labels)
            .await
            .says("played `d3-e3W`")
            .says("better was `d3-e3W-e2A`")
            .shows(start);
    }
    club.tap(&club.cy, &graph, &["Step through", "Next"])
        .await
        .says("better was `d3-e3W-e2A`");

    let pad = club
        .tap(&club.cy, point, &["Try again", "Back", "Try again"])
        .await;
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
    assert_eq!([point.id, answer.id, praised.id], [graph.id; 3]);

    let pasted = club
        .ask(&club.cy, "analyze")
        .with("turns", format!("[Position \"{start}\"] d3e3e2"));
    club.private(pasted)
        .await
        .says("no serious mistake")
        .says("100% accuracy");
}

#[tokio::test]
async fn an_analysis_puts_the_askers_mistakes_first_and_pages_in_one_message() {
    let club = Club::open_for_analysis().await;
    let record = blunders();
    let graph = club
        .ask(&club.bo, "analyze")
        .with("turns", record.to_string())
        .await;
    graph.says("had 5 turning points");

    let mut page = graph.clone();
    for (number, player) in (1..).zip(["Bo", "Bo", "Ann", "Ann", "Ann"]) {
        page = club.tap(&club.bo, &page, &["Next"]).await;
        page.says(&format!("**Turning point {number} of 5**"))
            .says(&format!("**{player}**: chances"));
        let heading = page.content.lines().next().unwrap();
        let turn = heading.rsplit(' ').next().unwrap().to_owned();
        let index = index_of(&turn);
        let before = record.game.positions()[index];
        checked_line(&page, before, &record.game.turns()[index..=index]);

        page = club.tap(&club.bo, &page, &["Better turn"]).await;
        assert_eq!(page.id, graph.id);
        let better = checked_line(&page, before, &[])[0];
        let walk = club.tap(&club.bo, &page, &["Step through"]).await;
        walk.says(&format!("Turn **{turn}**")).says(&format!(
            "**Turning point {number}**: better was `{better}`"
        ));
    }
    assert!(page.button("Next").is_none());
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
    let graph = club.ask(&club.ann, "analyze").await;
    let point = club.tap(&club.ann, &graph, &["Next"]).await;

    club.public(club.ask(&club.ann, "takeback")).await;
    for label in ["Try again", "Better turn"] {
        club.press(&club.ann, &point, label)
            .await
            .says("no longer fits the game");
    }
}
