//! What was stored and issued in format 3 keeps working.
//!
//! In the sample, Ann has twice beaten Bo, who goes by Bobby. Her win over Di is void. A fast series
//! in channel 2 waits for Bo, who has a premove in channel 3. Ann offers Di a draw in channel 14. Di
//! has beaten the first rung, plays the second in private, and has a seek. Cy has blocked Di, takes
//! puzzles by theme, runs a tournament in channel 6, and has set a weekly one in channel 13. Ann and Cy
//! play between channels 7 and 8, and one of their boards is still to be posted. Ed was banned, and
//! then erased.

use super::restored::{Restored, Sample, assert_has, checksums_of_migrations, people, person};
use crate::standin::{Mark, Message, Place};

const TABLES: &str = "
    players servers matches turns heartbeats ratings standing_bands ledger pastes puzzlers
    puzzle_tries puzzle_ratings nicknames challenges showings boards outbox jobs learners seeks
    blocks abandonments explorations opening_turns opening_counts season_scores season_ranks bans
    rulings traces news tournaments entrants fixtures byes event_threads page_keys daily_solvers";

const RENEWALS: [&str; 10] = [
    "UPDATE challenges SET created_at = $1",
    "UPDATE pastes SET created_at = $1",
    "UPDATE explorations SET changed_at = $1",
    "UPDATE outbox SET created_at = $1, lease_until = 0",
    "UPDATE seeks SET expires_at = expires_at - created_at + $1, created_at = $1",
    "UPDATE puzzlers SET last_day = $1 / 86400000",
    "UPDATE matches
     SET series = json_set(series, '$.wait.until', $1 + 86400000, '$.wait.ready.since', $1)
     WHERE id = 3",
    "UPDATE tournaments
     SET starts_at = $1 + 87000000, check_in = json_set(check_in, '$.due', $1 + 86400000)
     WHERE id = 2",
    "UPDATE jobs SET due_at = $1 + 86400000 WHERE subject IN ('series 3', 'tournament 2')",
    // The stand-in lacks the posters, and would take an edit of one for a fault.
    "UPDATE tournaments SET poster_id = NULL WHERE created_at < $1",
];

const BUTTONS: &str = include_str!("v3/buttons.tsv");

/// How many migrations make up format 3.
const MIGRATIONS: usize = 20;

/// Asserts that every row and game is kept. Returns the bot, and the tournament's thread.
async fn restore() -> (Restored, Place) {
    let mut sample = Sample::unpack(include_bytes!("v3/fanorona.db"), &RENEWALS).await;
    let thread = sample.open_tournament_thread().await;
    let [before, after] = sample.open(include_str!("v3/games.txt"), TABLES).await;
    assert_eq!(after, before);
    (sample.launch(1..=14).await, thread)
}

/// The id of the sample's button that begins with `start`.
fn button(start: &str) -> &'static str {
    let mut ids = BUTTONS.lines().filter_map(|row| row.rsplit('\t').next());
    ids.find(|id| id.starts_with(start)).unwrap()
}

#[tokio::test]
async fn the_released_migrations_are_unedited() {
    let checksums = checksums_of_migrations(MIGRATIONS).await;
    assert_eq!(checksums, [0xe91a_66b4, 0x25d2_ba81]);
}

#[tokio::test]
async fn standings_sanctions_and_studies_are_whole() {
    let (old, _) = restore().await;
    let [ann, _, cy] = people();
    let di = person("Di", 4);
    assert_has(
        &old.ask_in_words(&ann, 1, "leaderboard").await,
        &["1720", "Bobby", "1280"],
    );
    assert_has(
        &old.ask(&ann, 1, "moderate log").await,
        &["voided game 2", "arranged"],
    );
    assert_has(
        &old.ask(&ann, 1, "moderate bans").await,
        &["Former player", "spare accounts"],
    );
    assert_has(
        &old.ask(&person("Ed", 5), 5, "challenge").await,
        &["banned you"],
    );
    assert_has(
        &old.ask(&di, 1, "profile").await,
        &["Beaten, 1 of 15: Lolo"],
    );
    assert_has(&old.ask(&di, 1, "games").await, &["`6` ⚫ **Sahona"]);
    assert_has(&old.ask(&cy, 1, "settings").await, &["Unblock Di"]);
    assert_has(&old.ask(&cy, 1, "learn").await, &["Lesson 2 of"]);
    assert_has(&old.ask(&cy, 1, "play").await, &["streak: **1** day"]);

    let puzzle = old.press_id(&cy, 1, "puzzle:next").await;
    let solution = old.discord.press(&cy, &puzzle, "Show solution").await;
    assert_has(&solution.text(), &["stopping a chain early"]);
}

#[tokio::test]
async fn what_was_under_way_goes_on() {
    let (old, thread) = restore().await;
    let [ann, bo, _] = people();
    let di = person("Di", 4);
    let discord = &old.discord;

    let owed = || {
        let mut messages = discord.all_messages().into_iter();
        messages.find(|told| told.content.contains("played `d2-e3A`"))
    };
    discord.until("the board that was owed", owed).await;

    let pad = old.press_id(&ann, 3, button("move:4")).await;
    assert!(pad.button("1").is_some());
    discord
        .slash(&ann, old.channel(3), "move")
        .with("turn", "e2-e3A")
        .await;
    old.arrival(3, "played `f4-e5W-e4A`").await;

    discord.slash(&di, old.channel(14), "draw").await;
    old.arrival(14, "Draw by agreement").await;

    old.press_id(&bo, 2, button("ready:3")).await;
    old.arrival(2, "Game 2 of 2").await;

    discord
        .slash(&di, old.channel(4), "move")
        .with("turn", "e2-e3A")
        .await;
    let has_answered = |board: &Message| board.content.contains("Sahona 🤖** played");
    discord
        .message_after(old.channel(4), Mark::START, has_answered)
        .await;

    let question = discord.slash(&ann, thread, "resign").await;
    discord.press(&ann, &question, "Confirm").await;
    old.arrival(6, "Round 2 of").await;

    discord
        .slash(&bo, old.channel(5), "seek")
        .with("time", "3d")
        .await;
    old.arrival(4, "3 days a turn").await;
}

#[tokio::test]
async fn every_button_is_understood() {
    let (old, _) = restore().await;
    old.assert_understands(BUTTONS).await;
}
