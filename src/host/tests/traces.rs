//! Erasure is no way round a limit or a sanction.

use super::*;

impl World {
    async fn is_listed_globally(&self, user: UserId) -> bool {
        self.global_standing(user).await.rank.is_some()
    }
}

#[tokio::test]
async fn an_opponent_who_keeps_erasing_themselves_gives_one_gain() {
    let world = World::new().await;
    for _ in 0..8 {
        let game = world.beat([WHITE, BLACK]).await;
        let changes = world.state(game).await.rating_changes.unwrap();
        assert_eq!(changes.white.after.round() as i64, 1662);
        world.forget(BLACK).await;
    }
}

#[tokio::test]
async fn the_limit_on_challenges_outlasts_an_erasure_and_its_traces_then_go() {
    let world = World::new().await;
    for minutes in 1..=10 {
        world
            .challenge(&world.caller(WHITE).await, terms(&format!("{minutes}+0")))
            .await;
    }
    world.forget(WHITE).await;
    assert!(world.has_rows_in("traces").await);
    let white = world.caller(WHITE).await;
    let again = world.try_challenge(&white, terms("3d")).await;
    assert!(matches!(refusal(again), Refusal::TooManyChallenges(_)));

    world.pass(seconds(301)).await;
    world
        .challenge(&world.caller(WHITE).await, terms("3d"))
        .await;
    world.clear_up().await;
    assert!(!world.has_rows_in("traces").await);
}

#[tokio::test]
async fn hide_outlasts_an_erasure_until_it_is_lifted() {
    let world = World::new().await;
    world.beat([WHITE, BLACK]).await;
    world.host.people().set_hidden(WHITE, true).await.unwrap();
    world.forget(WHITE).await;
    world.meet_eight(WHITE).await;
    assert!(!world.is_listed_globally(WHITE).await);
    world.forget(WHITE).await;
    assert!(world.host.people().set_hidden(WHITE, false).await.unwrap());
    world.meet_eight(WHITE).await;
    assert!(world.is_listed_globally(WHITE).await);
}

#[tokio::test]
async fn a_ban_and_a_block_outlast_an_erasure() {
    let world = World::new().await;
    let game = world.state(world.start_across(ELSEWHERE, "3d").await).await;
    world
        .host
        .blocks()
        .block_opponent(&world.caller(WHITE).await, &game)
        .await
        .unwrap();
    let identity = world.arriving(BLACK, HERE).identity;
    world
        .host
        .moderation()
        .set_banned(&world.moderator().await, &identity, true, None)
        .await
        .unwrap();
    world.forget(BLACK).await;

    let here = world.caller(BLACK).await;
    assert_eq!(
        refusal(world.try_challenge(&here, terms("3d")).await),
        Refusal::Banned(BLACK)
    );

    let lobby = world.host.lobby();
    let white = world.arriving(WHITE, ELSEWHERE).identity;
    let elsewhere = world.caller_at(BLACK, ELSEWHERE).await;
    assert_eq!(
        refusal(lobby.challenge(&elsewhere, Some(&white), terms("3d")).await),
        Refusal::ChallengesOff
    );
}
