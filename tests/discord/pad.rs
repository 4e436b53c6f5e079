//! The pad, on which a turn is played by buttons.

use fanorona_bot::rules::{Position, Variant};
use fastrand::Rng;

use crate::{
    discord::club::{Club, Reads, greediest, position},
    standin::Message,
};

/// The target for the mean number of taps in a turn, with the one on Move.
const MOST_TAPS_A_TURN: f64 = 3.2;

#[track_caller]
fn assert_few_taps(kind: &str, taps: usize, turns: usize) {
    let mean = taps as f64 / turns as f64;
    println!("{taps} {kind} in {turns} turns: {mean:.2} a turn, Move included");
    assert!(mean <= MOST_TAPS_A_TURN, "{mean}");
}

#[tokio::test]
async fn whole_games_are_played_by_buttons_in_few_taps() {
    let club = Club::open().await;
    let mut taps = 0;
    let mut turns = 0;
    let variants = [
        Variant::Standard,
        Variant::Standard,
        Variant::Standard,
        Variant::Dimy,
    ];
    for (seed, variant) in (0..).zip(variants) {
        let mut dice = Rng::with_seed(seed);
        let mut table = club.table_from(variant.start()).await;
        while table.game.outcome().is_none() {
            // Greedy turns make long chains, and random ones cut chains short.
            let position = table.game.position();
            let turn = if dice.bool() {
                greediest(position, &mut dice)
            } else {
                dice.choice(position.turns()).unwrap()
            };
            taps += club.play_by_pad(&mut table, turn, "en").await;
        }
        turns += table.game.turns().len();
        assert_eq!(club.last_record().await.game, table.game);
    }
    assert_few_taps("taps", taps, turns);
}

/// The keys that lead on. A pad that has played its turn has none.
fn onward_labels(pad: &Message) -> Vec<String> {
    let mut labels = pad.labels();
    labels.retain(|label| !["Back", "More"].contains(&label.as_str()));
    labels
}

#[tokio::test]
async fn whole_games_of_random_taps_take_few_taps() {
    let club = Club::open().await;
    let mut taps = 0;
    let mut turns = 0;
    for (seed, variant) in [(0, Variant::Standard), (3, Variant::Dimy)] {
        let mut dice = Rng::with_seed(seed);
        let mut table = club.table_from(variant.start()).await;
        while table.game.outcome().is_none() {
            let mut pad = club.tap(table.mover(), &table.board, &["Move"]).await;
            taps += 1;
            while let Some(label) = dice.choice(onward_labels(&pad)) {
                pad = club.tap(table.mover(), &pad, &[&label]).await;
                taps += 1;
            }
            pad.says("Your turn is played");
            let board = club.board_after(club.place, table.board.mark()).await;
            let played = board.content.split('`').nth(1).unwrap();
            table.sees(table.turn(played)).await;
        }
        turns += table.game.turns().len();
    }
    assert_few_taps("random taps", taps, turns);
}

#[tokio::test]
async fn a_pad_shows_numbers_and_makes_a_chain_step_by_step() {
    let club = Club::open().await;
    let mut table = club.table().await;
    let keys = club.tap(&club.ann, &table.board, &["Move"]).await;
    assert_eq!(
        keys.content,
        "You must capture. Tap the number of the stones to take."
    );
    assert_eq!(keys.labels(), ["1", "2", "3", "4", "5", "More"]);

    let played = club.tap(&club.ann, &keys, &["3"]).await;
    assert!(played.says("Your turn is played").buttons().is_empty());
    table.sees(table.turn("e2-e3A")).await;
    assert!(table.board.pings_only(&club.bo));

    let first = club.tap(&club.bo, &table.board, &["Move"]).await;
    assert_eq!(first.labels(), ["1", "More"]);
    let second = club.tap(&club.bo, &first, &["1"]).await;
    assert_eq!(second.labels(), ["1", "End turn", "Back", "More"]);
    assert_ne!(second.files[0].bytes, first.files[0].bytes);
    club.tap(&club.bo, &second, &["Back", "1", "1"]).await;
    table.sees(table.turn("f4-e5W-e4A")).await;
}

#[tokio::test]
async fn a_text_boards_pad_says_what_each_key_takes() {
    let club = Club::open().await;
    club.ask(&club.ann, "settings")
        .with("text-board", true)
        .await;
    let table = club.table().await;
    let keys = club.tap(&club.ann, &table.board, &["Move"]).await;
    assert_eq!(
        keys.says("must capture")
            .says("`d3-e3W` kobana, takes 1: c3")
            .says("`e2-e3A` vakiloha, takes 2: e4 e5")
            .labels(),
        [
            "f2-e3A · takes 2",
            "d3-e3W · takes 1",
            "e2-e3A · takes 2",
            "d2-e3A · takes 2",
            "d3-e3A · takes 1",
            "More"
        ]
    );
}

#[tokio::test]
async fn a_typed_turn_that_is_not_whole_lands_in_the_pad() {
    let club = Club::open().await;
    let mut table = club.table().await;
    club.refuses(club.ask(&club.ann, "move"), "must capture")
        .await;
    let ask = club.refuses(table.typing("d3-e3"), "two ways").await;
    club.tap(&club.ann, &ask, &["Withdrawal (W): take 1"]).await;
    table.sees(table.turn("d3-e3W")).await;

    let go_on = club.refuses(table.typing("b4c3"), "So far `b4-c3A`").await;
    club.tap(&club.bo, &go_on, &["End turn"]).await;
    table.sees(table.turn("b4-c3A")).await;
}

#[tokio::test]
async fn a_forced_turn_takes_one_tap_and_the_longest_chain_can_be_tapped() {
    let club = Club::open().await;

    let mut table = club.table_from(position("9/9/1BW6/9/9 w")).await;
    let forced = table.turn("c3-d3W");
    assert_eq!(club.play_by_pad(&mut table, forced, "en").await, 2);

    let mut table = club
        .table_from(position("BB1BB1WBB/BBBWB2BB/BW1W4W/W1W1W2WW/1WWWWWWWW b"))
        .await;
    assert_eq!(table.typing("").suggestions().await.len(), 25);
    let longest = table
        .game
        .position()
        .turns()
        .into_iter()
        .max_by_key(|turn| turn.steps().len())
        .unwrap();
    assert_eq!(longest.steps().len(), 13);
    club.play_by_pad(&mut table, longest, "en").await;
}

#[tokio::test]
async fn the_pad_has_room_for_all_22_stones() {
    let club = Club::open().await;
    let start = Position::parse("WWWWWWWWW/8B/WWWWWWWWW/9/WWWW5 w", Variant::Simple).unwrap();
    let table = club.table_from(start).await;
    let labels = club.tap(&club.ann, &table.board, &["Move"]).await.labels();
    let numbers: Vec<_> = (1..=22).map(|number| number.to_string()).collect();
    assert_eq!(labels[..22], numbers);
}
