//! What lapses with time: challenges and their limit, pastes, and servers that removed the bot.

use super::*;
use crate::rules::{Game, record::Record};

#[tokio::test]
async fn a_challenge_expires_after_a_day() {
    let world = World::new().await;
    let challenge = world
        .challenge(&world.caller(WHITE).await, terms("3d"))
        .await;
    world.pass(DAY).await;
    let black = world.caller(BLACK).await;
    let start = world
        .host
        .lobby()
        .accept(&black, challenge, None, None)
        .await;
    assert_eq!(refusal(start), Refusal::ChallengeExpired);
}

#[tokio::test]
async fn a_spammer_may_challenge_again_when_told() {
    let world = World::new().await;
    let caller = world.caller(WHITE).await;
    let first = world.host.now();
    for _ in 0..10 {
        world.try_challenge(&caller, terms("3d")).await.unwrap();
        world.pass(seconds(10)).await;
    }
    assert_eq!(
        refusal(world.try_challenge(&caller, terms("3d")).await),
        Refusal::TooManyChallenges(first + seconds(300))
    );
    world.pass(seconds(200)).await;
    world.try_challenge(&caller, terms("3d")).await.unwrap();
}

#[tokio::test]
async fn a_paste_is_kept_for_a_day() {
    let world = World::new().await;
    let record = Record::new(Game::new(Variant::Dimy.start()));
    let pastes = world.host.pastes();
    let white = world.caller(WHITE).await;
    let id = pastes.keep(&white, &record).await.unwrap();
    let found = pastes.find(&world.caller(WHITE).await, id).await;
    assert_eq!(found.unwrap().game, record.game);

    world.pass(DAY).await;
    let found = pastes.find(&world.caller(WHITE).await, id).await;
    assert_eq!(refusal(found), Refusal::PasteExpired);
}

#[tokio::test]
async fn a_server_is_purged_thirty_days_after_it_removes_the_bot() {
    let world = World::new().await;
    let id = world.beat([WHITE, BLACK]).await;
    world.hear(PlaceNews::Removed(GUILD)).await;
    for (days, kept) in [(29, true), (1, false)] {
        world.pass(DAY * days).await;
        world.clear_up().await;
        assert_eq!(world.find(id).await.is_some(), kept);
    }
    let caller = world.caller(WHITE).await;
    assert_eq!(caller.server, None);
    let global = world.global_standing(WHITE).await.rating;
    assert_eq!(global.tally.games(), 1, "global ratings outlive the server");
}

#[tokio::test]
async fn games_wait_for_a_server_that_adds_the_bot_again() {
    let world = World::new().await;
    let id = world.start([WHITE, BLACK], "1h").await;
    world.hear(PlaceNews::Removed(GUILD)).await;
    world.pass(DAY * 29).await;
    assert_eq!(world.work().await, []);
    world.hear(PlaceNews::Joined(GUILD)).await;
    assert_eq!(world.time_left(id).await, Duration::from_hours(1));
    world.pass(DAY * 2).await;
    world.clear_up().await;
    assert!(world.find(id).await.is_some());
}
