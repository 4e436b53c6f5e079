use super::*;
use crate::rules::record::Record;

#[tokio::test]
async fn a_challenge_expires_after_a_day() {
    let world = World::new().await;
    let challenge = world
        .challenge(&world.caller(WHITE).await, terms("3d"))
        .await;
    world.pass(DAY).await;
    assert_eq!(
        refusal(
            world
                .host
                .lobby()
                .accept(&world.caller(BLACK).await, challenge, None, None)
                .await
        ),
        Refusal::ChallengeExpired
    );
}

#[tokio::test]
async fn a_spammer_may_challenge_again_when_told() {
    let world = World::new().await;
    let (caller, first) = (world.caller(WHITE).await, world.host.now());
    for _ in 0..10 {
        world
            .host
            .lobby()
            .challenge(&caller, None, terms("3d"))
            .await
            .unwrap();
        world.pass(seconds(10)).await;
    }
    assert_eq!(
        refusal(
            world
                .host
                .lobby()
                .challenge(&caller, None, terms("3d"))
                .await
        ),
        Refusal::TooManyChallenges(first + seconds(300))
    );
    world.pass(seconds(200)).await;
    world
        .host
        .lobby()
        .challenge(&caller, None, terms("3d"))
        .await
        .unwrap();
}

#[tokio::test]
async fn a_paste_is_kept_for_a_day() {
    let world = World::new().await;
    let record = Record::new(crate::rules::Game::new(Variant::Dimy.start()));
    let id = world
        .host
        .pastes()
        .keep(&world.caller(WHITE).await, &record)
        .await
        .unwrap();
    assert_eq!(
        world
            .host
            .pastes()
            .find(&world.caller(WHITE).await, id)
            .await
            .unwrap()
            .game,
        record.game
    );
    world.pass(DAY).await;
    assert_eq!(
        refusal(
            world
                .host
                .pastes()
                .find(&world.caller(WHITE).await, id)
                .await
        ),
        Refusal::PasteExpired
    );
}

#[tokio::test]
async fn a_server_is_purged_thirty_days_after_it_removes_the_bot() {
    let world = World::new().await;
    let id = world.beat([WHITE, BLACK]).await;
    world.hear(PlaceNews::Removed(GUILD)).await;
    for (days, kept) in [(29, true), (1, false)] {
        world.pass(DAY * days).await;
        world.host.places().clear_up().await.unwrap();
        assert_eq!(world.find(id).await.is_some(), kept);
    }
    let caller = world.caller(WHITE).await;
    assert_eq!(caller.server, None);
    let global = world
        .host
        .standings()
        .leaderboard(&caller, true, Variant::Standard, 0)
        .await
        .unwrap();
    assert_eq!(
        global.page.rows.len(),
        2,
        "global ratings outlive the server"
    );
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
    world.host.places().clear_up().await.unwrap();
    assert!(world.find(id).await.is_some());
}
