//! What was stored and issued in format 2 keeps working.
//!
//! In the sample, Ann beat Bo in channel 1. They play a series in channel 2, where Bo has a
//! premove. Cy has blocked Di, who has a seek and a private game, and runs a tournament in channel
//! 6. Ann and Cy play between channels 7 and 8, and one of their boards is still to be posted. Ed
//! was banned, and then erased.

use sqlx::Connection;

use super::restored::{
    Restored, Sample, assert_has, checksums_of_migrations, connect, people, person,
};
use crate::standin::Place;

const TABLES: &str = "
    players servers matches turns heartbeats ratings standing_bands ledger pastes puzzlers
    puzzle_tries puzzle_ratings nicknames challenges showings boards outbox jobs learners seeks
    blocks abandonments explorations opening_turns opening_counts season_scores season_ranks bans
    rulings traces news tournaments entrants fixtures byes";

const RENEWALS: [&str; 5] = [
    "UPDATE challenges SET created_at = $1",
    "UPDATE pastes SET created_at = $1",
    "UPDATE explorations SET changed_at = $1",
    "UPDATE outbox SET created_at = $1, lease_until = 0",
    "UPDATE seeks SET expires_at = expires_at - created_at + $1, created_at = $1",
];

/// How many migrations make up format 2.
const MIGRATIONS: usize = 9;

/// Asserts that every row and game is kept. Returns the bot, and the tournament's thread.
async fn restore() -> (Restored, Place) {
    let mut sample = Sample::unpack(include_bytes!("v2/fanorona.db"), &RENEWALS).await;
    let thread = sample.open_tournament_thread().await;
    let [mut before, after] = sample.open(include_str!("v2/games.txt"), TABLES).await;
    // The upgrade adds the job that ranks everyone anew.
    *before.get_mut("jobs").unwrap() += 1;
    assert_eq!(after, before);
    (sample.launch(1..=9).await, thread)
}

#[tokio::test]
async fn the_released_migrations_are_unedited() {
    let checksums = checksums_of_migrations(MIGRATIONS).await;
    assert_eq!(checksums, [0xf593_b871, 0xf46f_db46]);
}

#[tokio::test]
async fn a_game_against_any_level_is_still_against_that_level() {
    for level in 1..=6 {
        let sample = Sample::unpack(include_bytes!("v2/fanorona.db"), &[]).await;
        let mut file = connect(&sample.setup.database_url()).await;
        let set_level = sqlx::query("UPDATE matches SET level = $1 WHERE level IS NOT NULL");
        set_level.bind(level).execute(&mut file).await.unwrap();
        file.close().await.unwrap();

        let export = String::from_utf8(sample.setup.run(&["export"]).await.stdout).unwrap();
        assert_has(&export, &[&format!("\"Computer {level}\"")]);
    }
}

#[tokio::test]
async fn standings_sanctions_and_studies_are_whole() {
    let (old, _) = restore().await;
    let [ann, _, cy] = people();
    assert_has(
        &old.ask_in_words(&ann, 1, "leaderboard").await,
        &["1662", "Bo", "1338"],
    );
    assert_has(
        &old.ask(&ann, 1, "moderate log").await,
        &["banned **Former player**"],
    );
    assert_has(
        &old.ask(&ann, 1, "moderate bans").await,
        &["Banned here: 1", "Former player"],
    );
    assert_has(
        &old.ask(&person("Ed", 5), 5, "challenge").await,
        &["banned you"],
    );
    assert_has(&old.ask(&cy, 1, "settings").await, &["Unblock Di"]);
    assert_has(&old.ask(&cy, 1, "learn").await, &["Lesson 2 of"]);
    assert_has(&old.ask_in_words(&cy, 1, "explore").await, &["`e2-e3A` 1×"]);
    assert!(
        !old.ask(&cy, 1, "profile")
            .await
            .contains("no puzzle rating yet")
    );
}

#[tokio::test]
async fn what_was_under_way_goes_on() {
    let (old, thread) = restore().await;
    let [ann, bo, _] = people();
    let discord = &old.discord;

    let owed = || {
        discord
            .all_messages()
            .into_iter()
            .find(|told| told.content.contains("played `d2-e3A`"))
    };
    discord.until("the board that was owed", owed).await;

    // Bo's premove waits until he has answered Ann's offer of a draw.
    old.press_id(&bo, 2, "offer:2~562853064:1798562853193:no")
        .await;
    discord
        .slash(&ann, old.channel(2), "move")
        .with("turn", "e2-e3A")
        .await;
    old.arrival(2, "**Bo** played `f4-e5W-e4A`").await;
    for (place, told_in, next) in [
        (old.channel(2), 2, "Game 2 of 2"),
        (thread, 6, "Round 2 of"),
    ] {
        let question = discord.slash(&ann, place, "resign").await;
        discord.press(&ann, &question, "Confirm").await;
        old.arrival(told_in, next).await;
    }
    discord
        .slash(&bo, old.channel(5), "seek")
        .with("time", "3d")
        .await;
    old.arrival(4, "3 days a turn").await;
}

#[tokio::test]
async fn every_button_is_understood() {
    let (old, _) = restore().await;
    old.assert_understands(include_str!("v2/buttons.tsv")).await;
}
