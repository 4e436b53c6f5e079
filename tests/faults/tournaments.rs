//! A large tournament, under kills.

use std::{collections::HashSet, time::Instant};

use fanorona_bot::rules::Variant;

use crate::{
    faults::support::{PATIENCE, Rig, note, options, pause},
    standin::{Message, Options, SERVER, Setup, User},
};

const PLAYERS: usize = 64;
const ROUNDS: i64 = 6;
const GAMES_BETWEEN_KILLS: std::ops::Range<i64> = 5..35;

#[tokio::test]
async fn a_swiss_of_64_ends_whole_through_kills_a_deleted_thread_and_an_erasure() {
    let mut rig = Rig::start_with(
        Options {
            requests_per_second: usize::MAX,
            ..options()
        },
        Setup::clone,
    )
    .await;
    let (discord, organiser, mut lot) = (
        rig.discord.clone(),
        User::organiser("Org"),
        fastrand::Rng::with_seed(1),
    );
    let (place, players): (_, Vec<_>) = (
        discord.channel(SERVER),
        (0..PLAYERS)
            .map(|number| User::new(&format!("Player {number}")))
            .collect(),
    );
    discord
        .slash(&organiser, place, "tournament create")
        .with("name", "Open")
        .with("variant", "dimy")
        .await;
    let poster = discord
        .until("the poster", || {
            discord
                .posted(place)
                .into_iter()
                .find(|it| it.button("Join").is_some())
        })
        .await;
    for player in &players {
        discord.press(player, &poster, "Join").await;
    }
    let erasure = discord.slash(&players[0], place, "forget-me").await;
    discord.slash(&organiser, place, "tournament start").await;

    let is_the_podium = |message: &Message| message.content.contains("is over. Well played");
    let (mut kills, mut next_kill, mut progress, mut deleted) = (0, 0, (0, Instant::now()), None);
    while !discord.posted(place).iter().any(is_the_podium) {
        // Players act only on what they are shown, and do so again if nothing came of it.
        let questions: Vec<_> = discord
            .all_messages()
            .into_iter()
            .filter(|it| it.content.starts_with("Resign, and"))
            .collect();
        for thread in discord.threads(place) {
            let Some(last) = discord
                .posted(thread.place)
                .into_iter()
                .rfind(|it| it.png().is_some())
            else {
                continue;
            };
            if deleted.is_none() && last.content.contains("round 2") {
                deleted = Some(thread.place);
                discord.delete_channel(thread.place);
                discord
                    .message_after(place, last.mark(), |moved| moved.button("Move").is_some())
                    .await;
            } else if deleted != Some(thread.place) {
                act_on(&rig, &last, &players, &questions);
            }
        }
        if let Some(moved) = discord
            .posted(place)
            .into_iter()
            .rfind(|it| it.button("Move").is_some())
        {
            act_on(&rig, &moved, &players, &questions);
        }
        pause(lot.u64(100..400)).await;
        let ended = rig.db.count("matches WHERE ended_at IS NOT NULL").await;
        if ended > progress.0 {
            progress = (ended, Instant::now());
        }
        assert!(
            progress.1.elapsed() < PATIENCE * 2,
            "it is wedged after {ended} games"
        );
        if ended >= 100 && rig.db.count("players WHERE user_id IS NULL").await == 0 {
            discord.press(&players[0], &erasure, "Confirm").send();
        }
        if ended >= next_kill {
            (kills, next_kill) = (kills + 1, ended + lot.i64(GAMES_BETWEEN_KILLS));
            rig.bot.restart().await;
        }
    }
    assert_eq!(rig.db.number("SELECT round FROM tournaments").await, ROUNDS);
    assert_eq!(
        rig.db.count("fixtures WHERE result IS NULL").await
            + rig.db.count("matches WHERE ended_at IS NULL").await,
        0
    );
    assert_eq!(
        rig.db.count("matches").await,
        rig.db.count("fixtures WHERE match_id IS NOT NULL").await
    );
    assert!(rig.db.count("fixtures").await >= ROUNDS * (PLAYERS as i64 / 2 - 1));
    assert!(
        rig.db.count("entrants WHERE trophy = 1").await >= 1 && kills >= 5 && deleted.is_some()
    );
    let rounds: HashSet<_> = discord
        .posted(place)
        .into_iter()
        .filter_map(|it| Some(it.content.split_once("Round ")?.1[..1].to_owned()))
        .collect();
    assert_eq!(rounds.len() as i64, ROUNDS);
    note(&format!(
        "{kills} kills, {} games",
        rig.db.count("matches").await
    ));
}

/// White makes the first turn, and then Black resigns.
fn act_on(rig: &Rig, board: &Message, players: &[User], questions: &[Message]) {
    let is_to_move = |user: &&User, ball| {
        board
            .content
            .contains(&format!("{ball} {}", user.mention()))
    };
    if board.button("Move").is_none() {
        return;
    }
    if let Some(white) = players.iter().find(|user| is_to_move(user, "⚪")) {
        let turn = Variant::Dimy.start().turns()[0];
        rig.discord
            .slash(white, board.place, "move")
            .with("turn", format!("{turn}."))
            .send();
    } else if let Some(black) = players.iter().find(|user| is_to_move(user, "⚫")) {
        match questions
            .iter()
            .rfind(|question| question.viewer == Some(black.id) && question.is_after(board.mark()))
        {
            Some(question) => rig.discord.press(black, question, "Confirm").send(),
            None => rig.discord.slash(black, board.place, "resign").send(),
        };
    }
}
