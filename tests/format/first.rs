//! What version 1.0 stored and issued, in format 1, keeps working.
//!
//! In the sample, Ann beat Bo in channel 1. They have a live game in channel 2, with Bo to move and
//! a draw on offer. Cy has challenged Ann in channel 3, and plays the computer in channel 5.

use fanorona_bot::rules::record;

use super::restored::{Restored, Sample, assert_has, people};
use crate::standin::{Message, User};

/// Challenges and pastes last a day.
const RENEWALS: [&str; 2] = [
    "UPDATE challenges SET created_at = $1",
    "UPDATE pastes SET created_at = $1",
];

pub async fn sample() -> Sample {
    Sample::unpack(include_bytes!("v1/fanorona.db"), &RENEWALS).await
}

async fn restore() -> Restored {
    let mut sample = sample().await;
    sample.copy_to_postgres_if_set().await;
    sample.launch([]).await
}

/// For each button: the kind of message that it stood under, its label and its id.
fn buttons() -> impl Iterator<Item = [&'static str; 3]> {
    include_str!("v1/buttons.tsv")
        .lines()
        .skip(1)
        .map(|line| line.split('\t').collect::<Vec<_>>().try_into().unwrap())
}

/// Presses the button with this message and label, and returns the board that it brings about.
async fn board_from(old: &Restored, user: &User, channel: u64, button: [&str; 2]) -> Message {
    let [.., id] = buttons().find(|row| row[..2] == button).unwrap();
    let since = old.discord.mark();
    old.press_id(user, channel, id).await;
    old.discord.board_after(old.channel(channel), since).await
}

#[test]
fn the_released_migrations_are_unedited() {
    let sqlite = include_bytes!("../../migrations/sqlite/0001_schema.sql");
    let postgres = include_bytes!("../../migrations/postgres/0001_schema.sql");
    assert_eq!(
        [crc32fast::hash(sqlite), crc32fast::hash(postgres)],
        [0xbe2f_2be6, 0xb835_8c10]
    );
}

#[tokio::test]
async fn games_ratings_and_settings_are_whole() {
    let old = restore().await;
    let [ann, _, cy] = people();
    let exported = String::from_utf8(old.bot.setup().run(&["export"]).await.stdout).unwrap();
    let essentials = |text| {
        record::read_str(text).unwrap().into_iter().map(|record| {
            (
                record.players,
                record.date,
                record.time_control,
                record.game,
                record.outcome,
            )
        })
    };
    assert!(
        essentials(&exported).eq(essentials(include_str!("v1/games.txt"))),
        "{exported}"
    );

    assert_has(
        &old.ask_in_words(&ann, 1, "leaderboard").await,
        &["Ann", "1662", "Bo", "1338"],
    );
    assert_has(&old.ask(&ann, 1, "settings").await, &["Dark"]);
    assert_has(&old.ask(&cy, 1, "settings").await, &["Français"]);
    assert_has(
        &old.ask(&ann, 1, "server").await,
        &["12 hours", "High contrast"],
    );
}

#[tokio::test]
async fn the_live_game_goes_on_from_its_open_pad_to_a_rated_end() {
    let old = restore().await;
    let [ann, bo, _] = people();
    let board = board_from(&old, &bo, 2, ["pad", "End turn"]).await;
    assert_has(&board.text(), &["f4-e5W"]);
    assert!(board.pings_only(&ann));

    let question = old.discord.slash(&bo, old.channel(2), "resign").await;
    old.discord.press(&bo, &question, "Confirm").await;
    let end = old
        .discord
        .message_after(old.channel(2), question.mark(), |message| {
            message.button("Rematch").is_some()
        })
        .await;
    assert_has(&end.text(), &["** wins: "]);
    assert_has(
        &old.ask_in_words(&ann, 1, "leaderboard").await,
        &["2W 0D 0L"],
    );
}

#[tokio::test]
async fn the_challenge_and_the_draw_can_be_accepted() {
    let old = restore().await;
    let [ann, bo, _] = people();
    let first = board_from(&old, &ann, 3, ["challenge", "Accept"]).await;
    assert_has(&first.text(), &["Dimy", "10 minutes"]);
    assert!(first.pings_only(&ann));
    assert_has(
        &board_from(&old, &bo, 2, ["draw offer", "Accept"])
            .await
            .text(),
        &["Draw"],
    );
}

#[tokio::test]
async fn every_button_is_understood() {
    let old = restore().await;
    let [ann, bo, cy] = people();
    let mut nonsense = Vec::new();
    for user in [&ann, &cy] {
        nonsense.push(old.press_id(user, 1, "no such button").await.text());
    }

    for [message, label, id] in buttons() {
        let (user, channel) = match message {
            "live board" | "pad" | "draw offer" | "resignation" => (&bo, 2),
            "abort" => (&cy, 2),
            "challenge" => (&ann, 3),
            "computer board" | "forget" => (&cy, 5),
            _ => (&ann, 1),
        };
        let answer = old.press_id(user, channel, id).await.text();
        assert!(
            !nonsense.contains(&answer),
            "{label} under the {message}: {answer}"
        );
    }
}
